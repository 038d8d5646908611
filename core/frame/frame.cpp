#include "core/frame/frame.h"

#include "core/frame/school_pixels.h"
#include "core/look/temper.h"

#include <tuple>

namespace coil {
namespace {

constexpr Rgb kWall{44, 48, 60};
constexpr Rgb kDesk{52, 30, 12};
constexpr Rgb kWhite{255, 255, 255};
constexpr Rgb kAsh{24, 24, 24};

// Brightness in 255ths.
constexpr int kBannerLevel = 90;
constexpr int kBodyLevel = 190;
constexpr int kBandLevel = 95;
constexpr int kPropLevel = 130;
constexpr int kSpentLevel = 40;

/// Each livery dims its own rhythm of nodes, so that snakes differ by more than colour. One bit a node.
constexpr std::array<std::uint16_t, kMaxSeats + 1> kBands{0b000000000000, 0b010101010101, 0b001001001001,
                                                          0b001100110011, 0b000100010001, 0b000111000111,
                                                          0b000101000101, 0b011011011011, 0b011101110111};
constexpr int kBandPeriod = 12;

/// An item's light changes only on the beat.
constexpr Tick kBeatTicks = ticksIn(300);

/// Food twinkles, which tells it from a snake's head of the same colour. Of the foods that run out, the more
/// precious twinkle more often, and all of them fade.
int levelOfItem(const Entity& item, Tick now) {
    const Tick beat = now / kBeatTicks;
    const bool dips = item.figure() != Figure::Berry && beat % (item.figure() == Figure::Fruit ? 4 : 2) == 1;
    if (item[Field::Until] == 0)
        return dips ? kBodyLevel : 255;
    const Tick lifetime = item[Field::Until] - item[Field::Since];
    const std::int64_t left = std::min(std::max(item[Field::Until] - beat * kBeatTicks, 0), lifetime);
    return static_cast<int>(kSpentLevel + (255 - kSpentLevel) * left / lifetime) / (dips ? 2 : 1);
}

/// A ribbon's bands lie still like any other's: if they moved with it, each LED would flicker.
bool isBanded(const Entity& body, Trail::Serial serial) {
    const bool isRibbon = body.figure() == Figure::Ribbon;
    const auto cellsLaid = static_cast<std::uint64_t>(isRibbon ? serial / kBlocksPerCell : serial);
    // No ribbon is plain: the first seat's has a band for each tenth block.
    return kBands[(liveryOf(body.seat()) + isRibbon) % kBands.size()] >> cellsLaid % kBandPeriod & 1;
}

/// An announced wall flashes fully on and off, unlike anything else that stands still.
bool isFlashing(const Entity& prop, Tick now) {
    return prop.figure() == Figure::WallWarning && isLit(prop[Field::Since], now);
}

int layerOf(const Entity& entity) {
    if (entity.kind == Kind::Monster)
        return showsInTheDark(entity) ? 5 : 4;
    if (entity.kind == Kind::Body)
        return entity.isDying() ? 2 : 3;
    return entity.kind == Kind::Item ? 1 : 0;
}

Rgb colourOfNode(const Entity& body, Trail::Serial serial, Tick now) {
    const Rgb colour = kBodyColours[liveryOf(body.seat())];
    switch (shineOf(body, now)) {
    case Shine::White: return kWhite;
    case Shine::Dark: return kAsh;
    case Shine::Bright: return colour.lightened();
    case Shine::Plain: break;
    }
    if (serial == body.trail.headSerial())
        return colour.lightened();
    return colour.dimmed(isBanded(body, serial) ? kBandLevel : kBodyLevel);
}

} // namespace

std::optional<IndexedScene::Mark> topMarkAt(const IndexedScene& scene, const Lighting& lighting, Cell cell) {
    const auto rank = [&scene](IndexedScene::Mark mark) {
        return std::tuple{layerOf(scene.scene()[mark.id]), mark.id, mark.serial};
    };
    std::optional<IndexedScene::Mark> top;
    scene.forEachMark(cell, [&](IndexedScene::Mark mark) {
        const Entity& entity = scene.scene()[mark.id];
        if (entity.figure() == Figure::Blast || isBuilding(entity) || !lighting.shows(entity, cell))
            return;
        if (!top || rank(mark) > rank(*top))
            top = mark;
    });
    return top;
}

// Calls that return three bytes go through memory, and cost a tenth of a busy tick.
[[gnu::flatten]] void Frame::update(const IndexedScene& scene) {
    m_blinked.clear();
    m_town.update(scene, m_blinked);
    m_drewAll = m_banner.update(scene) || scene.isNew();
    m_drewAll |= m_lighting.update(scene, m_blinked);
    if (m_drewAll) {
        m_pixels.resize(scene.scene().surface().cellCount());
        for (Cell cell = 0; cell < std::ssize(m_pixels); ++cell)
            m_pixels[cell] = colourAt(scene, cell);
    } else {
        findBlinkedCells(scene);
        for (const auto cells : {scene.changedCells(), blinkedCells()})
            for (const Cell cell : cells)
                m_pixels[cell] = colourAt(scene, cell);
    }
    m_drawnAt = scene.scene().tick();
}

void Frame::findBlinkedCells(const IndexedScene& indexed) {
    const Scene& scene = indexed.scene();
    for (const EntityId id : indexed.all(Kind::Body)) {
        const Entity& body = scene[id];
        if (!hasSpine(body) && shineOf(body, scene.tick()) != shineOf(body, m_drawnAt))
            for (auto serial = body.trail.tailSerial(); serial <= body.trail.headSerial(); ++serial)
                m_blinked.push_back(scene.surface().cellAt(body.trail.at(serial).place));
    }
    if (scene.tick() / kBeatTicks != m_drawnAt / kBeatTicks)
        for (const EntityId id : indexed.all(Kind::Item))
            m_blinked.push_back(scene.surface().cellAt(scene[id].place));
    const bool isSchoolBeat = scene.tick() / kSchoolBeatTicks != m_drawnAt / kSchoolBeatTicks;
    if (isSchoolBeat)
        for (const EntityId id : indexed.all(Kind::Monster))
            m_blinked.push_back(scene.surface().cellAt(scene[id].place));
    for (const EntityId id : indexed.all(Kind::Prop))
        if (isPassage(scene[id]) ? isSchoolBeat
                                 : isFlashing(scene[id], scene.tick()) != isFlashing(scene[id], m_drawnAt))
            m_blinked.push_back(scene.surface().cellAt(scene[id].place));
}

Rgb Frame::colourAt(const IndexedScene& indexed, Cell cell) const {
    const Scene& scene = indexed.scene();
    if (const auto actor = m_town.actorAt(cell))
        return *actor;
    if (const auto mark = topMarkAt(indexed, m_lighting, cell)) {
        const Entity& entity = scene[mark->id];
        if (entity.kind == Kind::Body)
            return hasSpine(entity) ? m_town.vertebra(scene, *mark)
                                    : colourOfNode(entity, mark->serial, scene.tick());
        if (entity.kind == Kind::Monster)
            return pixelOfMonster(entity, m_lighting.brightnessAt(cell) > 0, scene.tick());
        if (isPassage(entity))
            return pixelOfPassage(entity, scene.tick());
        if (entity.figure() == Figure::WallWarning)
            return isFlashing(entity, scene.tick()) ? colourOf(entity) : kWall;
        return colourOf(entity).dimmed(entity.kind == Kind::Item ? levelOfItem(entity, scene.tick())
                                                                 : kPropLevel);
    }
    if (const auto ground = m_town.groundAt(scene, cell); ground && m_lighting.isKnown(cell))
        return *ground;
    if (m_lighting.isDark() && !m_banner.covers(cell))
        return pixelInTheDark(scene.tiles()[cell], m_lighting, cell);
    if (scene.tiles()[cell] != Tile::Floor)
        return scene.tiles()[cell] == Tile::Desk ? kDesk : kWall;
    return m_banner.covers(cell) ? m_banner.colour().dimmed(kBannerLevel) : Rgb{};
}

} // namespace coil
