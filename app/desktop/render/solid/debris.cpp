#include "app/desktop/render/solid/debris.h"

#include "app/desktop/render/layers.h"

namespace coil {
namespace {

constexpr int kPiecesPerBody = 60;
constexpr std::size_t kMostPieces = 240;
constexpr float kGravity = 30; // cells a second, each second
constexpr float kBounce = 0.42F;
constexpr float kShrinkSeconds = 0.35F;

} // namespace

void drawDebris(Drawing& drawing, const DrawContext& context) {
    drawing.debris.update(context);
    drawing.debris.addTo(drawing.solids);
}

void Debris::update(const DrawContext& context) {
    // A match that restarts at once still shows the crash that ended the last.
    if (std::exchange(m_surface, context.surface()) != context.surface() || context.isCut)
        m_pieces.clear();
    const std::span<const Entity> entities = context.scene().entities();
    std::erase_if(m_burst, [&](EntityId id) {
        return context.isCut || id >= std::ssize(entities) || !entities[id].isDying();
    });
    move(context.elapsed);
    // Whoever steps through a replay wants to see how the body lay.
    if (!context.isSolid || context.reducesMotion || context.isCut || context.isPaused)
        return;
    for (const Entity& body : context.all(Kind::Body))
        if (body.isDying() && !body.trail.empty() && !hasBurst(context.idOf(body)) &&
            (hasShape(body, BodyShape::Tube) || hasShape(body, BodyShape::Ribbon)))
            burst(body, context);
}

void Debris::burst(const Entity& body, const DrawContext& context) {
    const auto chance = [this] { return static_cast<float>(m_random.generateDouble()); };
    m_burst.push_back(context.idOf(body));
    const int count = std::min(2 + 2 * body.trail.size() / lookOf(body).nodesPerCell, kPiecesPerBody);
    for (int index = 0; index < count && m_pieces.size() < kMostPieces; ++index) {
        const Node& node =
            body.trail.at(body.trail.headSerial() - std::int64_t{index} * body.trail.size() / count);
        m_pieces.push_back({.spot = spotOf(node.place).turnedTo(7 * chance()),
                            .colour = context.colourOf(body),
                            .size = 0.6F + 0.5F * chance(),
                            .height = 0.1F,
                            .speed = 0.5F + 2.5F * chance(),
                            .rise = 5 + 7 * chance(),
                            .life = 0.9F + 0.4F * chance()});
    }
}

void Debris::move(float elapsed) {
    for (Piece& piece : m_pieces) {
        piece.life -= elapsed;
        piece.rise -= kGravity * elapsed;
        piece.height += piece.rise * elapsed;
        if (piece.height < 0) {
            piece.height = 0;
            piece.rise *= -kBounce;
            piece.speed *= kBounce;
        }
        if (const auto carried =
                m_surface.shifted(placeOf(piece.spot.offset(piece.speed * elapsed, 0)), 0, 0))
            piece.spot = spotOf(*carried);
    }
    std::erase_if(m_pieces, [](const Piece& piece) { return piece.life <= 0; });
}

void Debris::addTo(Sprites& solids) const {
    for (const Piece& piece : m_pieces)
        solids.push_back(
            modelAt(piece.spot,
                    {Model::Piece, piece.colour, piece.size * ramp(piece.life, 0, kShrinkSeconds),
                     piece.spot.angle + 6 * piece.life * piece.life},
                    piece.height));
}

} // namespace coil
