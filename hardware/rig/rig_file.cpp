#include "hardware/rig/rig_file.h"

#include "core/base/editable_toml.h"
#include "core/base/toml_reader.h"
#include "core/base/wording.h"
#include "core/level/level_text.h"
#include "hardware/rig/destination.h"
#include "hardware/rig/power.h"

namespace coil::led {
namespace {

constexpr std::array<std::string_view, 2> kShapes{"flat", "cube"};
constexpr std::array<std::string_view, 4> kRotations{"0", "90", "180", "270"};
constexpr std::string_view kNoFaceName = "none";

int choiceIn(const TomlValue& value, std::span<const std::string_view> names) {
    const auto found = std::ranges::find(names, canonicalName(value.spelling()));
    if (found == names.end())
        value.demand(alternatives(names) + ", not " + inQuotes(value.spelling()));
    return static_cast<int>(found - names.begin());
}

double numberIn(const TomlValue& value) {
    if (!value.node().is_number())
        value.demand("a number, without quotes");
    return value.node().value_or(0.0);
}

std::pair<int, int> pairIn(const TomlValue& value) {
    const std::vector<TomlValue> items = value.items();
    if (items.size() != 2)
        value.demand("two whole numbers, as in [64, 32]");
    return {items[0].integer(), items[1].integer()};
}

std::string destinationIn(const TomlValue& value) {
    std::string destination(trimmed(value.text()));
    if (!destination.empty())
        value.place().prefixRefusals([&] { parseAddress(destination); });
    return destination;
}

Panel panelIn(const TomlTable& table, bool isCube) {
    table.allowOnly(
        {"size", "face", "at", "rotation", "mirror", "serpentine", "colour-order", "destination", "chain"});
    Panel panel;
    std::tie(panel.width, panel.height) = pairIn(table.require("size", "[64, 64]"));
    if (const TomlValue* face = isCube ? &table.require("face", "\"front\"") : table.find("face"))
        panel.face = canonicalName(face->text()) == kNoFaceName ? kNoFace : choiceIn(*face, kFaceNames);
    if (const TomlValue* at = table.find("at"))
        std::tie(panel.x, panel.y) = pairIn(*at);
    if (const TomlValue* rotation = table.find("rotation"))
        panel.quarterTurns = choiceIn(*rotation, kRotations);
    if (const TomlValue* mirror = table.find("mirror"))
        panel.mirrored = mirror->flag();
    if (const TomlValue* serpentine = table.find("serpentine"))
        panel.serpentine = serpentine->flag();
    if (const TomlValue* order = table.find("colour-order"))
        panel.colourOrder = static_cast<ColourOrder>(choiceIn(*order, kColourOrderNames));
    if (const TomlValue* destination = table.find("destination"))
        panel.destination = destinationIn(*destination);
    if (const TomlValue* chain = table.find("chain"))
        panel.chain = std::clamp(chain->integer(), 0, kMaxChains + 1) - 1;
    return panel;
}

void readSetting(Rig& rig, const TomlValue& value) {
    const std::string& key = value.key();
    if (key == "destination")
        rig.destination = destinationIn(value);
    else if (key == "inputs")
        std::ranges::transform(value.items(), std::back_inserter(rig.inputs), destinationIn);
    else if (key == "brightness")
        rig.brightness = value.integer();
    else if (key == "gamma")
        rig.gamma = numberIn(value);
    else if (key == "fps")
        rig.fps = value.integer();
    else if (key == "budget-amps")
        rig.budgetAmps = numberIn(value);
    else if (key == "led-milliamps")
        rig.ledMilliamps = numberIn(value);
    value.place().prefixRefusals([&rig] { checkSettings(rig); });
}

TomlSection sectionOf(const Panel& panel, bool isCube) {
    return {"panel",
            {{"size", textOf(MapPoint{panel.width, panel.height})},
             {"face", literalOf(panel.face == kNoFace ? kNoFaceName : kFaceNames[panel.face]),
              !isCube && panel.face == 0},
             {"at", textOf(MapPoint{panel.x, panel.y}), panel.x == 0 && panel.y == 0},
             {"rotation", std::string(kRotations[panel.quarterTurns]), panel.quarterTurns == 0},
             {"mirror", panel.mirrored ? "true" : "false", !panel.mirrored},
             {"serpentine", panel.serpentine ? "true" : "false", !panel.serpentine},
             {"colour-order", literalOf(kColourOrderNames[static_cast<int>(panel.colourOrder)]),
              panel.colourOrder == ColourOrder::Rgb},
             {"destination", literalOf(panel.destination), panel.destination.empty()},
             {"chain", std::to_string(panel.chain + 1), panel.chain == 0}},
            true};
}

/// The settings, and then each panel.
std::vector<TomlSection> sectionsOf(const Rig& rig) {
    const std::string inputs = listOf(rig.inputs, [](const std::string& input) { return literalOf(input); });
    std::vector<TomlSection> sections(1);
    sections[0].entries = {{"format", std::to_string(kRigFormat)},
                           {"shape", literalOf(kShapes[rig.isCube])},
                           {"destination", literalOf(rig.destination), rig.destination.empty()},
                           {"inputs", inputs, rig.inputs.empty()},
                           {"brightness", std::to_string(rig.brightness)},
                           {"fps", std::to_string(rig.fps)},
                           {"budget-amps", textOfReal(rig.budgetAmps), rig.budgetAmps == 0}};
    if (rig.ledMilliamps)
        sections[0].entries.push_back({"led-milliamps", textOfReal(*rig.ledMilliamps)});
    if (rig.gamma)
        sections[0].entries.push_back({"gamma", textOfReal(*rig.gamma)});
    for (const Panel& panel : rig.panels)
        sections.push_back(sectionOf(panel, rig.isCube));
    return sections;
}

std::optional<Rig> rigIn(std::string_view text) {
    try {
        return readRig(text, {});
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

Rig readRig(std::string_view text, const std::string& file) {
    const toml::table document = parseToml(text, file);
    const TomlTable top(TomlValue(document, file));
    const std::vector<std::string_view> keys{"format", "shape", "destination", "inputs",        "brightness",
                                             "gamma",  "fps",   "budget-amps", "led-milliamps", "panel"};
    top.refuseBelowTables(keys, {"panel.destination"});
    const TomlValue& format = top.require("format", std::to_string(kRigFormat));
    if (format.integer() < 1 || format.integer() > kRigFormat)
        format.place().refuse("this version of Coil reads rigs of formats 1 to " +
                              std::to_string(kRigFormat));
    top.allowOnly(keys, "a panel's keys go below its [[panel]]");

    Rig rig{.isCube = choiceIn(top.require("shape", "\"cube\""), kShapes) == 1};
    for (const TomlValue& value : top.values())
        readSetting(rig, value);
    // Format 1 was always saved with this figure unless another was chosen, whatever the LEDs were.
    if (format.integer() == 1 && rig.ledMilliamps == kHub75Milliamps)
        rig.ledMilliamps.reset();
    for (const TomlValue& table : top.require("panel", "[{ size = [64, 64], face = \"front\" }]").items()) {
        rig.panels.push_back(panelIn(TomlTable(table), rig.isCube));
        table.place().prefixRefusals([&rig] { checkPanel(rig, static_cast<int>(rig.panels.size()) - 1); });
    }
    SourcePlace{file}.prefixRefusals([&rig] { checkRig(rig); });
    return rig;
}

std::string writeRig(const Rig& rig) {
    return textOf(sectionsOf(rig));
}

std::string amendRigText(std::string_view text, const Rig& rig) {
    const std::optional<Rig> old = rigIn(text);
    if (!old)
        return writeRig(rig);
    const std::vector<TomlSection> before = sectionsOf(*old);
    const std::vector<TomlSection> after = sectionsOf(rig);
    EditableToml toml(text);
    toml.amend(toml.tables().front(), before.front(), after.front());
    toml.amendList(toml.tables().front(), std::span(before).subspan(1), std::span(after).subspan(1));
    if (rigIn(toml.text()) == rig)
        return toml.text();

    return EditableToml(text).commentLines() + writeRig(rig); // Inline tables cannot be amended.
}

} // namespace coil::led
