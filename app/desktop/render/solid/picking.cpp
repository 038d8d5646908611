#include "app/desktop/render/solid/picking.h"

#include "app/desktop/render/solid/models.h"
#include "app/desktop/render/solid/scenery.h"

namespace coil {
namespace {

constexpr float kPickingStep = 0.03F; // cells
/// A model counts as a box of this share of its width and height, since few fill theirs.
constexpr float kPickedShare = 0.85F;

struct ModelBox {
    Spot spot;
    float radius = 0;
    float top = 0;

    bool covers(const Spot& other) const {
        const QVector2D way = other.at - spot.at;
        return other.face == spot.face && std::max(std::abs(way.x()), std::abs(way.y())) < radius;
    }
};

std::vector<ModelBox> boxesNear(const Sprites& sprites, const ViewVolume& volume, QVector3D ray) {
    std::vector<ModelBox> boxes;
    for (const Sprite& sprite : sprites) {
        const ModelMesh& model = meshOf(sprite.solid.model, Detail::Level::Coarse);
        const float scale = kPickedShare * sprite.solid.scale;
        const ModelBox box{sprite.spot, model.radius * scale,
                           sprite.height + model.height * scale * sprite.solid.stature};
        if (volume.layout().pointAt(sprite.spot).distanceToLine(volume.eye(), ray) < 2 * box.radius + box.top)
            boxes.push_back(box);
    }
    return boxes;
}

} // namespace

std::optional<Spot> pickSpot(const Picture& picture, const ViewVolume& volume, float relief, QPointF pixel) {
    const SurfaceLayout& layout = volume.layout();
    const Theme theme = picture.scene()->scene().stage().as<Theme>(Field::Theme);
    const QVector3D ray = volume.rayThrough(pixel);
    const std::vector<ModelBox> boxes = boxesNear(picture.drawing().sprites, volume, ray);
    float tallest = 1;
    for (const ModelBox& box : boxes)
        tallest = std::max(tallest, box.top);

    const auto topAt = [&](const Spot& spot) {
        const Tile tile = picture.textures().wallAt(layout.surface().cellAt(placeOf(spot))).tile;
        float top = isRaised(tile) ? lookOf(tile, theme).height : 0;
        for (const ModelBox& box : boxes)
            top = std::max(top, box.covers(spot) ? box.top : 0);
        return top * relief;
    };
    // It walks along the ray, in long steps while it is high above everything.
    for (QVector3D point = volume.eye(); QVector3D::dotProduct(point, ray) < layout.radius();) {
        const std::optional<SurfaceLayout::Located> over = layout.locate(point);
        const float height = over ? over->height : point.z();
        if (over && height <= topAt(over->spot))
            return over->spot;
        if (!over && height < 0)
            break;
        point += ray * std::max(height - tallest, kPickingStep);
    }
    return std::nullopt;
}

} // namespace coil
