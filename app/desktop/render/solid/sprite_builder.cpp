#include "app/desktop/render/solid/sprite_builder.h"

namespace coil {
namespace {

constexpr float kShadowOpacity = 0.55F;
constexpr float kTokenTop = 0.24F; // cells

} // namespace

void SpriteBuilder::addShadows(std::span<const Shadow> shadows) {
    static const SpriteImage soft("shadow");
    constexpr float kPixels = 32;

    const QRectF image = QRectF(m_atlas.find(soft, kPixels)).adjusted(0.5, 0.5, -0.5, -0.5);
    for (const Shadow& shadow : shadows) {
        Mesh::Quad quad;
        for (int corner = 0; corner < 4; ++corner) {
            const QVector2D share(shadow.isRound ? Mesh::kCorners[corner].x() : 0.5F,
                                  Mesh::kCorners[corner].y());
            quad[corner] = {QVector3D(shadow.corners[corner]),
                            QVector2D(image.topLeft()) + share * image.width(),
                            acrossFace(m_volume.layout(), shadow.corners[corner]),
                            paint({}, kShadowOpacity * shadow.opacity)};
        }
        m_mesh.addOnFace(shadow.face, quad, m_volume.layout());
    }
}

void SpriteBuilder::add(const Sprite& sprite) {
    const Model model = sprite.solid.model;
    if (model != Model::Sprite && model != Model::Flat && model != Model::Token)
        return;
    const SurfaceLayout& layout = m_volume.layout();
    const float reach = sprite.reach();
    const Basis basis = layout.basisAt(sprite.spot.face, sprite.spot.at);
    if (!m_volume.shows(basis, reach + sprite.height))
        return;
    const float height = m_relief * (sprite.height + (model == Model::Token ? kTokenTop : 0));
    if (sprite.upright && model != Model::Flat) {
        const QVector3D onBase = m_volume.up() * (model == Model::Token ? 0.3F * sprite.size : 0);
        return addFacingEye(sprite, basis.origin + basis.up * height + onBase, std::min(0.5F + reach, 3.0F));
    }
    const QRect image = m_atlas.find(sprite.image, sprite.size * m_cellPixels);
    const float screenAngle = sprite.upright ? m_camera.screenAngle(sprite.spot.face) : 0;
    forEachCopy(layout, sprite.spot, {reach, reach}, [&](const Spot& spot) {
        m_mesh.addSprite(sprite, spot, image, layout, screenAngle, height);
    });
}

void SpriteBuilder::addMotes(Rgb colour, float seconds) {
    static const SpriteImage glow("glow");
    constexpr int kMotes = 420;
    constexpr float kGoldenAngle = 2.39996F;

    const float radius = m_volume.layout().radius();
    for (int index = 0; index < kMotes; ++index) {
        const float y = 2 * (index + 0.5F) / kMotes - 1;
        const QVector2D round =
            Spot{.angle = kGoldenAngle * index + index % 7}.forward() * std::sqrt(1 - y * y);
        const QVector3D way(round.x(), y, round.y());
        const QVector3D point = way * radius * (1.4F + 0.23F * (index % 11));
        // Those that would pass in front fade away.
        const float strength = ramp(QVector3D::dotProduct(way, m_volume.eye().normalized()), 0.1F, -0.3F) *
                               (0.5F + 0.25F * std::sin(1.1F * seconds + index));
        if (strength > 0 && m_volume.shows({point}, 1))
            addFacingEye({glow, {}, radius * (0.022F + 0.011F * (index % 4)), asLight(colour, strength)},
                         point, 0);
    }
}

void SpriteBuilder::addFacingEye(const Sprite& sprite, QVector3D point, float nearer) {
    const QRectF image =
        QRectF(m_atlas.find(sprite.image, sprite.size * m_cellPixels)).adjusted(0.5, 0.5, -0.5, -0.5);
    const QVector2D turn = sprite.spot.forward();
    const QVector3D along = m_volume.right() * turn.x() - m_volume.up() * turn.y();
    const QVector3D across = -m_volume.right() * turn.y() - m_volume.up() * turn.x();
    const QVector3D way = point - m_volume.eye();
    const float share = std::max(1 - nearer / way.length(), 0.5F);
    Mesh::Quad quad;
    for (int index = 0; const QVector2D corner : Mesh::kCorners) {
        const QVector2D local = (corner - QVector2D(0.5F, 0.5F)) * sprite.size + sprite.nudge;
        quad[index++] = {m_volume.eye() + (way + along * local.x() + across * local.y()) * share,
                         QVector2D(image.topLeft()) + corner * image.width(),
                         {},
                         sprite.tint};
    }
    m_mesh.add(quad);
}

} // namespace coil
