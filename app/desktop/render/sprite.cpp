#include "app/desktop/render/sprite.h"

namespace coil {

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
