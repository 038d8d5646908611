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

/// Which third of the face's width an LED lies in.
int thirdOf(const Panel& panel, MapPoint led) {
    const int column = panel.serpentine && led.y % 2 == 1 ? panel.width - 1 - led.x : led.x;
    const int fromFirst = panel.quarterTurns % 2 == 0 ? column : led.y;
    const int x = cornerOfFirstLed(panel).x == 0 ? fromFirst : panel.widthOnFace() - 1 - fromFirst;
    return 3 * x / panel.widthOnFace();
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

QString stripesName(ColourOrder order) {
    const std::array names{Wizard::tr("red"), Wizard::tr("green"), Wizard::tr("blue")};
    const std::array colours = coloursOf(order);
    const QString list = QString("%1, %2, %3").arg(names[colours[0]], names[colours[1]], names[colours[2]]);
    return list.first(1).toUpper() + list.sliced(1);
}

std::vector<Rgb> sketchOf(Topic topic, Panel known, Panel panel) {
    known.width = known.height = panel.width = panel.height = Wizard::kSketchSide;
    std::vector<Rgb> sketch;
    for (int y = 0; y < Wizard::kSketchSide; ++y)
        for (int x = 0; x < Wizard::kSketchSide; ++x)
            sketch.push_back(pixelFor(panel, probeAt(topic, known, panel.ledAt({x, y}))));
    return sketch;
}

/// The room that a panel takes on its face is known, so turning it changes the length of its rows.
Panel turnedInPlace(Panel panel, int quarterTurns) {
    if ((panel.quarterTurns + quarterTurns) % 2 == 1)
        std::swap(panel.width, panel.height);
    panel.quarterTurns = quarterTurns;
    return panel;
}

} // namespace

Rgb probeAt(Topic topic, const Panel& known, MapPoint led) {
    switch (topic) {
    case Topic::Place: return kGrey.dimmed(160);
    case Topic::Orientation:
        return led.y == 0 && led.x < std::max(std::min(known.width, known.height) / 2, 2) ? kGrey : Rgb{};
    case Topic::Serpentine: return led.x < known.width / 2 ? kGrey : Rgb{};
    case Topic::Colours: break;
    }
    return std::array{Rgb{kLit, 0, 0}, Rgb{0, kLit, 0}, Rgb{0, 0, kLit}}[thirdOf(known, led)];
}

Rgb pixelFor(const Panel& panel, Rgb bytes) {
    const std::array colours = coloursOf(panel.colourOrder);
    std::array<std::uint8_t, kBytesPerLed> values{};
    values[colours[0]] = bytes.red;
    values[colours[1]] = bytes.green;
    values[colours[2]] = bytes.blue;
    return {values[0], values[1], values[2]};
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
                choices.push_back({placeName(rig, panel, columns, rows), panel});
        }
    }
    panel = known;
    panel.face = kNoFace;
    choices.push_back({Wizard::tr("Nothing lights up"), panel});
    return choices;
}

std::vector<Choice> wiringChoices(Topic topic, const Panel& known) {
    std::vector<Choice> choices;
    const auto offer = [&](const QString& label, const Panel& panel) {
        choices.push_back({label, panel, sketchOf(topic, known, panel)});
    };
    Panel panel = known;
    if (topic == Topic::Orientation) {
        for (int way = 0; way < 8; ++way) {
            panel = turnedInPlace(known, way % 4);
            panel.mirrored = way >= 4;
            offer(lineName(panel), panel);
        }
        std::ranges::sort(choices, {}, [](const Choice& choice) {
            const MapPoint corner = cornerOfFirstLed(choice.panel);
            return std::array{corner.y, corner.x, choice.panel.quarterTurns % 2};
        });
    } else if (topic == Topic::Serpentine) {
        for (const bool serpentine : {false, true}) {
            panel.serpentine = serpentine;
            offer(serpentine ? Wizard::tr("Two combs") : Wizard::tr("One solid half"), panel);
        }
    } else {
        for (std::size_t order = 0; order < kColourOrderNames.size(); ++order) {
            panel.colourOrder = static_cast<ColourOrder>(order);
            offer(stripesName(panel.colourOrder), panel);
        }
    }
    return choices;
}

} // namespace coil::led
