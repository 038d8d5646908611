#include "hardware/calibration/probes.h"

#include <set>

namespace coil::led {
namespace {

using Topic = Wizard::Topic;
using Choice = Wizard::Choice;

constexpr std::uint8_t kLit = 200;
constexpr Rgb kGrey{kLit, kLit, kLit};

/// Counted from the top left corner of the panel, as it lies on its face.
MapPoint cornerOfFirstLed(const Panel& panel) {
    for (const int y : {0, panel.heightOnFace() - 1})
        for (const int x : {0, panel.widthOnFace() - 1})
            if (panel.ledAt({x, y}) == MapPoint{})
                return {x, y};
    return {};
}

/// Which third of the panel a wired row lies in, counted from the top or from the left of the face.
int thirdOf(const Panel& panel, int row) {
    const MapPoint corner = cornerOfFirstLed(panel);
    const bool startsThere = (panel.quarterTurns % 2 == 0 ? corner.y : corner.x) == 0;
    return 3 * (startsThere ? row : panel.height - 1 - row) / panel.height;
}

QString placeName(const Rig& rig, const Panel& panel, const std::set<int>& columns,
                  const std::set<int>& rows) {
    const std::array faces{Wizard::tr("Front"), Wizard::tr("Right"), Wizard::tr("Back"),
                           Wizard::tr("Left"),  Wizard::tr("Top"),   Wizard::tr("Bottom")};
    QStringList parts;
    if (rig.isCube)
        parts << faces[panel.face];
    if (rows.size() > 1)
        parts << Wizard::tr("Row %1").arg(std::distance(rows.begin(), rows.find(panel.y)) + 1);
    if (columns.size() > 1)
        parts << Wizard::tr("Column %1").arg(std::distance(columns.begin(), columns.find(panel.x)) + 1);
    return parts.isEmpty() ? Wizard::tr("The whole display") : parts.join(", ");
}

QString lineName(const Panel& panel) {
    const MapPoint corner = cornerOfFirstLed(panel);
    const std::array corners{Wizard::tr("Top left, running %1"), Wizard::tr("Top right, running %1"),
                             Wizard::tr("Bottom left, running %1"), Wizard::tr("Bottom right, running %1")};
    const QString way = panel.quarterTurns % 2 == 0
                            ? (corner.x == 0 ? Wizard::tr("right") : Wizard::tr("left"))
                            : (corner.y == 0 ? Wizard::tr("down") : Wizard::tr("up"));
    return corners[2 * (corner.y > 0) + (corner.x > 0)].arg(way);
}

QString wiringName(const Panel& panel) {
    const std::array names{Wizard::tr("red"), Wizard::tr("green"), Wizard::tr("blue")};
    const std::array colours = coloursOf(panel.colourOrder);
    return (panel.serpentine ? Wizard::tr("Two combs: %1, %2, %3") : Wizard::tr("Solid: %1, %2, %3"))
        .arg(names[colours[0]], names[colours[1]], names[colours[2]]);
}

std::vector<Rgb> sketchOf(Topic topic, Panel known, Panel panel) {
    known.width = known.height = panel.width = panel.height = Wizard::kSketchSide;
    std::vector<Rgb> sketch;
    for (int y = 0; y < Wizard::kSketchSide; ++y)
        for (int x = 0; x < Wizard::kSketchSide; ++x)
            sketch.push_back(pixelFor(panel, probeAt(topic, known, panel.ledAt({x, y}))));
    return sketch;
}

} // namespace

Panel turnedInPlace(Panel panel, int quarterTurns) {
    if ((panel.quarterTurns + quarterTurns) % 2 == 1)
        std::swap(panel.width, panel.height);
    panel.quarterTurns = quarterTurns;
    return panel;
}

Rgb probeAt(Topic topic, const Panel& known, MapPoint led) {
    constexpr std::array kPrimaries{Rgb{kLit, 0, 0}, Rgb{0, kLit, 0}, Rgb{0, 0, kLit}};
    const int lineLength = std::max(std::min(known.width, known.height) / 2, 2);
    switch (topic) {
    case Topic::Place: return kGrey.dimmed(160);
    case Topic::Orientation: return led.y == 0 && led.x < lineLength ? kGrey : Rgb{};
    case Topic::Wiring: return led.x < known.width / 2 ? kPrimaries[thirdOf(known, led.y)] : Rgb{};
    case Topic::Likeness: break;
    }
    const int along = known.serpentine && led.y == 1 ? known.width - 1 - led.x : led.x;
    if (led.y > 1 || along >= lineLength)
        return {};
    const auto byte = [&](int index) -> std::uint8_t {
        return coloursOf(known.colourOrder)[index] == led.y ? kLit : 0;
    };
    return {byte(0), byte(1), byte(2)};
}

Rgb pixelFor(const Panel& panel, Rgb bytes) {
    const std::array colours = coloursOf(panel.colourOrder);
    std::array<std::uint8_t, kBytesPerLed> values{};
    values[colours[0]] = bytes.red;
    values[colours[1]] = bytes.green;
    values[colours[2]] = bytes.blue;
    return {values[0], values[1], values[2]};
}

Choice darkChoice(Panel panel) {
    panel.face = kNoFace;
    return {Wizard::tr("Nothing lights up"), panel};
}

std::vector<Choice> placeChoices(const Rig& rig, const Panel& known, std::span<const Panel> taken) {
    std::set<int> columns;
    std::set<int> rows;
    std::set<std::array<int, 4>> slots; // y, x, width, height
    for (const Panel& panel : rig.panels) {
        columns.insert(panel.x);
        rows.insert(panel.y);
        if (std::minmax(panel.width, panel.height) == std::minmax(known.width, known.height))
            slots.insert({panel.y, panel.x, panel.widthOnFace(), panel.heightOnFace()});
    }
    std::vector<Choice> choices;
    Panel panel = known;
    for (panel.face = 0; panel.face < rig.surface().faceCount(); ++panel.face) {
        for (const auto& [y, x, width, height] : slots) {
            panel.x = x;
            panel.y = y;
            if (panel.widthOnFace() != width)
                panel.quarterTurns ^= 1;
            if (std::ranges::none_of(taken, [&panel](const Panel& other) { return overlap(panel, other); }))
                choices.push_back({placeName(rig, panel, columns, rows), panel, {}, Topic::Orientation});
        }
    }
    choices.push_back(darkChoice(known));
    return choices;
}

std::vector<Choice> wiringChoices(Topic topic, const Panel& known) {
    std::vector<Choice> choices;
    const auto offer = [&](const QString& label, const Panel& panel) {
        choices.push_back({label, panel, sketchOf(topic, known, panel),
                           topic == Topic::Orientation ? std::optional(Topic::Wiring) : std::nullopt});
    };
    Panel panel = known;
    if (topic == Topic::Wiring) {
        for (const bool serpentine : {false, true}) {
            for (std::size_t order = 0; order < kColourOrderNames.size(); ++order) {
                panel.serpentine = serpentine;
                panel.colourOrder = static_cast<ColourOrder>(order);
                offer(wiringName(panel), panel);
            }
        }
        return choices;
    }
    for (int way = 0; way < 8; ++way) {
        panel = turnedInPlace(known, way % 4);
        panel.mirrored = way >= 4;
        if (topic == Topic::Orientation || panel.width == known.width)
            offer(lineName(panel), panel);
    }
    std::ranges::sort(choices, {}, [](const Choice& choice) {
        const MapPoint corner = cornerOfFirstLed(choice.panel);
        return std::array{corner.y, corner.x, choice.panel.quarterTurns % 2};
    });
    if (topic == Topic::Likeness)
        choices.push_back({Wizard::tr("It shows something else"), known, {}, Topic::Orientation});
    return choices;
}

} // namespace coil::led
