#include "hardware/output/plugins.h"

#include "core/base/wording.h"

#include <QCoreApplication>
#include <QDir>
#include <QPluginLoader>

namespace coil::led {

QStringList Plugins::standardFolders() {
    return qEnvironmentVariable("COIL_PLUGIN_PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts)
           << QDir::cleanPath(QCoreApplication::applicationDirPath() + "/../" COIL_PLUGIN_FOLDER);
}

Plugins::Plugins(const QStringList& folders) {
    for (const QString& folder : folders)
        for (const QFileInfo& file : QDir(folder).entryInfoList({"*.so"}, QDir::Files, QDir::Name))
            load(file.absoluteFilePath());
}

void Plugins::load(const QString& path) {
    const auto fail = [&](const QString& cause) {
        m_failures.push_back((path + ": this plugin was not loaded: " + cause).toStdString());
    };
    QPluginLoader loader(path);
    loader.setLoadHints(QLibrary::ResolveAllSymbolsHint | QLibrary::PreventUnloadHint);
    if (const QString iid = loader.metaData()["IID"].toString(); !iid.isEmpty() && iid != COIL_LED_PLUGIN_IID)
        return fail("it was built for " + iid + ", not " COIL_LED_PLUGIN_IID);
    const auto* plugin = qobject_cast<Plugin*>(loader.instance());
    if (!plugin)
        return fail(loader.errorString());
    if (Traits traits = plugin->traits(); !find(traits.scheme))
        m_entries.push_back({std::move(traits), plugin});
}

const Plugins::Entry* Plugins::find(std::string_view scheme) const {
    const auto found = std::ranges::find_if(
        m_entries, [scheme](const Entry& entry) { return entry.traits.scheme == scheme; });
    return found == m_entries.end() ? nullptr : &*found;
}

const Plugins::Entry& Plugins::entryFor(const Address& address) const {
    if (m_entries.empty())
        throw Refusal("no LED plugin is installed");
    const Entry* entry = find(address.scheme);
    if (!entry)
        throw Refusal(unknownName("protocol", address.scheme, namesOf(m_entries, [](const Entry& known) {
                                      return std::string_view(known.traits.scheme);
                                  })));
    const auto known = namesOf(entry->traits.options, std::identity());
    for (const auto& [option, value] : address.options)
        if (std::ranges::count(known, option) == 0)
            throw Refusal(known.empty() ? address.scheme + " takes no options"
                                        : unknownName("option", option, known));
    return *entry;
}

} // namespace coil::led
