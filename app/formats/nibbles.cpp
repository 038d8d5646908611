#include "app/formats/nibbles.h"

#include "core/base/text_lines.h"
#include "core/edit/pieces.h"
#include "core/edit/shapes.h"
#include "core/level/surface_text.h"

#include <QString>

namespace coil {
namespace {

// Levels from before Nibbles 3.38 are drawn in the letters a to p.
constexpr QStringView kFloor = u".+a";
constexpr QStringView kStarts = u"▶▼◀▲ponm"; // twice in the order of Heading

bool isWall(QChar sign) {
    return (sign >= u'─' && sign <= u'╿') || (sign >= u'b' && sign <= u'l');
}
bool isEntry(QChar sign) {
    return sign >= u'Q' && sign <= u'Z';
}
bool isExit(QChar sign) {
    return sign >= u'r' && sign <= u'z';
}

struct Row {
    QString signs;
    SourcePlace place;
};

std::vector<Row> splitRows(std::string_view text, const std::string& file) {
    TextLines lines(text, file);
    std::vector<Row> rows;
    for (std::string_view line = lines.next(); !line.empty(); line = lines.next()) {
        rows.push_back({QString::fromUtf8(QByteArrayView(line)), lines.place()});
        if (rows.back().signs.contains(QChar::ReplacementCharacter))
            lines.place().refuse(kNotUtf8);
        if (std::ssize(rows) > kMaxFlatSide)
            lines.place().refuse("the map has more than " + std::to_string(kMaxFlatSide) + " rows");
    }
    if (rows.empty())
        SourcePlace{file}.refuse("the map is empty");
    return rows;
}

/// A letter marks the bottom right of a square of four cells.
std::vector<Cell> squareAt(const Surface& surface, Cell letter) {
    return rectangleCells(surface, {letter, {-1, -1}, {}}, Fill::Solid);
}

/// Each cell leads to the opposite corner of the other square, so that the next step leaves that square.
void joinSquares(Level& level, Cell entry, Cell exit, bool isOneWay) {
    const std::vector<Cell> from = squareAt(level.surface, entry);
    const std::vector<Cell> to = squareAt(level.surface, exit);
    for (std::size_t corner = 0; corner < from.size(); ++corner)
        placeWarp(level, {from[corner], to[to.size() - 1 - corner], isOneWay});
}

using Letters = std::map<QChar, std::vector<Cell>>;

bool isBareSquare(const Level& level, Cell letter) {
    return std::ranges::all_of(squareAt(level.surface, letter), [&level](Cell cell) {
        return level.tiles[cell] == Tile::Floor && piecesAt(level, cell).empty();
    });
}

void addWarps(Imported& imported, Letters letters) {
    Level& level = imported.level;
    for (QChar letter = u'Q'; isEntry(letter); ++letter.unicode()) {
        std::vector<Cell> ends = letters[letter];
        const bool isOneWay = ends.size() == 1;
        std::ranges::copy(letters[letter.toLower()], std::back_inserter(ends));
        if (ends.empty())
            continue;
        const std::string what = "the warp " + QString(letter).toStdString() + ": ";
        if (letter == u'Q')
            imported.ignored.push_back(what + "it leads to a random place");
        else if (ends.size() != 2 || letters[letter].empty())
            imported.ignored.push_back(what + "it needs two entries, or an entry and an exit");
        else if (!isBareSquare(level, ends[0]) || !isBareSquare(level, ends[1]))
            imported.ignored.push_back(what + "each end needs 2×2 cells of bare floor");
        else {
            joinSquares(level, ends[0], ends[1], isOneWay);
            if (isOneWay)
                imported.changes.push_back(what + "its exit has become 2×2 cells");
        }
    }
}

void readRow(Level& level, const Row& row, Letters& letters) {
    if (row.signs.size() != level.surface.faceWidth())
        row.place.refuse("this row has " + std::to_string(row.signs.size()) + " cells, but the first has " +
                         std::to_string(level.surface.faceWidth()));
    for (const QChar sign : row.signs) {
        const auto cell = static_cast<Cell>(level.tiles.size());
        level.tiles.push_back(isWall(sign) ? Tile::Wall : Tile::Floor);
        if (kStarts.contains(sign))
            level.starts.push_back({cell, kHeadings[kStarts.indexOf(sign) % kHeadings.size()]});
        else if (isEntry(sign) || isExit(sign))
            letters[sign].push_back(cell);
        else if (!isWall(sign) && !kFloor.contains(sign))
            row.place.refuse(inQuotes(QString(sign).toStdString()) + " in column " +
                             std::to_string(level.surface.locate(cell).x + 1) +
                             " has no meaning in a Nibbles level");
    }
    if (std::ssize(level.starts) > kMaxSeats)
        row.place.refuse("the map has more than " + std::to_string(kMaxSeats) + " starts");
}

} // namespace

Imported readNibbles(std::string_view text, const std::string& file) {
    const std::vector<Row> rows = splitRows(text, file);
    Imported imported;
    imported.level.surface = rows.front().place.prefixRefusals([&rows] {
        return checkedSurface(Shape::Torus, static_cast<int>(rows.front().signs.size()),
                              static_cast<int>(rows.size()));
    });
    Letters letters;
    for (const Row& row : rows)
        readRow(imported.level, row, letters);
    addWarps(imported, std::move(letters));
    return imported;
}

} // namespace coil
