#pragma once

#include "app/desktop/render/sprites/motion.h"
#include "core/look/figures.h"

#include <QString>
#include <QVector4D>

namespace coil {

/// A vector drawing, named by the path of its file in `resources/art`, less the suffix.
class SpriteImage {
public:
    /// The art must exist. This looks the name up, so keep the result where hundreds are drawn.
    SpriteImage(std::string_view name);
    SpriteImage(const char* name) : SpriteImage(std::string_view(name)) {}
    static SpriteImage digit(int digit);

    int index() const { return m_index; }
    const QString& file() const;

private:
    int m_index;
};

/// A premultiplied colour that multiplies an image. With alpha 0 it adds light.
using Tint = QVector4D;

inline Tint paint(Rgb colour, float opacity = 1) {
    return Tint(colour.red / 255.0F, colour.green / 255.0F, colour.blue / 255.0F, 1) * opacity;
}
inline Tint asLight(Rgb colour, float strength = 1) {
    return paint(colour, strength) * Tint(1, 1, 1, 0);
}

/// How a sprite appears in a solid view.
struct Solid {
    /// What it does while it would hide the cell ahead of a head.
    enum class GivesWay : std::uint8_t { Never, BySinking, ByShrinking };

    Model model = Model::Sprite;
    Rgb colour = kUntinted; ///< Of the parts of the model that have none of their own.
    float scale = 1;
    float angle = 0;   ///< On its face, as a Spot counts it.
    float stature = 1; ///< Scales its height alone.
    float brightness = 1;
    GivesWay givesWay = GivesWay::Never;
};

/// Something that moves freely, in face coordinates. Views repeat it across edges.
struct Sprite {
    SpriteImage image;
    Spot spot;
    float size = 1; ///< The side of the image's square, in cells.
    Tint tint = paint(kUntinted);
    bool upright = false; ///< It turns with the screen, however the cube is held.
    QVector2D nudge;      ///< From the spot to its centre, in cells along its own turned axes.
    float height = 0;     ///< Cells above the floor, in a solid view.
    Solid solid;

    /// Cells from its spot that it may cover.
    float reach() const { return 0.72F * size + nudge.length(); }
    Sprite raisedTo(float cells) const {
        Sprite raised = *this;
        raised.height = cells;
        return raised;
    }
    /// In a solid view it lies level on top of something so high.
    Sprite paintedAt(float cells) const { return raisedTo(cells + 0.02F).shownAs({Model::Flat}); }
    Sprite shownAs(const Solid& shape) const {
        Sprite shown = *this;
        shown.solid = shape;
        return shown;
    }
};

/// Drawn in order, so later sprites cover earlier ones.
using Sprites = std::vector<Sprite>;

/// The sprite that an entity's row names.
inline Sprite spriteOf(const Entity& entity, const Spot& spot, Tint tint = paint(kUntinted),
                       float scale = 1) {
    const FigureLook& look = lookOf(entity);
    return {look.sprite,
            spot,
            look.size * scale,
            tint,
            !look.turns,
            {},
            0,
            {look.model, colourOf(entity), scale, spot.angle}};
}

/// A model with no sprite, for Drawing::solids.
Sprite modelAt(const Spot& spot, const Solid& solid, float height = 0);

/// In a solid view, one model stands for all the sprites from `first` on.
void standFor(Sprites& sprites, std::size_t first, const Solid& solid, float height = 0);

/// Adds an upright number, centred `rise` cells above a spot.
void addNumber(Sprites& sprites, int number, Spot spot, float rise, float size, Tint tint);

} // namespace coil
