#include "hardware/plugins/hub75/wiring.h"

#include <algorithm>

namespace coil::led::hub75 {
namespace {

/// In Broadcom's numbers.
struct PinMap {
    std::string_view name;
    int blank;
    int clock;
    int latch;
    std::array<int, 5> address;
    std::vector<std::array<int, 6>> chains;
    LineBits joined = 0;
};

PinMap pinMapNamed(const std::string& name) {
    const std::array<PinMap, 3> maps{{
        {"regular",
         18,
         17,
         4,
         {22, 23, 24, 25, 15},
         {{11, 27, 7, 8, 9, 10}, {12, 5, 6, 19, 13, 20}, {14, 2, 3, 26, 16, 21}}},
        {"adafruit-hat", 4, 17, 21, {22, 26, 27, 20, 24}, {{5, 13, 6, 12, 16, 23}}},
        {"adafruit-hat-pwm", 18, 17, 21, {22, 26, 27, 20, 24}, {{5, 13, 6, 12, 16, 23}}, gpio::bitOf(4)},
    }};
    const auto found = std::ranges::find(maps, name, &PinMap::name);
    if (found == maps.end())
        throw Refusal("after hub75:// comes the pin map: regular, adafruit-hat or adafruit-hat-pwm");
    return *found;
}

} // namespace

Wiring::Wiring(const std::string& pinMap, std::span<const Area> areas) : rows(areas.front().height / 2) {
    const PinMap pins = pinMapNamed(pinMap);
    for (const Area& area : areas) {
        if (area.height != areas.front().height ||
            (area.height != 16 && area.height != 32 && area.height != 64))
            throw Refusal("the panels must all have 16, 32 or 64 rows");
        if (area.chain >= std::ssize(pins.chains))
            throw Refusal("this pin map has no chain " + std::to_string(area.chain + 1));
        columns = std::max(columns, area.x + area.width);
        colours.resize(area.chain + 1);
        std::ranges::transform(pins.chains[area.chain], colours.back().begin(), gpio::bitOf);
    }
    blank = gpio::bitOf(pins.blank);
    joined = pins.joined;
    clock = gpio::bitOf(pins.clock);
    latch = gpio::bitOf(pins.latch);
    for (int bit = 0; 1 << bit < rows; ++bit)
        address.push_back(gpio::bitOf(pins.address[bit]));
}

LineBits Wiring::addressOf(int row) const {
    LineBits levels = 0;
    for (int bit = 0; bit < std::ssize(address); ++bit)
        levels |= row >> bit & 1 ? address[bit] : 0;
    return levels;
}

LineBits Wiring::allColours() const {
    LineBits levels = 0;
    for (const auto& chain : colours)
        for (const LineBits line : chain)
            levels |= line;
    return levels;
}

} // namespace coil::led::hub75
