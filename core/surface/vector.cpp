#include "core/surface/vector.h"

#include <bit>

namespace coil {
namespace {

constexpr int kFractionBits = 30;
constexpr std::int64_t kOne = std::int64_t{1} << kFractionBits;
constexpr std::int64_t kHalfPi = 1'686'629'713;

/// Of an angle up to a quarter turn, by the Taylor series.
constexpr std::int64_t sine(int angle) {
    const std::int64_t radians = kHalfPi * angle / kQuarterTurn;
    const std::int64_t square = radians * radians / kOne;
    std::int64_t factor = kOne;
    for (int power = 15; power > 1; power -= 2)
        factor = kOne - square * factor / kOne / (power * (power - 1));
    return radians * factor / kOne;
}

constexpr int scaled(std::int64_t fraction, int length) {
    return static_cast<int>((fraction * length + kOne / 2) >> kFractionBits);
}

} // namespace

int squareRoot(std::int64_t square) {
    std::int64_t root = 0;
    for (int bit = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(square))) / 2; bit >= 0; --bit)
        if (const std::int64_t trial = root + (std::int64_t{1} << bit); trial * trial <= square)
            root = trial;
    return static_cast<int>(root);
}

Vector2 vectorAlong(Angle angle, int length) {
    const int rest = angle % kQuarterTurn;
    return turned(Vector2{scaled(sine(kQuarterTurn - rest), length), scaled(sine(rest), length)},
                  angle / kQuarterTurn);
}

Angle directionOf(Vector2 vector) {
    if (vector == Vector2{})
        return 0;
    int quarters = 0;
    for (; vector.x <= 0 || vector.y < 0; ++quarters)
        vector = turned(vector, -1);
    int rest = 0;
    for (int step = kQuarterTurn / 2; step > 0; step /= 2)
        if (sine(rest + step) * vector.x <= sine(kQuarterTurn - rest - step) * vector.y)
            rest += step;
    return static_cast<Angle>(quarters * kQuarterTurn + rest);
}

} // namespace coil
