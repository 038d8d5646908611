#include "app/formats/formats.h"

#include "app/formats/nibbles.h"
#include "app/formats/tiled/authorship.h"
#include "app/formats/tiled/export.h"
#include "app/formats/tiled/import.h"
#include "app/formats/tiled/tiles_picture.h"
#include "app/formats/wall_picture.h"
#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/base/wording.h"
#include "core/edit/amend_level_text.h"
#include "core/edit/resize.h"
#include "core/edit/rule_edits.h"
#include "core/level/file_head.h"
#include "core/level/moving_ai.h"
#include "core/level/start_sites.h"
#include "core/modes/configure.h"

#include <QFileInfo>

#include <filesystem>

namespace coil {
namespace {

QFileInfo infoOf(const std::string& path) {
    return QFileInfo(QString::fromStdString(path));
}

Imported readFormat(const std::string& path, const ImportOptions& options, const FileReader& read) {
    const std::string suffix = suffixOf(path);
    if (suffix != "png" &&
        (options.cellSize != kCellSize.standard || options.threshold != kThreshold.standard))
        throw Refusal(path + ": only a picture has a cell size and a threshold");
    if (isTiledMap(path))
        return tiled::importMap(path, options, read);
    if (!options.walls.empty())
        throw Refusal(path + ": only a Tiled map needs to be told its walls");
    if (suffix == "gnl")
        return readNibbles(read(path), path);
    if (suffix == "png")
        return {readWallPicture(read(path), path, options.cellSize, options.threshold)};
    if (suffix == "map") {
        Level level = parseMovingAiMap(read(path), path).layout;
        level.starts.clear(); // The file has none, and makePlayable() says so.
        return {std::move(level)};
    }
    if (suffix != "coil" && !suffix.empty())
        throw Refusal(path + ": the name of a level's file must end in " + alternatives(kImportSuffixes));
    std::string text = read(path);
    return {.level = readLevel(text, path), .text = std::move(text)};
}

void makePlayable(Imported& imported, const ImportOptions& options) {
    Level& level = imported.level;
    if (options.shape)
        std::ranges::move(reshape(level, *options.shape), std::back_inserter(imported.ignored));
    if (imported.text.empty() && level.isDrawn && level.starts.empty()) {
        if (!addStart(level))
            throw Refusal("the map has no floor");
        imported.changes.push_back("added a start at " +
                                   textOf(level.surface.mapPoint(level.starts[0].cell)));
    }
    if (options.mode)
        std::ranges::move(switchMode(level, *options.mode, options.seed),
                          std::back_inserter(imported.changes));
}

/// Copies a map that holds more than an export, and returns what the user must be told.
std::string keepForeignMap(const std::string& path) {
    const std::string map = infoOf(path).size() > 0 ? readOrdinaryFile(path) : "";
    if (map.empty() || tiled::hasValidChecksum(map))
        return {};
    return path + ": this map was made or changed outside Coil, and the export replaces " +
           tiled::describeContents(map) + "; a copy is kept as " +
           keepCopy(QString::fromStdString(path)).toStdString();
}

} // namespace

/// A map may name any path as its tileset, and a pipe or a device could keep us waiting for ever.
std::string readOrdinaryFile(const std::string& path) {
    const QFileInfo file = infoOf(path);
    if (file.exists() && !file.isFile())
        throw Refusal(path + ": this is not an ordinary file");
    return readFile(file.absoluteFilePath(), path, kMaxLevelMegabytes);
}

std::string suffixOf(const std::string& path) {
    return infoOf(path).suffix().toLower().toStdString();
}

bool isTiledMap(const std::string& path) {
    const std::string suffix = suffixOf(path);
    return suffix == "tmx" || suffix == "tmj" || suffix == "json";
}

Imported importLevel(const std::string& path, const ImportOptions& options) {
    return importLevel(path, options, suffixOf(path).empty() ? openLevelText : readOrdinaryFile);
}

Imported importLevel(const std::string& path, const ImportOptions& options, const FileReader& read) {
    Imported imported = readFormat(path, options, read);
    if (imported.level.name.empty())
        imported.level.name = titleOfFile(path);
    if (imported.level.mode.empty())
        imported.level.mode = kStandardMode;
    prefixRefusals(path, [&] { makePlayable(imported, options); });
    return imported;
}

OutputFile openLevelOutput(const std::string& path, const std::string& source) {
    const std::string suffix = suffixOf(path);
    if (std::ranges::count(kExportSuffixes, suffix) == 0)
        throw Refusal(path + ": a level can be written only as " + alternatives(kExportSuffixes));
    if (suffix == "coil") // It may replace itself, and any other source is of another kind.
        return {QString::fromStdString(path), FileKind::Level};
    return {QString::fromStdString(path), FileKind::TiledMap, {QString::fromStdString(source)}};
}

std::string exportLevel(const Level& level, OutputFile& file, std::string_view text) {
    const std::string path = file.path().toStdString();
    const std::string suffix = suffixOf(path);
    std::string loss;
    if (suffix == "coil") {
        file.write(amendLevelText(text, path, level));
    } else {
        file.write(tiled::withChecksum(suffix == "tmx" ? tiled::tmxOf(level) : tiled::tmjOf(level)));
        loss = keepForeignMap(path);
        const std::string picture = std::filesystem::path(path).replace_filename(tiled::kTilesPicture);
        if (!infoOf(picture).exists())
            writeFile(picture, tiled::tilesPicture(), FileKind::Png);
    }
    file.commit();
    return loss;
}

std::string exportLevel(const Level& level, const std::string& path, std::string_view text) {
    OutputFile file = openLevelOutput(path);
    return exportLevel(level, file, text);
}

} // namespace coil
