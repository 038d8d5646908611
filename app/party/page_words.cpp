#include "app/party/page_words.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace coil::party {
namespace {

/// Every second piece is a text.
QStringList piecesOfPage(const QByteArray& file) {
    return QString::fromUtf8(file).split(QRegularExpression("[«»]"));
}

} // namespace

QStringList textsOfPage(const QByteArray& file) {
    const QStringList pieces = piecesOfPage(file);
    QStringList texts;
    for (qsizetype index = 1; index < pieces.size(); index += 2)
        texts.append(pieces[index]);
    return texts;
}

QByteArray translatedPage(const QByteArray& file) {
    QStringList pieces = piecesOfPage(file);
    for (qsizetype index = 1; index < pieces.size(); index += 2)
        pieces[index] = QCoreApplication::translate("Phone", qUtf8Printable(pieces[index]));
    return pieces.join(QString()).toUtf8();
}

} // namespace coil::party
