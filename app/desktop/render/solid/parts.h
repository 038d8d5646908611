#pragma once

#include "app/desktop/render/solid/solid_mesh.h"

namespace coil {

/// As a pattern, it stands for the sprite that the model replaces.
inline constexpr std::string_view kOwnSprite;

/// One simple shape of a model. Lengths are in cells: x ahead, y to the left, and z up from the floor.
struct ModelPart {
    enum class Form : std::uint8_t {
        Ball,
        Cylinder, ///< It stands upright, as do the next five.
        Cone,
        Ring,
        Gem,
        Star,
        Pyramid,
        Box,
        Roof,  ///< Its ridge runs along x.
        Panel, ///< A level square that shows its pattern once.
        Disc,  ///< Likewise, but round.
    };
    /// How often it is repeated: mirrored left and right, or turned to all four sides.
    enum class Copies : std::uint8_t { One, Pair, Four };
    struct Paint {
        Coat coat;
        bool isOwn = false; ///< The coat is multiplied by the colour of the figure.
        std::string_view pattern = "patterns/plain";
    };

    Form form = Form::Ball;
    QVector3D centre;
    QVector3D size;
    Paint paint;
    Copies copies = Copies::One;
    QVector3D turn; ///< Degrees about x, then y, then z.
};

/// The triangles of a model, in its own space.
struct ModelMesh {
    struct Vertex {
        QVector3D position;
        QVector3D normal;
        QVector2D uv;
    };
    /// The vertices up to `end` that the group before has left.
    struct Group {
        ModelPart::Paint paint;
        std::optional<SpriteImage> pattern;
        int end = 0;
    };

    std::vector<Vertex> vertices;
    std::vector<std::array<int, 3>> triangles;
    std::vector<Group> groups;
    float height = 0;
    float radius = 0; ///< Half of its length or of its width, whichever is greater.
};

/// Round parts get `fineness` times as many facets as usual.
ModelMesh meshOf(std::span<const ModelPart> parts, float fineness);

} // namespace coil
