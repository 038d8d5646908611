#include "app/desktop/render/sprite.h"

#include "core/frame/rhythm.h"

namespace coil {

Rgb litColour(const Entity& body, Tick now) {
    const Rgb own = colourOf(body);
    return std::array{own, own.lightened(), kUntinted, Rgb{50, 52, 60}}[static_cast<int>(shineOf(body, now))];
}

void addNumber(Sprites& sprites, int number, Spot spot, float rise, float size, Tint tint) {
    const std::string digits = std::to_string(number);
    const float advance = 0.52F * size;
    spot.angle = 0;
    for (float x = -advance * (digits.size() - 1) / 2; const char digit : digits) {
        sprites.push_back({Glyph::digit(digit - '0'), spot, size, tint, true, {x, -rise}});
        x += advance;
    }
}

} // namespace coil
