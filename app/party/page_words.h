#pragma once

#include <QStringList>

// The files of the phones' page mark each text for translation, as in «Join».

namespace coil::party {

QStringList textsOfPage(const QByteArray& file);
/// In the host's language, and without the marks.
QByteArray translatedPage(const QByteArray& file);

} // namespace coil::party
