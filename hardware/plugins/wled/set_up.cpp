#include "hardware/plugins/wled/set_up.h"

#include <QJsonArray>
#include <QRect>

#include <cmath>
#include <numeric>

namespace coil::led::wled {
namespace {

constexpr int kMostLeds = 1 << 16;
constexpr int kUsualBrightness = 128;
/// This figure for an LED's current stands for the WS2815, which WLED takes to draw 12 mA.
constexpr int kWs2815Code = 255;
constexpr int kWs2815Milliamps = 12;

/// Its versions write a switch as a truth value or as a number.
bool isOn(const QJsonValue& value, bool otherwise = false) {
    return value.isBool() ? value.toBool() : value.toInt(otherwise) != 0;
}

struct WiredPanel {
    QRect place;
    bool startsAtBottom = false;
    bool startsAtRight = false;
    bool isVertical = false;
    bool isSerpentine = false;

    /// How far along the panel's wire a point of the picture lies.
    int serialOf(QPoint point) const {
        const int x = startsAtRight ? place.right() - point.x() : point.x() - place.x();
        const int y = startsAtBottom ? place.bottom() - point.y() : point.y() - place.y();
        const int line = isVertical ? x : y;
        const int along = isVertical ? y : x;
        const int length = isVertical ? place.height() : place.width();
        return line * length + (isSerpentine && line % 2 == 1 ? length - 1 - along : along);
    }
};

/// The whole picture counts as one panel if the list is missing or makes no sense.
std::vector<WiredPanel> panelsIn(const QJsonArray& list, const QRect& picture) {
    std::vector<WiredPanel> panels;
    for (const QJsonValue entry : list) {
        const auto number = [&entry](const char* key) {
            return std::clamp(entry[key].toInt(), 0, kMostLeds);
        };
        const QRect place(number("x"), number("y"), number("w"), number("h"));
        const auto overlaps = [&place](const WiredPanel& other) { return other.place.intersects(place); };
        if (place.isEmpty() || !picture.contains(place) || std::ranges::any_of(panels, overlaps))
            return {{picture}};
        panels.push_back({place, isOn(entry["b"]), isOn(entry["r"]), isOn(entry["v"]), isOn(entry["s"])});
    }
    return panels.empty() ? std::vector<WiredPanel>{{picture}} : panels;
}

/// One panel that divides into six squares is told as those, since they may be a cube's faces.
std::vector<QRect> partsOf(const std::vector<WiredPanel>& panels) {
    std::vector<QRect> parts;
    const QRect first = panels.front().place;
    const int side = std::gcd(first.width(), first.height());
    if (panels.size() > 1 || first.width() * first.height() != 6 * side * side) {
        std::ranges::transform(panels, std::back_inserter(parts), &WiredPanel::place);
        return parts;
    }
    for (int y = first.top(); y <= first.bottom(); y += side)
        for (int x = first.left(); x <= first.right(); x += side)
            parts.emplace_back(x, y, side, side);
    return parts;
}

int serialAmong(const std::vector<WiredPanel>& panels, QPoint point) {
    int before = 0;
    for (const WiredPanel& panel : panels) {
        if (panel.place.contains(point))
            return before + panel.serialOf(point);
        before += panel.place.width() * panel.place.height();
    }
    return 0;
}

void layOut(SetUp& setUp, const QRect& picture, const QJsonObject& config) {
    const auto panels = panelsIn(config["hw"]["led"]["matrix"]["panels"].toArray(), picture);
    const bool mapsStreams = isOn(config["if"]["live"]["rlm"], true);
    for (const QRect& part : partsOf(panels)) {
        setUp.facts.panels.push_back({part.x(), part.y(), part.width(), part.height()});
        for (int y = part.top(); y <= part.bottom(); ++y)
            for (int x = part.left(); x <= part.right(); ++x)
                setUp.places.push_back(mapsStreams ? y * picture.width() + x : serialAmong(panels, {x, y}));
    }
    setUp.streamLeds =
        mapsStreams ? picture.width() * picture.height() : static_cast<int>(setUp.places.size());
}

/// The limit is one for all outputs, or else one for each.
void readPower(ReceiverFacts& facts, const QJsonObject& info, const QJsonObject& config) {
    const QJsonValue leds = config["hw"]["led"];
    const auto currentIn = [](const QJsonValue& owner) -> double {
        return owner["ledma"].toInt() == kWs2815Code ? kWs2815Milliamps : owner["ledma"].toInt();
    };
    double ofOutputs = 0;
    bool limitsEachOutput = true;
    facts.ledMilliamps = currentIn(leds);
    for (const QJsonValue output : leds["ins"].toArray()) {
        facts.ledMilliamps = std::max(facts.ledMilliamps, currentIn(output));
        ofOutputs += output["maxpwr"].toDouble();
        limitsEachOutput &= output["maxpwr"].toDouble() > 0;
    }
    const double ofAll = leds["maxpwr"].toDouble(info["leds"]["maxpwr"].toDouble());
    facts.budgetAmps = (ofAll > 0 ? ofAll : limitsEachOutput ? ofOutputs : 0) / 1000;
}

/// WLED scales each byte by its own brightness, and may apply its gamma before that.
void readLight(ReceiverFacts& facts, const QJsonObject& config, const QJsonObject& state) {
    constexpr int kMostFaintestByte = 64; // Above this, the picture would have no contrast left.
    const QJsonValue live = config["if"]["live"];
    const int brightness =
        isOn(live["maxbri"]) ? 255 : std::clamp(state["bri"].toInt(kUsualBrightness), 1, 255);
    const double gamma = isOn(live["no-gc"], true) ? 1 : config["light"]["gc"]["col"].toDouble(2.8);
    facts.hasCurve = gamma > 1;
    const double faintest = std::ceil(255.0 / brightness);
    facts.faintestByte = static_cast<int>(std::min<double>(
        facts.hasCurve ? std::ceil(255 * std::pow(faintest / 255, 1 / gamma)) : faintest, kMostFaintestByte));
}

} // namespace

SetUp readSetUp(const QJsonObject& info, const QJsonObject& config, const QJsonObject& state) {
    SetUp setUp;
    const QJsonValue leds = info["leds"];
    setUp.facts.leds = leds["count"].toInt();
    const int width = leds["matrix"]["w"].toInt();
    const int height = leds["matrix"]["h"].toInt();
    if (setUp.facts.leds < 1 || setUp.facts.leds > kMostLeds || std::int64_t{width} * height > kMostLeds)
        throw Refusal("what answers is not a WLED with 1 to " + std::to_string(kMostLeds) + " LEDs");
    readPower(setUp.facts, info, config);
    readLight(setUp.facts, config, state);
    if (width > 0 && height > 0) {
        layOut(setUp, {0, 0, width, height}, config);
        setUp.words = "a matrix of " + std::to_string(width) + "×" + std::to_string(height);
    } else {
        setUp.words =
            "a strip of " + std::to_string(setUp.facts.leds) + " LEDs, whose wiring WLED does not know";
    }
    if (setUp.facts.budgetAmps > 0)
        setUp.words += ", limited to " + QString::number(setUp.facts.budgetAmps).toStdString() + " A";
    return setUp;
}

} // namespace coil::led::wled
