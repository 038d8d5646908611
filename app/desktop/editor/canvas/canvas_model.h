#pragma once

#include "app/desktop/editor/canvas/grid_lines.h"
#include "app/desktop/editor/canvas/level_picture.h"
#include "app/desktop/editor/canvas/markers.h"
#include "app/desktop/editor/canvas/pointer.h"
#include "app/desktop/editor/canvas/wall_sketch.h"
#include "app/desktop/editor/level_document.h"
#include "app/desktop/frame_clock.h"
#include "app/desktop/render/cells/shading.h"
#include "app/desktop/render/view/viewpoint.h"
#include "app/desktop/rows_model.h"

namespace coil {

/// The name of a face of the cube, and where it stands in the view of the net.
struct FaceLabel {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QPointF corner MEMBER corner)

public:
    QString name;
    QPointF corner;

    bool operator==(const FaceLabel&) const = default;
};

/// The document in the game's own art, with the editor's marks on it, and the view that shows it.
/// It draws at most once a frame, and only when something has changed.
class CanvasModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(coil::Picture* picture READ picture CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* shading READ shading CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* walls READ walls CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* grid READ grid CONSTANT)
    Q_PROPERTY(bool shaded MEMBER m_isShaded NOTIFY shadedChanged)
    /// A cube is folded, and a flat map lies tilted as a slab.
    Q_PROPERTY(bool in3d MEMBER m_in3d NOTIFY viewChanged)
    Q_PROPERTY(bool tilts MEMBER m_tilts NOTIFY viewChanged)
    Q_PROPERTY(bool showsGrid MEMBER m_showsGrid NOTIFY viewChanged)
    /// Darkness, with lamps on the starts and under the pointer, and all that monsters see from their posts.
    Q_PROPERTY(bool showsSight MEMBER m_showsSight NOTIFY viewChanged)
    Q_PROPERTY(bool hasSight READ hasSight NOTIFY levelChanged)
    Q_PROPERTY(QAbstractItemModel* faceLabels READ faceLabels CONSTANT)

public:
    CanvasModel(const LevelDocument& document, FrameClock& clock);

    /// Its scene() is the level as it is being painted, whenever it has emitted drawn(). But while
    /// isSketched(), only walls() has the level's tiles.
    Picture* picture() { return &m_levelPicture.picture(); }
    QQuick3DTextureData* shading() { return &m_shading; }
    QQuick3DTextureData* walls() { return &m_walls; }
    QQuick3DGeometry* grid() { return &m_grid; }
    RowsModel<FaceLabel>* faceLabels() { return &m_faceLabels; }
    bool hasSight() const;
    bool isSketched() const { return m_view && m_view->isDistant() && !m_isOnLeds; }
    /// LEDs may show the picture, so it needs all its tiles however far away the view is.
    void setOnLeds(bool isOn);
    Symmetry symmetry() const { return m_symmetry; }
    bool isFolded() const { return isCube() ? m_in3d : m_tilts; }

    /// Whatever is changed here shows in the next frame.
    CanvasMarkers& markers();
    void setSelection(std::optional<Area> area);
    /// As a HeatMap glows. It shows only while the level has as many cells.
    void setHeat(std::vector<std::uint8_t> warmth);
    /// Its axes are drawn.
    void setSymmetry(Symmetry symmetry);
    /// For the preview of darkness. It may be kNoCell.
    void setLamp(Cell cell);
    void setSearch(std::optional<SearchTrace> trace);

    // The rest needs a view. Pixels count from its top left.
    Q_INVOKABLE void attach(coil::Viewpoint* view);
    Pointer pointerAt(QPointF pixel) const;
    QPointF pixelOf(Cell cell) const;
    /// The heading on a cell's face that looks like a direction on screen.
    Heading headingAt(Cell cell, Heading onScreen) const;
    /// On a flat map, what lies under the pixel stays there.
    Q_INVOKABLE void zoom(float factor, QPointF pixel);
    /// Moves the map, or turns the cube.
    Q_INVOKABLE void pan(QVector2D pixels);
    /// Shows all of the level.
    Q_INVOKABLE void fit();
    /// Brings a cell into view, large enough to see.
    void reveal(Cell cell);

Q_SIGNALS:
    void shadedChanged();
    void viewChanged();
    void levelChanged();

private:
    bool isCube() const { return m_document.level().surface.shape() == Shape::Cube; }
    void invalidate();
    void draw(float elapsed);
    void updateShading();
    void showLevel();
    void followView();
    void labelFaces();
    /// In cells from the flat map's top left.
    QPointF mapPositionAt(QPointF pixel) const;

    const LevelDocument& m_document;
    FrameClock& m_clock;
    LevelPicture m_levelPicture;
    QPointer<Viewpoint> m_view;
    GridLines m_grid;
    WallSketch m_walls; ///< While the view is distant.
    RowsModel<FaceLabel> m_faceLabels;
    bool m_in3d = true;
    bool m_tilts = false;
    bool m_showsGrid = true;
    bool m_showsSight = false;
    bool m_isOnLeds = false;
    Symmetry m_symmetry = Symmetry::None;
    Cell m_lamp = kNoCell;
    float m_cellPixels = 1;

    CanvasMarkers m_markers;
    std::optional<SearchTrace> m_search;
    Shading::Layers m_layers;
    Shading m_shading;
    bool m_isShaded = false;

    bool m_isStale = true;
    bool m_isLevelStale = true;
    bool m_areWallsStale = true;
    bool m_lacksTiles = false; ///< The picture's are out of date, since it was sketched.
    bool m_isShadingStale = true;
    bool m_isSightStale = false;
};

} // namespace coil
