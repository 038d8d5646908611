#pragma once

#include "app/base/worker.h"
#include "app/desktop/editor/canvas/image_url.h"
#include "app/desktop/editor/forms/preview_form.h"
#include "app/desktop/editor/forms/tiled_preview.h"

namespace coil {

class LevelFiles;

struct ImportedTile {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QUrl picture READ pictureUrl)
    Q_PROPERTY(bool isWall MEMBER isWall)

public:
    QString name;
    QImage picture;
    bool isWall = false;

    QUrl pictureUrl() const { return urlOfImage(picture); }
    bool operator==(const ImportedTile&) const = default;
};

/// Asks how a file of another format is to become a level. The file is read on another thread.
class ImportForm : public coil::PreviewForm { // qmllint needs the full name
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Forms come from the editor")
    /// A Tiled map is shown in its own art, in place of the level that it gives.
    Q_PROPERTY(bool showsTiles READ showsTiles NOTIFY previewed)
    Q_PROPERTY(QSize cells READ cells NOTIFY artworkRead)
    Q_PROPERTY(QUrl mapPicture READ mapPicture NOTIFY artworkRead)
    /// A pixel for each cell, which is opaque where it would be a wall.
    Q_PROPERTY(QUrl wallsPicture MEMBER m_wallsPicture NOTIFY previewed)
    Q_PROPERTY(QAbstractItemModel* tiles READ tiles CONSTANT)

public:
    ImportForm(LevelDocument& document, LevelFiles& files, const QString& path);

    bool showsTiles() const { return m_showsTiles && !m_tiled.tiles.empty(); }
    QSize cells() const { return m_tiled.cells; }
    QUrl mapPicture() const { return m_tiled.map; }
    RowsModel<ImportedTile>* tiles() { return &m_tiles; }

    /// Makes a tile a wall, or takes that back.
    Q_INVOKABLE void toggleTile(int tile);
    /// The same for the tile that shows on a cell of the map.
    Q_INVOKABLE void toggleTileAt(int x, int y);

Q_SIGNALS:
    void artworkRead();

private:
    /// What a reading of the file has come to.
    struct Reading {
        std::optional<Imported> imported;
        std::string refusal;
        std::optional<QStringList> choices;
        QUrl wallsPicture;
    };

    static Reading read(const std::string& path, const ImportOptions& options);
    void addLines() override;
    void addWallLines();
    QStringList apply(Level& level) override;
    void commit() override;
    void toggle(const QString& wall);
    void listTiles();
    /// Makes a line's handler, which stores a number and reads the file again.
    std::function<void(int)> option(int& member);
    void reread();

    LevelFiles& m_files;
    std::string m_path;
    ImportOptions m_options;
    // Each is an index plus one, or 0 for the file's.
    int m_shape = 0;
    int m_mode = 0;
    QStringList m_choices; ///< Layers and types, once the walls have been asked for.
    QStringList m_chosen;
    QString m_typed;
    std::optional<Reading> m_reading; ///< Empty while it is under way.

    TiledPreview m_tiled;
    bool m_showsTiles = true;
    QUrl m_wallsPicture;
    RowsModel<ImportedTile> m_tiles;
    Worker m_painter;
    Worker m_reader;
};

} // namespace coil
