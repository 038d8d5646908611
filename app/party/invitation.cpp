#include "app/party/invitation.h"

#include <QRandomGenerator>

#include <qrcodegen.hpp>

namespace coil::party {
namespace {

/// Without vowels, so that no word comes up. There are 3.2 million codes.
constexpr std::string_view kCodeLetters = "BCDFGHJKLMNPQRSTVWXZ";
constexpr int kCodeLength = 5;

} // namespace

QString newSecret() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits)
        .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

Invitation::Invitation(QUrl page) : m_address(page.authority()) {
    page.setFragment(m_token);
    m_link = page.toString();
    while (m_code.size() < kCodeLength)
        m_code += kCodeLetters[QRandomGenerator::system()->bounded(static_cast<int>(kCodeLetters.size()))];

    // At the lowest level of error correction any IPv4 link fits 29 modules a side, and so a face of 32 LEDs.
    const auto code = qrcodegen::QrCode::encodeText(qPrintable(m_link), qrcodegen::QrCode::Ecc::LOW);
    m_qrCode.resize(code.getSize());
    for (int y = 0; y < code.getSize(); ++y)
        for (int x = 0; x < code.getSize(); ++x)
            m_qrCode[y] += code.getModule(x, y) ? '#' : '.';
}

Invitation::Answer Invitation::check(const QString& key) {
    if (key.size() == m_token.size())
        return key == m_token ? Answer::Right : Answer::Wrong;
    if (m_minuteEnds.hasExpired()) {
        m_minuteEnds.setRemainingTime(std::chrono::minutes(1));
        m_guesses = 0;
    }
    if (m_guesses == kMostGuessesAMinute)
        return Answer::TooManyGuesses;
    if (key.simplified().remove(' ').toUpper() == m_code)
        return Answer::Right;
    ++m_guesses;
    return Answer::Wrong;
}

} // namespace coil::party
