// Prints the texts that lupdate cannot find in the sources, as C++ in which it can: those of the built-in
// levels and campaigns, of the phones' page, and the names and help that rules and the like declare.

#include "app/desktop/forms/words.h"
#include "app/formats/formats.h"
#include "app/party/page_words.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "core/bots/bots.h"
#include "core/edit/generators.h"
#include "core/level/legend.h"
#include "core/level/thing_spec.h"
#include "core/look/tiles.h"
#include "core/modes/modes.h"
#include "hardware/calibration/patterns.h"
#include "hardware/output/plugins.h"
#include "hardware/rig/presets.h"

#include <QCoreApplication>
#include <QDir>

#include <iomanip>
#include <iostream>

namespace coil {
namespace {

/// `kind` tells equal texts apart.
void list(std::string_view context, std::string_view text, std::string_view kind = {}) {
    if (!text.empty())
        std::cout << "QT_TRANSLATE_NOOP3(" << std::quoted(context) << ", " << std::quoted(text) << ", "
                  << std::quoted(kind) << ");\n";
}

void listDeclared(std::string_view name, std::string_view help = {}) {
    list("Names", name);
    list("Help", help);
}

void listSetting(const Setting& setting) {
    listDeclared(setting.name, setting.help);
    listDeclared(setting.unit);
    for (const NamedValue& value : setting.names)
        listDeclared(value.name);
}

void listRules() {
    for (const RuleSpec* rule : ruleBook()) {
        listDeclared(rule->name, rule->help);
        for (const Setting* setting : rule->settings)
            listSetting(*setting);
    }
    for (const ThingSpec* thing : thingBook()) {
        listDeclared(thing->type, thing->help);
        if (thing->isPlaced())
            listDeclared(briefName(thing->type));
        for (const std::string_view key : {thing->nameKey, thing->routeKey, thing->textKey})
            listDeclared(key);
        for (const Setting* setting : thing->settings)
            listSetting(*setting);
    }
    for (const std::string_view flag : {"true", "false"})
        listDeclared(flag);
}

void listEditorsChoices() {
    for (const Mode& mode : modes())
        listDeclared(mode.name);
    for (const BotKind& kind : botKinds())
        listDeclared(kind.name);
    for (const Generator& generator : generators())
        listDeclared(generator.name, generator.help);
    for (const TileSymbol& symbol : kTiles) {
        listDeclared(symbol.name, lookOf(symbol.tile).help);
        if (!isOneWay(symbol.tile))
            listDeclared(briefName(symbol.name));
    }
    for (const std::string_view shape : kShapeNames)
        listDeclared(shape);
    listSetting(kCellSize);
    listSetting(kThreshold);
}

void listHardware() {
    for (const led::PatternGuide& pattern : led::kPatterns)
        listDeclared(pattern.name, pattern.whenRight);
    for (const std::string_view face : led::kFaceNames)
        listDeclared(face);
    for (const led::Preset& preset : led::presets())
        list("Help", preset.title);
    for (const led::Plugins plugins({COIL_PLUGINS}); const led::Plugins::Entry& plugin : plugins.all())
        if (plugin.traits.showsPictures)
            list("Help", plugin.traits.title);
}

void listLevels() {
    for (const std::string& name : builtInLevelNames()) {
        const Level level = openLevel(name);
        list("Levels", level.name, level.mode);
        list("Levels", level.description);
        for (const Thing& thing : level.things)
            list("Levels", thing.text);
    }
    for (const QString& path : builtInCampaigns()) {
        const Campaign campaign = openCampaign(path);
        list("Levels", campaign.name, "campaign");
        for (const Campaign::Step& step : campaign.steps)
            list("Levels", step.text);
        list("Levels", campaign.ending);
    }
}

void listPhonePage() {
    for (const QFileInfo& entry : QDir(":/web").entryInfoList())
        if (QFile file(entry.filePath()); file.open(QFile::ReadOnly))
            for (const QString& text : party::textsOfPage(file.readAll()))
                list("Phone", text.toStdString());
}

} // namespace
} // namespace coil

int main(int argc, char** argv) try {
    const QCoreApplication qt(argc, argv);
    coil::listRules();
    coil::listEditorsChoices();
    coil::listHardware();
    coil::listLevels();
    coil::listPhonePage();
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
