#include "app/desktop/editor/forms/import_form.h"

#include "app/desktop/editor/files/level_files.h"
#include "app/desktop/forms/words.h"
#include "core/modes/modes.h"

#include <QFileInfo>

namespace coil {
namespace {

QImage wallsOf(const Level& level) {
    QImage image(level.surface.mapWidth(), level.surface.mapHeight(), QImage::Format_Indexed8);
    image.setColorTable({qRgba(0, 0, 0, 0), qRgb(235, 0, 160)});
    image.fill(0);
    for (Cell cell = 0; const Tile tile : level.tiles) {
        const MapPoint point = level.surface.mapPoint(cell++);
        image.scanLine(point.y)[point.x] = isWalkable(tile) ? 0 : 1;
    }
    return image;
}

} // namespace

ImportForm::ImportForm(LevelDocument& document, LevelFiles& files, const QString& path)
    : PreviewForm(document, tr("Import %1").arg(QFileInfo(path).fileName()), tr("Import")),
      m_files(files),
      m_path(path.toStdString()) {
    reread();
    if (!isTiledMap(m_path))
        return;
    m_painter.start([this, file = m_path](const std::stop_token& stop, const Worker::Report& report) {
        try {
            report([this, pictures = previewOf(tiled::readArtwork(file, readOrdinaryFile), stop)] {
                m_tiled = pictures;
                listTiles();
                Q_EMIT artworkRead();
                preview();
            });
        } catch (const Refusal&) { // The import says why.
            return;
        }
    });
}

ImportForm::Reading ImportForm::read(const std::string& path, const ImportOptions& options) try {
    Imported imported = importLevel(path, options);
    const QUrl walls = isTiledMap(path) ? urlOfImage(wallsOf(imported.level)) : QUrl();
    return {.imported = std::move(imported), .wallsPicture = walls};
} catch (const WallsUnknown& unknown) {
    return {.refusal =
                ImportForm::tr("Nothing in the file says which tiles are walls. Click them.").toStdString(),
            .choices = shownLines(unknown.choices())};
} catch (const Refusal& refusal) {
    return {.refusal = refusal.what()};
}

void ImportForm::reread() {
    m_options.walls.clear();
    for (const QString& wall : m_chosen + m_typed.split(',', Qt::SkipEmptyParts))
        m_options.walls.push_back(wall.toStdString());
    m_options.shape = m_shape > 0 ? std::optional(static_cast<Shape>(m_shape - 1)) : std::nullopt;
    m_options.mode = m_mode > 0 ? std::optional(std::string(modes()[m_mode - 1].name)) : std::nullopt;
    m_reading.reset();
    m_reader.start([this, path = m_path, options = m_options](const std::stop_token& /*stop*/,
                                                              const Worker::Report& report) {
        report([this, reading = read(path, options)] {
            m_reading = reading;
            m_choices = reading.choices.value_or(m_choices);
            m_wallsPicture = reading.wallsPicture;
            preview();
        });
    });
    preview();
}

std::function<void(int)> ImportForm::option(int& member) {
    return [this, &member](int value) {
        member = value;
        reread();
    };
}

void ImportForm::toggle(const QString& wall) {
    if (m_chosen.removeAll(wall) == 0)
        m_chosen.append(wall);
    listTiles();
    reread();
}

void ImportForm::toggleTile(int tile) {
    toggle(m_tiled.tiles.at(tile).name);
}

void ImportForm::toggleTileAt(int x, int y) {
    if (!QRect({0, 0}, cells()).contains(x, y))
        return;
    if (const int tile = m_tiled.topmost[y * cells().width() + x]; tile >= 0)
        toggleTile(tile);
}

void ImportForm::listTiles() {
    std::vector<ImportedTile> rows;
    rows.reserve(m_tiled.tiles.size());
    for (const TiledPreview::Tile& tile : m_tiled.tiles)
        rows.push_back({tile.name, tile.picture, m_chosen.contains(tile.name)});
    m_tiles.setRows(rows);
}

void ImportForm::addLines() {
    const QStringList asItIs{tr("As in the file")};
    addChoice(tr("Surface"), asItIs + shapeTitles(), m_shape, option(m_shape));
    addChoice(tr("Mode"), asItIs + shownNames(modes()), m_mode, option(m_mode));
    if (isTiledMap(m_path)) {
        addWallLines();
    } else if (suffixOf(m_path) == "png") {
        FormModel::addNumber(kCellSize, m_options.cellSize, option(m_options.cellSize));
        FormModel::addNumber(kThreshold, m_options.threshold, option(m_options.threshold));
    }
}

void ImportForm::addWallLines() {
    if (!m_tiled.tiles.empty())
        addChoice(tr("Show"), {tr("The level"), tr("Tiled's tiles")}, m_showsTiles ? 1 : 0,
                  into(m_showsTiles));
    addHeading(tr("Walls"), tr("Click tiles to make them walls, or choose whole layers and types."));
    for (const QString& choice : std::as_const(m_choices))
        addFlag(choice, m_chosen.contains(choice), [this, choice](bool /*isOn*/) { toggle(choice); });
    addEntry(tr("More walls"), m_typed, [this](const std::string& text) {
        m_typed = shownText(text);
        reread();
    }).help = tr("Separated by commas: a layer, a type, ID, FIRST-LAST or TILESET:ID.");
}

QStringList ImportForm::apply(Level& level) {
    if (!m_reading)
        throw Refusal(tr("Reading the file…").toStdString());
    if (!m_reading->imported)
        throw Refusal(m_reading->refusal);
    const Imported& imported = *m_reading->imported;
    level = imported.level;
    return (imported.ignored.empty() ? QStringList{tr("Nothing was ignored.")}
                                     : listed(tr("Ignored:"), imported.ignored)) +
           listed(tr("To make it playable:"), imported.changes);
}

void ImportForm::commit() {
    m_files.begin(document().level());
    document().setModified(true);
}

} // namespace coil
