#pragma once

#include "app/desktop/render/sprites/motion.h"
#include "core/look/palette.h"

#include <QString>
#include <QVector4D>

namespace coil {

class Lighting;

/// A picture, named by the path of its file in `resources/art`, less the suffix.
class Glyph {
public:
    /// Looks the name up, so keep the result.
    explicit Glyph(const char* name);
    static Glyph digit(int digit);

    int index() const { return m_index; }
    const QString& file() const;

private:
    int m_index;
};

/// A premultiplied colour that multiplies a glyph. With alpha 0 it adds light.
using Tint = QVector4D;

inline Tint paint(Rgb colour, float opacity = 1) {
    return Tint(colour.red / 255.0F, colour.green / 255.0F, colour.blue / 255.0F, 1) * opacity;
}
inline Tint shine(Rgb colour, float strength = 1) {
    return paint(colour, strength) * Tint(1, 1, 1, 0);
}
inline constexpr Rgb kUntinted{255, 255, 255};

/// Something that moves freely, in face coordinates. Views repeat it across edges.
struct Sprite {
    Glyph glyph;
    Spot spot;
    float size = 1; ///< The side of the glyph's square, in cells.
    Tint tint = paint(kUntinted);
    bool upright = false; ///< It turns with the screen, however the cube is held.
    QVector2D nudge;      ///< From the spot to its centre, in cells along its own turned axes.
};

/// Drawn in order, so later sprites cover earlier ones.
using Sprites = std::vector<Sprite>;

/// What sprites depend on besides the scene.
struct Moment {
    double time = 0;   ///< The match's, in ticks.
    float seconds = 0; ///< For idle motion, which goes on during a countdown. Stays 0 with reduced motion.
    bool marksPeople = false;           ///< Each person's head gets a ring.
    bool isCalm = false;                ///< Motion is reduced.
    const Lighting* lighting = nullptr; ///< Without it, everything is seen.

    /// Negative before the tick.
    float secondsSince(Tick tick) const { return static_cast<float>((time - tick) / kTicksPerSecond); }

    /// Idle motion from -1 to 1, at radians a second. Things at different spots are out of step.
    float sway(const Spot& spot, float speed) const {
        return seconds == 0 ? 0 : std::sin(seconds * speed + spot.at.x() * 1.7F + spot.at.y() * 2.3F);
    }
};

/// A body's colour as it pulses or flashes.
Rgb litColour(const Entity& body, Tick now);

/// Adds an upright number, centred `rise` cells above a spot.
void addNumber(Sprites& sprites, int number, Spot spot, float rise, float size, Tint tint);

} // namespace coil
