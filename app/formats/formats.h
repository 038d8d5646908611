#pragma once

#include "app/storage/output_file.h"
#include "core/base/refusal.h"
#include "core/level/level.h"

#include <functional>
#include <optional>

// Levels to and from files, in the format that a file's name ends in. All throw Refusal.

namespace coil {

inline constexpr Setting kCellSize{.name = "cell-size",
                                   .unit = "pixels",
                                   .min = 1,
                                   .max = 256,
                                   .standard = 1,
                                   .help = "The side of one cell."};
inline constexpr Setting kThreshold{.name = "threshold",
                                    .unit = "%",
                                    .min = 1,
                                    .max = 100,
                                    .standard = 50,
                                    .help = "A cell that is less bright than this is a wall."};

struct ImportOptions {
    /// For Tiled maps: names of layers, types of tiles, or tiles as `ID`, `FIRST-LAST` or `TILESET:ID`.
    std::vector<std::string> walls;
    /// Replaces the shape that the file has or implies. A cube needs a map in the form of its net.
    std::optional<Shape> shape;
    /// Replaces the file's mode, or else Classic. What the level then lacks is added from the seed.
    std::optional<std::string> mode;
    std::uint64_t seed = 1;
    // For pictures.
    int cellSize = kCellSize.standard;
    int threshold = kThreshold.standard;
};

struct Imported {
    Level level;
    std::vector<std::string> ignored; ///< A line for each kind of thing in the file that the level lacks.
    std::vector<std::string> changes; ///< What was done to make it playable, as "added a start at [3, 4]".
    std::string text;                 ///< Of a `.coil` file, with its comments. Otherwise empty.
};

/// A Tiled map has tiles, but nothing says which of them are walls.
class WallsUnknown : public Refusal {
public:
    WallsUnknown(const std::string& message, std::vector<std::string> choices)
        : Refusal(message), m_choices(std::move(choices)) {}

    /// The layers and types of tile that ImportOptions::walls could name.
    const std::vector<std::string>& choices() const { return m_choices; }

private:
    std::vector<std::string> m_choices;
};

inline constexpr std::array<std::string_view, 7> kImportSuffixes{"coil", "tmx", "tmj", "json",
                                                                 "gnl",  "map", "png"};
inline constexpr std::array<std::string_view, 3> kExportSuffixes{"coil", "tmx", "tmj"};

/// In lower case, without the dot.
std::string suffixOf(const std::string& path);
bool isTiledMap(const std::string& path);

/// Gives the bytes at a path: the level's own, and those of the tilesets and templates that it refers to.
using FileReader = std::function<std::string(const std::string& path)>;
/// The usual one.
std::string readOrdinaryFile(const std::string& path);

/// Also takes the name of a built-in level.
Imported importLevel(const std::string& path, const ImportOptions& options = {});
Imported importLevel(const std::string& path, const ImportOptions& options, const FileReader& read);

/// For exportLevel(). `source` is the file that the level comes from, which only a `.coil` file may replace.
OutputFile openLevelOutput(const std::string& path, const std::string& source = {});
/// A `.coil` file keeps the comments and layout of `text`, as Imported has it. A Tiled map gets its tileset's
/// picture, `coil-tiles.png`, unless there is one. If it replaces a map that is not just as Coil exported it,
/// a copy is kept, and the result is a message that says what is lost. Otherwise that is empty.
std::string exportLevel(const Level& level, OutputFile& file, std::string_view text = {});
std::string exportLevel(const Level& level, const std::string& path, std::string_view text = {});

} // namespace coil
