#include "app/desktop/editor/tools/saved_stamps.h"

#include "app/desktop/editor/canvas/image_url.h"
#include "app/desktop/forms/words.h"
#include "app/storage/file_name.h"
#include "app/storage/folders.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "core/level/level_file.h"
#include "core/look/tiles.h"

#include <QDir>

namespace coil {
namespace {

QImage imageOf(const CopiedArea& copied) {
    const Level& level = copied.content;
    QImage image(level.surface.mapWidth(), level.surface.mapHeight(), QImage::Format_ARGB32);
    const auto set = [&](Cell cell, Rgb colour) {
        const MapPoint point = level.surface.mapPoint(cell);
        image.setPixel(point.x, point.y,
                       qRgba(colour.red, colour.green, colour.blue, copied.isBlank[cell] ? 0 : 255));
    };
    for (Cell cell = 0; const Tile tile : level.tiles)
        set(cell++, lookOf(tile).colour != Rgb{} ? lookOf(tile).colour
                    : isRaised(tile)             ? Rgb{190, 196, 210}
                                                 : Rgb{44, 54, 82});
    for (const Piece piece : piecesOf(level))
        if (takesRoom(piece))
            set(cellOf(level, piece), {255, 176, 32});
    return image;
}

QString freeStampPath(const QString& name) {
    return freePath(folders::stamps() + '/' + fileNameFor(name), ".coil");
}

} // namespace

void SavedStamps::saveSelection() {
    const std::optional<Area> area = m_selection.area();
    if (!area)
        return;
    change([copied = copyArea(m_document.level(), *area)] {
        QDir().mkpath(folders::stamps());
        writeFile(freeStampPath("Stamp").toStdString(), textOf(copied), FileKind::Level);
    });
}

void SavedStamps::use(int row) {
    m_tools.setTool(Toolbox::Tool::Select);
    m_selection.stamp(*m_rows.rows().at(row).area, m_tools.cursor());
}

void SavedStamps::rename(int row, const QString& name) {
    const SavedStamp& stamp = m_rows.rows().at(row);
    if (fileNameFor(name) != fileNameFor(stamp.name))
        change([path = stamp.path, name] {
            if (QFile file(path); !file.rename(freeStampPath(name)))
                throw Refusal(tr("%1 cannot be renamed: %2").arg(path, file.errorString()).toStdString());
        });
}

void SavedStamps::trash(int row) {
    change(std::bind_front(trashFile, m_rows.rows().at(row).path));
}

void SavedStamps::change(std::function<void()> work) {
    m_worker.post(std::move(work),
                  [this](const QString& cause) { m_document.notify({cause.toStdString()}); });
    m_worker.post([this] {
        std::vector<SavedStamp> stamps;
        std::vector<std::string> refusals;
        for (const QFileInfo& file :
             QDir(folders::stamps()).entryInfoList({"*.coil"}, QDir::Files, QDir::Time)) {
            try {
                const auto area = std::make_shared<const CopiedArea>(
                    parseCopiedArea(readFile(file.filePath(), "the stamp", kMaxLevelMegabytes)));
                stamps.push_back({shownName(file.completeBaseName().toStdString()),
                                  urlOfImage(imageOf(*area)), file.filePath(), area});
            } catch (const Refusal& refusal) {
                refusals.push_back(file.filePath().toStdString() + ": " + refusal.what());
            }
        }
        m_worker.report([this, stamps, refusals] {
            m_rows.setRows(stamps);
            m_document.notify(refusals);
        });
    });
}

} // namespace coil
