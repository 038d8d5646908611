#pragma once

#include "hardware/plugin/plugin.h"

#include <QStringList>

namespace coil::led {

/// The plugins that could be loaded. They stay loaded until the program ends.
class Plugins {
public:
    struct Entry {
        Traits traits;
        const Plugin* plugin = nullptr;
    };

    /// Those of COIL_PLUGIN_PATH, then `../lib/coil/plugins` as seen from the program.
    static QStringList standardFolders();

    /// Loads every library in the folders. Of two with one scheme, the first is used.
    explicit Plugins(const QStringList& folders = standardFolders());

    std::span<const Entry> all() const { return m_entries; }
    /// One sentence for each file that could not be loaded.
    std::span<const std::string> failures() const { return m_failures; }

    /// Null if no plugin has the scheme.
    const Entry* find(std::string_view scheme) const;
    /// Throws Refusal if there is none, or if it does not know one of the options.
    const Entry& entryFor(const Address& address) const;

private:
    void load(const QString& path);

    std::vector<Entry> m_entries;
    std::vector<std::string> m_failures;
};

} // namespace coil::led
