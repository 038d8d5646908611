#pragma once

#include <QDeadlineTimer>
#include <QUrl>

namespace coil::party {

/// 128 random bits, as text that fits into a URL.
QString newSecret();

/// What lets a phone into a party: a token in the link that the QR code holds, or a short code to type.
class Invitation {
public:
    static constexpr int kMostGuessesAMinute = 10;

    enum class Answer : std::uint8_t { Right, Wrong, TooManyGuesses };

    explicit Invitation(QUrl page);

    /// With the token in its fragment, which browsers never send over HTTP.
    QString link() const { return m_link; }
    /// What to type in its place, such as 192.168.1.20:2645.
    QString address() const { return m_address; }
    QString code() const { return m_code; }
    /// The QR code's rows, in which `#` is dark. It needs a light margin.
    const QStringList& qrCode() const { return m_qrCode; }

    /// Wrong guesses at the code never lock the token out.
    Answer check(const QString& key);

private:
    QString m_token = newSecret();
    QString m_link;
    QString m_address;
    QString m_code;
    QStringList m_qrCode;
    QDeadlineTimer m_minuteEnds;
    int m_guesses = 0;
};

} // namespace coil::party
