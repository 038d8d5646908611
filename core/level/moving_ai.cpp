#include "core/level/moving_ai.h"

#include "core/base/text_lines.h"
#include "core/level/file_head.h"
#include "core/level/start_sites.h"
#include "core/level/surface_text.h"

namespace coil {
namespace {

constexpr std::string_view kFloor = ".GS";      // ground, ground, swamp
constexpr std::string_view kLegend = ".GS@OTW"; // and out of bounds, out of bounds, trees, water

Surface readHeader(TextLines& lines) {
    std::optional<int> width;
    std::optional<int> height;
    for (std::string_view line = lines.next(); canonicalName(line) != "map"; line = lines.next()) {
        const std::string key = canonicalName(takeWord(line));
        if (key == "width" || key == "height") {
            std::optional<int>& side = key == "width" ? width : height;
            side = parseInteger<int>(line);
            if (!side)
                lines.place().refuse("the " + key + " must be a whole number, not " + inQuotes(line));
        } else if (key != "type") {
            lines.place().refuse("a Moving AI map begins with the lines type, height, width and map, but " +
                                 (key.empty() ? "this file ends first" : "here is " + inQuotes(key)));
        } else if (canonicalName(line) != "octile") {
            lines.place().refuse("the type " + inQuotes(line) +
                                 " is not read; Coil reads Moving AI maps of the type \"octile\"");
        }
    }
    if (!width || !height)
        lines.place().refuse(std::string("the map's ") + (width ? "height" : "width") + " is not given");
    return lines.place().prefixRefusals([&] { return checkedSurface(Shape::Plane, *width, *height); });
}

void addRow(Level& level, std::string_view row, const SourcePlace& place) {
    if (const std::size_t at = row.find_first_not_of(kLegend); at != std::string_view::npos)
        place.refuse(inQuotes(row.substr(at, row.find_first_of(kLegend, at) - at)) + " in column " +
                     std::to_string(at + 1) +
                     " has no meaning in a Moving AI map; . G and S are floor, and @ O T and W are walls");
    if (std::ssize(row) != level.surface.faceWidth())
        place.refuse("this row has " + std::to_string(row.size()) + " cells, but the width is " +
                     std::to_string(level.surface.faceWidth()));
    for (const char character : row)
        level.tiles.push_back(kFloor.find(character) == std::string_view::npos ? Tile::Wall : Tile::Floor);
}

} // namespace

LevelFile parseMovingAiMap(std::string_view text, const std::string& file) {
    TextLines lines(text, file);
    Level level{.name = titleOfFile(file), .surface = readHeader(lines)};
    const SourcePlace firstRow = lines.place().below(1);
    const std::string height = std::to_string(level.surface.faceHeight());
    for (int y = 0; y < level.surface.faceHeight(); ++y) {
        const std::string_view row = lines.next();
        if (row.empty())
            lines.place().refuse("the map ends after " + std::to_string(y) + " rows, but its height is " +
                                 height);
        addRow(level, row, lines.place());
    }
    if (!lines.next().empty())
        lines.place().refuse("the map goes on here, but its height is " + height);

    if (!addStart(level))
        firstRow.refuse("the map has no floor");
    return {.layout = std::move(level), .firstRow = firstRow, .mode = {"mode", kStandardMode, firstRow}};
}

} // namespace coil
