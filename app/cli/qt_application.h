#pragma once

#include <QCoreApplication>

#include <array>
#include <string>

namespace coil::cli {

/// What Qt's plugins and events need. Commands that use neither start sooner without it.
class QtApplication {
    std::string m_name = "coilctl";
    int m_argumentCount = 1;
    std::array<char*, 2> m_arguments{m_name.data()};
    /// Qt's own event loop costs less in each frame than GLib's, which only a desktop needs.
    bool m_avoidsGlib = qputenv("QT_NO_GLIB", "1");
    QCoreApplication m_application{m_argumentCount, m_arguments.data()};
};

} // namespace coil::cli
