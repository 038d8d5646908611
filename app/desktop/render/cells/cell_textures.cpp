#include "app/desktop/render/cells/cell_textures.h"

#include "app/desktop/render/sprites/motion.h"

#include <algorithm>

namespace coil {
namespace {

using Texel = StateTexture::Texel;

// The red byte of a texel in `cells`.
constexpr int kWall = 1;
constexpr int kBody = 2;
constexpr int kBanner = 4;
constexpr int kFed = 8;

/// The distances to a body's ends are stored plus this many cells, so that they can be negative.
constexpr double kEndBias = 1.5;
constexpr double kTailSteps = 40; // a cell
constexpr double kHeadSteps = 80; // a cell
constexpr int kTaperedNodes = 6;
constexpr int kNodesNearHead = 4;

// In 255ths of a body's colour.
constexpr int kGlow = 190;

/// When tiles change on one cell in this many, drawing every cell once beats drawing those and their rings.
constexpr int kSweepShare = 16;

constexpr int kPatternCells = 2;
/// On a faster snake a travelling pattern would flicker, so it stays where it is.
constexpr Instant kShortestPatternPeriod = kInstantsPerSecond / 30;

std::uint8_t byte(double value) {
    return static_cast<std::uint8_t>(std::clamp(value + 0.5, 0.0, 255.0));
}

Texel texelOf(Rgb colour, int alpha) {
    return {colour.red, colour.green, colour.blue, static_cast<std::uint8_t>(alpha)};
}

/// The eight cells round one: bit 2h is its neighbour towards heading h, bit 2h + 1 the next one clockwise.
std::array<Cell, 8> ringAround(const Surface& surface, Cell cell) {
    std::array<Cell, 8> ring{};
    const FaceCell at = surface.locate(cell);
    const bool isInner =
        at.x > 0 && at.y > 0 && at.x < surface.faceWidth() - 1 && at.y < surface.faceHeight() - 1;
    const auto step = [&](Pose from) {
        if (isInner)
            return Pose{from.cell + stepX(from.heading) + stepY(from.heading) * surface.faceWidth(),
                        from.heading};
        return from.cell == kNoCell ? from : surface.step(from);
    };
    for (const Heading heading : kHeadings) {
        const Pose side = step({cell, heading});
        ring[2 * indexOf(heading)] = side.cell;
        ring[2 * indexOf(heading) + 1] = step({side.cell, turned(side.heading, 1)}).cell;
    }
    return ring;
}

/// Desks join only desks.
std::uint8_t wallsAround(const Scene& scene, Cell cell) {
    const auto joins = [own = scene.tiles()[cell]](Tile tile) {
        return isRaised(tile) && isOpaque(tile) == isOpaque(own);
    };
    std::uint8_t mask = 0;
    for (int bit = 0; const Cell beside : ringAround(scene.surface(), cell))
        mask |= (beside != kNoCell && joins(scene.tiles()[beside])) << bit++;
    return mask;
}

} // namespace

void CellTextures::update(const IndexedScene& scene, const Frame& frame, double time) {
    const Surface& surface = scene.scene().surface();
    if (scene.isNew()) {
        for (StateTexture* texture : {&cells, &light, &leds})
            texture->reset(StateTexture::sizeFor(surface));
        patterns.reset({kMaxSeats + 1, 1});
        m_ends.clear();
        m_hasBodies = false;
    }
    for (int seat = kNoSeat; seat < kMaxSeats; ++seat)
        patterns.set(patternOf(seat),
                     texelOf(frame.seatColours()[seat], patterns.texels[patternOf(seat)][3]));

    m_tilesRevision += scene.isNew() || scene.tilesChanged();
    if (frame.drewAll() ||
        (scene.tilesChanged() && std::ssize(scene.changedCells()) > surface.cellCount() / kSweepShare)) {
        drawAll(scene, frame, time);
    } else {
        for (const auto stale : {scene.changedCells(), frame.blinkedCells(), std::span<const Cell>(m_ends)})
            for (const Cell cell : stale)
                drawCell(scene, frame, cell, time);
        if (scene.tilesChanged())
            for (const Cell cell : scene.changedCells())
                drawWallsAround(scene, frame, cell, time);
    }

    m_ends.clear();
    for (const EntityId id : scene.all(Kind::Body))
        if (const Entity& body = scene.scene()[id]; hasShape(body, BodyShape::Tube) && !body.trail.empty())
            drawEnds(scene, frame, body, time);
    m_hasBodies |= !m_ends.empty();
}

CellTextures::Wall CellTextures::wallAt(Cell cell) const {
    const Texel texel = cells.texels[cell];
    return (texel[0] & kWall) != 0 ? Wall{static_cast<Tile>(texel[2]), texel[1]} : Wall{};
}

/// Within a face, a cell that is no body repeats for as long as its pixel and the tiles round it do.
void CellTextures::drawAll(const IndexedScene& scene, const Frame& frame, double time) {
    const Surface& surface = scene.scene().surface();
    const int width = surface.faceWidth();
    const std::span<const Tile> tiles = scene.scene().tiles();
    const std::span<const Rgb> pixels = frame.pixels();
    const auto goesOn = [tiles, width](Cell cell) {
        return tiles[cell] == tiles[cell + 1] && tiles[cell - width] == tiles[cell - width + 1] &&
               tiles[cell + width] == tiles[cell + width + 1];
    };
    for (Cell first = 0; first < surface.cellCount(); first += width) {
        const int y = surface.locate(first).y;
        const Cell last = first + width - 1;
        for (Cell cell = first; cell <= last;) {
            drawCell(scene, frame, cell, time);
            Cell end = cell + 1;
            if (y > 0 && y < surface.faceHeight() - 1 && cell > first && end < last &&
                (cells.texels[cell][0] & kBody) == 0 && goesOn(cell - 1) && goesOn(cell))
                while (end < last && goesOn(end) && pixels[end] == pixels[cell])
                    ++end;
            for (StateTexture* texture : {&cells, &light, &leds})
                texture->repeat(cell, end);
            cell = end;
        }
    }
}

void CellTextures::drawCell(const IndexedScene& indexed, const Frame& frame, Cell cell, double time) {
    const Scene& scene = indexed.scene();
    leds.set(cell, texelOf(frame.pixels()[cell], 255));
    if (isRaised(scene.tiles()[cell])) {
        cells.set(cell, {kWall, wallsAround(scene, cell), static_cast<std::uint8_t>(scene.tiles()[cell])});
        light.set(cell, texelOf({}, 255));
    } else if (const auto mark = topMarkAt(indexed, frame.lighting(), cell);
               mark && hasShape(scene[mark->id], BodyShape::Tube)) {
        drawNode(scene, frame, scene[mark->id], mark->serial, time);
    } else {
        cells.set(cell, {static_cast<std::uint8_t>(frame.banner().covers(cell) ? kBanner : 0)});
        light.set(cell, {});
    }
}

/// The serial may be that of the body's wake.
void CellTextures::drawNode(const Scene& scene, const Frame& frame, const Entity& body, Trail::Serial serial,
                            double time) {
    const Trail& trail = body.trail;
    const Node& node = serial < trail.tailSerial() ? *body.lastTail : trail.at(serial);
    const Cell cell = scene.surface().cellAt(node.place);
    const Heading in = nearestHeading(node.place.angle);
    const Heading out =
        serial == trail.headSerial() ? in : exitHeading(scene.surface(), node, trail.at(serial + 1));
    const BodyExtent extent = extentOf(body, time);
    const Rgb colour = frame.seatColours()[body.seat()];
    const Highlight highlight = highlightOf(body, scene.tick());

    const int flags = kBody | (frame.banner().covers(cell) ? kBanner : 0) | (node.fed ? kFed : 0);
    cells.set(cell, {static_cast<std::uint8_t>(flags | indexOf(in) << 4 | indexOf(out) << 6),
                     static_cast<std::uint8_t>(patternOf(body.seat()) | static_cast<int>(highlight) << 4 |
                                               node.warped << 6 | (serial & 1) << 7),
                     byte((serial - extent.tail + kEndBias) * kTailSteps),
                     byte((extent.head - serial + kEndBias) * kHeadSteps)});

    const double presence =
        std::clamp(std::min((serial - extent.tail + 0.5) / 3, extent.head - serial + 1), 0.0, 1.0);
    const Rgb glow = highlight == Highlight::Plain  ? colour.dimmed(kGlow)
                     : highlight == Highlight::Dark ? Rgb{}
                                                    : colour.lightened();
    light.set(cell, texelOf(glow.dimmed(byte(255 * presence)), 0));
}

void CellTextures::drawEnds(const IndexedScene& indexed, const Frame& frame, const Entity& body,
                            double time) {
    const Scene& scene = indexed.scene();
    const Trail& trail = body.trail;
    const auto redraw = [&](Trail::Serial first, Trail::Serial last) {
        for (auto serial = std::max(first, trail.tailSerial()); serial <= std::min(last, trail.headSerial());
             ++serial)
            drawCell(indexed, frame, m_ends.emplace_back(scene.surface().cellAt(trail.at(serial).place)),
                     time);
    };
    redraw(trail.tailSerial(), trail.tailSerial() + kTaperedNodes);
    redraw(trail.headSerial() - kNodesNearHead, trail.headSerial());

    if (body.lastTail) {
        const Cell cell = m_ends.emplace_back(scene.surface().cellAt(body.lastTail->place));
        if ((cells.texels[cell][0] & (kWall | kBody)) == 0 && frame.lighting().shows(body, cell))
            drawNode(scene, frame, body, trail.tailSerial() - 1, time);
    }

    if (body.seat() != kNoSeat && body[Field::Period] >= kShortestPatternPeriod && !body.isDying()) {
        const double travelled = extentOf(body, time).head / kPatternCells;
        patterns.set(body.seat(), texelOf(frame.seatColours()[body.seat()],
                                          byte(255 * (travelled - std::floor(travelled)))));
    }
}

void CellTextures::drawWallsAround(const IndexedScene& scene, const Frame& frame, Cell cell, double time) {
    for (const Cell beside : ringAround(scene.scene().surface(), cell))
        if (beside != kNoCell)
            drawCell(scene, frame, beside, time);
}

} // namespace coil
