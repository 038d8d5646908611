#include "core/edit/copied_area.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/base/wording.h"
#include "core/edit/cell_mapping.h"
#include "core/edit/paint.h"
#include "core/edit/pieces.h"
#include "core/edit/things.h"
#include "core/modes/modes.h"

#include <utility>

namespace coil {
namespace {

std::vector<bool> uncovered(const CellMapping& mapping, const Surface& onto) {
    std::vector isBlank(onto.cellCount(), true);
    for (const Cell cell : mapping.covered())
        isBlank[cell] = false;
    return isBlank;
}

void dropUnnamedDefinitions(std::vector<Thing>& things) {
    const std::vector<Thing> all = things;
    std::erase_if(things, [&all](const Thing& definition) {
        return definition.cell == kNoCell && std::ranges::none_of(all, [&definition](const Thing& thing) {
                   return thing.cell != kNoCell && !thing.name.empty() && thing.name == definition.name;
               });
    });
}

/// Copies of things that give a name get new ones, and the things that named them follow. A definition that
/// the level has already is not repeated.
void fitNamesTo(const Level& level, std::vector<Thing>& things) {
    Level both{.things = level.things};
    std::erase_if(things, [&level](const Thing& thing) {
        return thing.cell == kNoCell && unusedName(level, thing.type, thing.name) != thing.name;
    });
    std::map<std::string, std::string> renamed;
    for (Thing& thing : things) {
        if (!givesName(specOf(thing)))
            continue;
        const std::string fresh = unusedName(both, thing.type, thing.name);
        renamed[std::exchange(thing.name, fresh)] = fresh;
        both.things.push_back(thing);
    }
    for (Thing& thing : things)
        if (specOf(thing).names && renamed.contains(thing.name))
            thing.name = renamed[thing.name];
}

/// `pasted` lies on the level's surface, and the cells under its pieces are bare.
void addPieces(Level& level, Level pasted, std::vector<std::string>& lost) {
    const auto attempt = [&lost](const std::string& what, const auto& place) {
        try {
            place();
        } catch (const Refusal& refusal) {
            lost.push_back(what + ": " + refusal.what());
        }
    };
    for (int index = 0; index < std::ssize(pasted.starts); ++index)
        attempt(describe(pasted, {Piece::Sort::Start, index}),
                [&] { placeStart(level, pasted.starts[index]); });
    for (int index = 0; index < std::ssize(pasted.warps); ++index)
        attempt(describe(pasted, {Piece::Sort::Warp, index}), [&] { placeWarp(level, pasted.warps[index]); });
    attempt(worded(Phrase("Edits", "the food")), [&] { placeFood(level, pasted.food); });
    fitNamesTo(level, pasted.things);
    for (int index = 0; const Thing& thing : pasted.things) {
        const Piece piece{Piece::Sort::Thing, index++};
        attempt(thing.cell == kNoCell
                    ? worded(Phrase("Edits", "the %1 %2"), wordedName(thing.type), inQuotes(thing.name))
                    : describe(pasted, piece),
                [&] { appendThing(level, thing); });
    }
    std::ranges::move(dropThingsWithUnknownNames(level), std::back_inserter(lost));
}

} // namespace

CopiedArea copyArea(const Level& level, const Area& area) {
    const Surface sheet =
        Surface::plane(std::min(area.width(), kMaxFlatSide), std::min(area.height(), kMaxFlatSide));
    const UnrolledSurface unrolled(level.surface, area.anchor);
    CellMapping mapping(level.surface, sheet);
    for (int y = 0; y < sheet.faceHeight(); ++y)
        for (int x = 0; x < sheet.faceWidth(); ++x)
            mapping.send(unrolled.at({area.first.x + x, area.first.y + y}),
                         {sheet.cellAt(FaceCell{0, x, y})});

    CopiedArea copied{.content = {.surface = level.surface,
                                  .tiles = level.tiles,
                                  .starts = level.starts,
                                  .food = level.food,
                                  .warps = level.warps,
                                  .things = level.things},
                      .isBlank = uncovered(mapping, sheet),
                      .handle = {sheet.faceWidth() / 2, sheet.faceHeight() / 2}};
    mapping.apply(copied.content);
    dropUnnamedDefinitions(copied.content.things);
    if (level.surface.faceCount() > 1 &&
        hasBlanks(level.surface, area)) // only round there does it fit a cube
        copied.handle = {-area.first.x, -area.first.y};
    return copied;
}

CopiedArea turnedCopy(const CopiedArea& copied, FlipOrTurn turn) {
    const Surface& sheet = copied.content.surface;
    const TurnedRectangle rectangle(sheet.faceWidth(), sheet.faceHeight(), turn);
    const Surface onto = Surface::plane(rectangle.size().x, rectangle.size().y);
    CellMapping mapping(sheet, onto);
    for (Cell cell = 0; cell < sheet.cellCount(); ++cell)
        if (!copied.isBlank[cell])
            mapping.send({cell}, {onto.cellOnMap(rectangle.point(sheet.mapPoint(cell))), rectangle.east()},
                         rectangle.isMirrored());
    CopiedArea result{copied.content, uncovered(mapping, onto), rectangle.point(copied.handle)};
    mapping.apply(result.content);
    return result;
}

Area areaOf(const CopiedArea& copied, Cell at) {
    const Surface& sheet = copied.content.surface;
    return {at,
            {-copied.handle.x, -copied.handle.y},
            {sheet.faceWidth() - 1 - copied.handle.x, sheet.faceHeight() - 1 - copied.handle.y}};
}

std::vector<std::string> paste(Level& level, const CopiedArea& copied, Cell at) {
    const Surface& sheet = copied.content.surface;
    const UnrolledSurface unrolled(level.surface, at);
    const int reach = std::max(level.surface.mapWidth(), level.surface.mapHeight()); // all else is a repeat
    CellMapping mapping(sheet, level.surface);
    for (int y = std::max(0, copied.handle.y - reach);
         y < std::min(sheet.faceHeight(), copied.handle.y + reach); ++y)
        for (int x = std::max(0, copied.handle.x - reach);
             x < std::min(sheet.faceWidth(), copied.handle.x + reach); ++x)
            if (const Cell cell = sheet.cellAt(FaceCell{0, x, y}); !copied.isBlank[cell])
                mapping.send({cell}, unrolled.at({x - copied.handle.x, y - copied.handle.y}));

    Level pasted = copied.content;
    std::vector<std::string> lost = mapping.apply(pasted);
    for (std::string& line : lost)
        line = worded(Phrase("Edits", "%1 of the clipboard: it falls off the map"), line);
    const std::vector<Cell> covered = mapping.covered();
    erase(level, covered);
    for (const Cell cell : covered)
        level.tiles[cell] = pasted.tiles[cell];
    addPieces(level, std::move(pasted), lost);
    return lost;
}

} // namespace coil
