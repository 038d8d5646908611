#include "app/desktop/editor/tools/stamp_palette.h"

#include "app/desktop/editor/canvas/picking.h"
#include "app/desktop/forms/words.h"
#include "core/edit/pieces.h"
#include "core/level/legend.h"
#include "core/level/setting_text.h"
#include "core/level/thing_spec.h"
#include "core/look/figures.h"
#include "core/look/tiles.h"
#include "core/modes/modes.h"
#include "core/scene/building.h"

namespace coil {
namespace {

std::string_view nameOf(const Stamp& stamp) {
    switch (stamp.sort) {
    case Stamp::Sort::Tile: return symbolOf(stamp.tile).name;
    case Stamp::Sort::Food: return "food";
    case Stamp::Sort::Start: return "start";
    case Stamp::Sort::Warp: return "warp";
    case Stamp::Sort::Thing: break;
    }
    return specOf(stamp.thing).names ? stamp.thing.name : stamp.thing.type;
}

QString helpOf(const Stamp& stamp) {
    switch (stamp.sort) {
    case Stamp::Sort::Tile: return shownHelp(lookOf(stamp.tile).help);
    case Stamp::Sort::Food: return StampPalette::tr("Where the first food lies.");
    case Stamp::Sort::Start: return StampPalette::tr("Press on its cell, and drag the way that it faces.");
    case Stamp::Sort::Warp: return StampPalette::tr("Drag from one end to the other, or click each.");
    case Stamp::Sort::Thing: break;
    }
    return shownHelp(specOf(stamp.thing).help);
}

StampPalette::Page pageOf(const Stamp& stamp) {
    using Page = StampPalette::Page;
    if (stamp.sort == Stamp::Sort::Thing)
        return Page::Things;
    if (plainOf(stamp.tile) != stamp.tile)
        return Page::Decor;
    return stamp.tile == Tile::Floor || isRaised(stamp.tile) ? Page::Basics : Page::Terrain;
}

/// Only the school's art tells furniture from walls.
std::vector<Stamp> stampsFor(const Level& level, const LevelAppearance& appearance) {
    std::vector<Stamp> stamps{{.tile = Tile::Wall},
                              {.tile = Tile::Floor},
                              {Stamp::Sort::Start},
                              {Stamp::Sort::Food},
                              {Stamp::Sort::Warp}};
    if (!appearance.usesDrawnFood())
        std::erase(stamps, Stamp{Stamp::Sort::Food});
    if (appearance.theme() == Theme::School)
        stamps.insert(stamps.end(), {{.tile = Tile::Desk}, {.tile = Tile::Locker}});
    for (const TileSymbol& symbol : kTiles)
        if (const Stamp stamp{.tile = symbol.tile}; pageOf(stamp) != StampPalette::Page::Basics)
            stamps.push_back(stamp);
    for (const RuleSpec* rule : rulesOf(level))
        for (const ThingSpec* spec : rule->things)
            if (spec->isPlaced())
                for (const std::string& name :
                     spec->names ? spec->names(level)
                                 : std::vector{std::string(spec->nameKey.empty() ? "" : spec->type)})
                    stamps.push_back({.sort = Stamp::Sort::Thing, .thing = {std::string(spec->type), name}});
    std::ranges::stable_sort(stamps, {}, pageOf);
    return stamps;
}

/// Into one cell. The middle of a building of even size is its own cell's south-east corner.
void shrink(Entity& entity, const Surface& surface) {
    if (isBuilding(entity))
        entity.with(Field::Value, 1).place =
            surface.placeOf({surface.cellAt(Place{entity.place.x - 1, entity.place.y - 1})});
    else if (hasShape(entity, BodyShape::Spine))
        entity.with(Field::Figure, Figure::Snake);
}

Stamp stampOf(const Level& level, Piece piece) {
    switch (piece.sort) {
    case Piece::Sort::Start: return {Stamp::Sort::Start};
    case Piece::Sort::Food: return {Stamp::Sort::Food};
    case Piece::Sort::Warp: return {Stamp::Sort::Warp};
    case Piece::Sort::Thing: break;
    }
    const Thing& thing = level.things[piece.index];
    return {.sort = Stamp::Sort::Thing,
            .thing = {.type = thing.type, .name = thing.name, .values = thing.values}};
}

} // namespace

StampPalette::StampPalette(LevelDocument& document) : LevelForm(document) {
    connect(&document, &LevelDocument::editFinished, this, &StampPalette::listStamps);
    listStamps();
}

QStringList StampPalette::titles() const {
    QStringList titles;
    for (const Stamp& each : m_stamps)
        titles.append(shownName(nameOf(each)));
    return titles;
}

QStringList StampPalette::labels() const {
    QStringList words;
    for (const Stamp& each : onPage())
        words.append(isOneWay(each.tile) ? tr("One way") : shownName(briefName(nameOf(each))));
    return words;
}

int StampPalette::firstOn(Page page) const {
    return static_cast<int>(std::ranges::lower_bound(m_stamps, page, {}, pageOf) - m_stamps.begin());
}

std::span<const Stamp> StampPalette::onPage() const {
    return std::span(m_stamps).subspan(firstOn(m_page), std::ranges::count(m_stamps, m_page, pageOf));
}

void StampPalette::setPage(Page page) {
    m_page = page;
    if (onPage().empty())
        draw();
    else
        choose(pageOf(stamp()) == page ? m_chosen : firstOn(page));
}

void StampPalette::chooseOnPage(int place) {
    if (place < std::ssize(onPage()))
        choose(firstOn(m_page) + place);
}

/// Stamps that remain keep their settings.
void StampPalette::listStamps() {
    const std::vector<Stamp> old =
        std::exchange(m_stamps, stampsFor(level(), m_levelPicture.appearanceOf(level())));
    for (const Stamp& each : old)
        if (const int index = find(each); index >= 0)
            m_stamps[index] = each;
    const int oldChosen = std::exchange(m_chosen, old.empty() ? 0 : std::max(find(old[m_chosen]), 0));
    if (!old.empty() && pageOf(old[oldChosen]) == m_page)
        m_page = pageOf(stamp());
    draw();
}

int StampPalette::find(const Stamp& stamp) const {
    const auto found = std::ranges::find_if(m_stamps, [&stamp](const Stamp& other) {
        return other.sort == stamp.sort && other.tile == stamp.tile && other.thing.type == stamp.thing.type &&
               (other.sort != Stamp::Sort::Thing || !specOf(other.thing).names ||
                other.thing.name == stamp.thing.name);
    });
    return found == m_stamps.end() ? -1 : static_cast<int>(found - m_stamps.begin());
}

/// Things of different types that share a setting belong together, like a key and its door.
void StampPalette::choose(int index) {
    if (index < 0 || index >= std::ssize(m_stamps))
        return;
    const Stamp last = stamp();
    m_chosen = index;
    m_page = pageOf(stamp());
    if (last.sort == Stamp::Sort::Thing && stamp().sort == last.sort && stamp().thing.type != last.thing.type)
        for (const Setting* setting : specOf(last.thing).settings)
            if (std::ranges::count(specOf(stamp().thing).settings, setting) > 0)
                m_stamps[index].thing.values[std::string(setting->name)] = last.thing[*setting];
    draw();
    Q_EMIT chose();
}

void StampPalette::pick(Cell cell) {
    const std::optional<Piece> piece = pieceSeenAt(level(), cell);
    const Stamp picked = piece ? stampOf(level(), *piece) : Stamp{.tile = level().tiles[cell]};
    const int index = find(picked);
    if (index >= 0)
        m_stamps[m_chosen = index] = picked;
    choose(std::max(index, 0));
}

void StampPalette::addLines() {
    if (pageOf(stamp()) == m_page) {
        addHeading(shownName(nameOf(stamp())), helpOf(stamp()));
        if (stamp().sort == Stamp::Sort::Thing)
            for (const Setting* setting : specOf(stamp().thing).settings)
                addSetting(*setting, stamp().thing[*setting], [this, setting](const std::string& value) {
                    m_stamps[m_chosen].thing.values[std::string(setting->name)] = parseValue(*setting, value);
                    draw();
                });
    }
    if (m_page == Page::Things)
        offerMoreThings();
}

void StampPalette::offerMoreThings() {
    std::vector<const RuleSpec*> offered = offeredRules();
    std::erase_if(offered, [](const RuleSpec* rule) {
        return std::ranges::none_of(rule->things, &ThingSpec::isPlaced);
    });
    if (!offered.empty())
        addHeading(tr("More things"), tr("Each of these rules brings things to place."));
    for (const RuleSpec* rule : offered)
        addAction(shownName(rule->name), [this, rule] {
            switching(*rule, true)();
            const auto brought = std::ranges::find_if(m_stamps, [rule](const Stamp& each) {
                return each.sort == Stamp::Sort::Thing && &ruleOf(specOf(each.thing)) == rule;
            });
            choose(static_cast<int>(brought - m_stamps.begin()));
        }).help = shownHelp(rule->help);
}

void StampPalette::draw() {
    const int rows = std::max((static_cast<int>(onPage().size()) + columns() - 1) / columns(), 1);
    Level tray{.mode = level().mode,
               .surface = Surface::plane(2 * columns() + 1, 2 * rows + 1),
               .extraRules = level().extraRules,
               .settings = level().settings};
    tray.tiles.resize(tray.surface.cellCount(), Tile::Floor);
    std::ranges::copy_if(level().things, std::back_inserter(tray.things),
                         [](const Thing& thing) { return thing.cell == kNoCell; });

    for (int index = 0; const Stamp& each : onPage()) {
        const Cell cell = tray.surface.cellOnMap({2 * (index % columns()) + 1, 2 * (index / columns()) + 1});
        ++index;
        switch (each.sort) {
        case Stamp::Sort::Tile: tray.tiles[cell] = each.tile; break;
        case Stamp::Sort::Food: tray.food.push_back(cell); break;
        case Stamp::Sort::Start: tray.starts.push_back({cell}); break;
        case Stamp::Sort::Warp: tray.warps.push_back({cell, cell}); break;
        case Stamp::Sort::Thing: tray.things.emplace_back(each.thing).cell = cell; break;
        }
    }
    std::vector<Entity> entities = m_levelPicture.appearanceOf(tray).entitiesOf(tray);
    for (Entity& entity : entities)
        shrink(entity, tray.surface);
    m_levelPicture.show(tray, std::move(entities));
    m_levelPicture.drawAtRest();
    refresh();
    Q_EMIT changed();
}

} // namespace coil
