#include "core/level/drawn_map.h"

#include "core/base/wording.h"
#include "core/level/legend.h"
#include "core/level/surface_text.h"
#include "core/scene/vocabulary.h"

#include <algorithm>

namespace coil {
namespace {

constexpr char kFloorSymbol = kTiles[0].character;
static_assert(kTiles[0].tile == Tile::Floor);

/// The tile under each character that a map may hold.
constexpr auto kTileOfSymbol = [] {
    std::array<std::optional<Tile>, 256> tiles;
    for (const char symbol : kStartSymbols)
        tiles[symbol] = Tile::Floor;
    tiles[kFoodSymbol] = Tile::Floor;
    for (const TileSymbol& symbol : kTiles)
        tiles[symbol.character] = symbol.tile;
    for (int small = 'a', capital = 'A'; small <= 'z'; ++small, ++capital)
        tiles[small] = tiles[capital] = tiles[small] ? tiles[small] : tiles[capital];
    return tiles;
}();

bool isSymbol(unsigned char character) {
    return kTileOfSymbol[character].has_value();
}

struct Row {
    std::string_view cells; ///< Without the blanks on either side.
    std::string_view indent;
    SourcePlace place;

    int width() const { return static_cast<int>(cells.size()); }
};

void checkCharacters(const Row& row) {
    const auto* stray = std::ranges::find_if_not(row.cells, isSymbol);
    if (stray == row.cells.end())
        return;
    const std::size_t at = stray - row.cells.begin();
    std::string tiles;
    for (const TileSymbol& symbol : kTiles)
        tiles += symbol.character + (" for " + std::string(symbol.name)) + ", ";
    row.place.refuse(inQuotes({stray, std::find_if(stray, row.cells.end(), isSymbol)}) + " in column " +
                     std::to_string(row.indent.size() + at + 1) + " has no meaning in a map; use " + tiles +
                     "* for food or ^ > v < for a start");
}

std::vector<Row> splitRows(std::string_view text, SourcePlace place) {
    std::vector<Row> rows;
    for (; !text.empty(); ++place.line) {
        const std::string_view line = takeLine(text);
        const std::string_view cells = trimmed(line);
        if (cells.empty())
            continue;
        if (!rows.empty() && rows.back().place.line + 1 < place.line)
            rows.back().place.below(1).refuse("this row of the map is empty");
        if (std::ssize(rows) == kMaxFlatSide)
            place.refuse("the map has more than " + std::to_string(kMaxFlatSide) + " rows");
        rows.push_back({cells, line.substr(0, cells.data() - line.data()), place});
        checkCharacters(rows.back());
    }
    return rows;
}

bool hasTabs(const Row& one, const Row& other) {
    return std::ranges::count(one.indent, '\t') + std::ranges::count(other.indent, '\t') > 0;
}

/// Spaces that were meant as floor would let a row slide sideways. Nobody knows how wide a tab is.
void checkAlignment(std::span<const Row> rows) {
    const auto askew = std::ranges::adjacent_find(rows, [](const Row& above, const Row& row) {
        return above.width() == row.width() && above.indent.size() != row.indent.size() &&
               !hasTabs(above, row);
    });
    if (askew != rows.end())
        askew[1].place.refuse(
            "this row of the map is not in line with the one above; a space is not a cell, so "
            "draw floor as . and indent the rows alike");
}

void requireWidth(const Row& row, int width, const std::string& reason) {
    if (row.width() != width)
        row.place.refuse("this row of the map has " + std::to_string(row.width()) + " cells, but " + reason +
                         ' ' + std::to_string(width) +
                         (row.width() < width ? "; a space is not a cell" : ""));
}

/// Most rows decide the width, so that the odd one is named even when it is the first.
Surface measureFlat(Shape shape, std::span<const Row> rows) {
    const auto peers = [rows](const Row& row) { return std::ranges::count(rows, row.width(), &Row::width); };
    const int width = std::ranges::max_element(rows, {}, peers)->width();
    for (const Row& row : rows)
        requireWidth(row, width, "the others have");
    return rows.front().place.prefixRefusals(
        [&] { return checkedSurface(shape, width, static_cast<int>(rows.size())); });
}

/// Cuts a row of the top or bottom face down to that face. `sides` is a row of the four side faces.
void fitCap(Row& row, int side, const Row& sides) {
    if (row.width() == 4 * side) {
        for (const std::string_view filler : {row.cells.substr(0, side), row.cells.substr(2 * side)})
            if (filler.find_first_not_of(".#") != std::string_view::npos)
                row.place.refuse("something is drawn beside the cube's net, where there are no cells");
        row.cells = row.cells.substr(side, side);
        return;
    }
    requireWidth(row, side, "the top and bottom of this cube have");
    const auto offset = std::ssize(row.indent) - std::ssize(sides.indent);
    if (!hasTabs(row, sides) && (offset <= 0 || offset >= 2 * side))
        row.place.refuse("the top and bottom must line up with the front, which is the second face; indent "
                         "this row " +
                         std::to_string(side) + " spaces more than the side faces");
}

Surface measureNet(std::span<Row> rows) {
    const auto side = static_cast<int>(rows.size() / 3);
    const SourcePlace& start = rows.front().place;
    if (rows.size() % 3 != 0)
        start.refuse("a cube's map is a net, 4 faces wide and 3 high, but this one has " +
                     std::to_string(rows.size()) + " rows");
    const Surface surface = start.prefixRefusals([side] { return checkedSurface(Shape::Cube, side, side); });
    for (const Row& row : rows.subspan(side, side))
        requireWidth(row, 4 * side, "the four side faces of this cube have");
    for (const std::span<Row> cap : {rows.first(side), rows.last(side)})
        for (Row& row : cap)
            fitCap(row, side, rows[side]);
    return surface;
}

void draw(Level& level, unsigned char character, Cell cell, const SourcePlace& place) {
    level.tiles[cell] = kTileOfSymbol[character].value_or(Tile::Floor);
    if (character == kFloorSymbol || level.tiles[cell] != Tile::Floor)
        return;
    if (character == kFoodSymbol) {
        if (std::ssize(level.food) == kMaxDrawnFood)
            place.refuse("the map has more than " + std::to_string(kMaxDrawnFood) + " foods");
        level.food.push_back(cell);
    } else {
        if (std::ssize(level.starts) == kMaxSeats)
            place.refuse("the map has more than " + std::to_string(kMaxSeats) + " starts");
        level.starts.push_back(
            {cell, kHeadings[kStartSymbols.find(character == 'V' ? 'v' : static_cast<char>(character))]});
    }
}

} // namespace

SourcePlace readDrawnMap(Level& level, Shape shape, std::string_view text, const SourcePlace& place,
                         bool beginsMidLine) {
    std::vector<Row> rows = splitRows(text, place);
    if (rows.empty())
        place.refuse("the map is empty");
    const std::vector<Row> asDrawn = rows; // measuring a net cuts its corners off
    level.surface = shape == Shape::Cube ? measureNet(rows) : measureFlat(shape, rows);
    checkAlignment(std::span(asDrawn).subspan(beginsMidLine ? 1 : 0));
    level.tiles.assign(level.surface.cellCount(), Tile::Floor);
    for (int y = 0; const Row& row : rows) {
        const int left = row.width() == level.surface.mapWidth() ? 0 : level.surface.faceWidth();
        for (int x = 0; x < row.width(); x += level.surface.faceWidth())
            for (Cell cell = level.surface.cellOnMap({left + x, y});
                 const char character : row.cells.substr(x, level.surface.faceWidth()))
                draw(level, character, cell++, row.place);
        ++y;
    }
    return rows.front().place;
}

std::vector<std::string> drawMap(const Level& level) {
    const Surface& surface = level.surface;
    std::string symbols(level.tiles.size(), ' ');
    std::ranges::transform(level.tiles, symbols.begin(), [](Tile tile) { return symbolOf(tile).character; });
    for (const Cell cell : level.food)
        symbols[cell] = kFoodSymbol;
    for (const Pose start : level.starts)
        symbols[start.cell] = kStartSymbols[indexOf(start.heading)];

    std::vector<std::string> rows(surface.mapHeight());
    for (int y = 0; y < surface.mapHeight(); ++y) {
        for (int x = 0; x < surface.mapWidth(); x += surface.faceWidth()) {
            if (const Cell first = surface.cellOnMap({x, y}); first != kNoCell) {
                rows[y].resize(x, ' ');
                rows[y].append(symbols, first, surface.faceWidth());
            }
        }
    }
    return rows;
}

} // namespace coil
