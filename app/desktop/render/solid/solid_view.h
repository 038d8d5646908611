#pragma once

#include "app/desktop/render/picture.h"
#include "app/desktop/render/solid/scenery.h"
#include "app/desktop/render/solid/sprite_builder.h"
#include "app/desktop/settings/preferences.h"

#include <QQuickWindow>

namespace coil {

/// The solid things of one view, and how much of them it shows. As detail falls to flat art they sink into
/// the floor and fade, while that art appears beneath them.
class SolidView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each Viewpoint has one")
    Q_PROPERTY(coil::Preferences::Quality quality MEMBER m_quality NOTIFY optionsChanged)
    /// The one whose frames are timed.
    Q_PROPERTY(QQuickWindow* window MEMBER m_window WRITE setWindow NOTIFY optionsChanged)
    Q_PROPERTY(QColor backdrop MEMBER m_backdrop NOTIFY optionsChanged)

    Q_PROPERTY(float rise READ rise NOTIFY changed)
    Q_PROPERTY(float relief READ relief NOTIFY changed)
    Q_PROPERTY(float halo READ halo NOTIFY changed)
    Q_PROPERTY(bool multisampled READ isMultisampled NOTIFY changed)
    Q_PROPERTY(QVector3D skyColour READ skyColour NOTIFY changed)
    Q_PROPERTY(QVector3D edgeColour READ edgeColour NOTIFY changed)
    Q_PROPERTY(QVector3D slabColour READ slabColour NOTIFY changed)
    Q_PROPERTY(float glow READ glow NOTIFY changed)
    Q_PROPERTY(QQuick3DGeometry* walls READ walls CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* figures READ figures CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* sprites READ sprites CONSTANT)

public:
    /// What it is to show in one frame.
    struct Subject {
        Picture& picture;
        SurfaceLayout& layout; ///< It gets its bevel here.
        const Camera& camera;
        Atlas& atlas;
        QSizeF size;
        float pixelRatio = 1;
        int seat = kNoSeat;
        bool isWanted = false; ///< The view is in 3D, and shows no diagram such as LED dots.
    };

    void setWindow(QQuickWindow* window);
    /// The next update() is of another scene or camera, and fades nothing.
    void reset();
    void update(const Subject& subject, float elapsed);

    /// From 0 for flat art alone to 1 for solids alone.
    float rise() const { return m_rise; }
    /// What all heights are multiplied by. It falls where the eye is so low that they would hide the cell
    /// ahead of a head.
    float relief() const { return m_relief * m_rise; }
    /// The strength of the glow round a cube or a doughnut.
    float halo() const { return m_isWanted ? m_rise : 1; }
    bool isMoving() const { return m_isMoving; }
    bool isMultisampled() const { return m_isMultisampled; }
    QVector3D skyColour() const { return coatOf(sceneryOf(m_theme).sky).toVector3D(); }
    QVector3D edgeColour() const { return coatOf(sceneryOf(m_theme).edge).toVector3D(); }
    QVector3D slabColour() const { return coatOf(sceneryOf(m_theme).slab).toVector3D(); }
    float glow() const { return sceneryOf(m_theme).glow; }
    int triangleCount() const { return m_rise > 0 ? m_walls.triangleCount() + m_figures.triangleCount() : 0; }

    SolidMesh* walls() { return &m_walls; }
    SolidMesh* figures() { return &m_figures; }
    Mesh* sprites() { return &m_sprites; }

Q_SIGNALS:
    void optionsChanged();
    void changed();

private:
    /// A square of cells in one repeat of the map.
    struct WallChunk {
        int repeat = 0;
        int face = 0;
        int top = 0;
        int left = 0;

        auto operator<=>(const WallChunk&) const = default;
    };
    /// What the walls were built from.
    struct WallSource {
        std::vector<SurfaceLayout> repeats;
        int tilesRevision = 0;
        int atlasEdition = 0;
        bool isDark = false;

        bool operator==(const WallSource&) const = default;
    };

    Detail::Level mostDetail() const;
    void timeFrame();
    void findGuardedSpots(const Subject& subject);
    float wantedRelief(const Subject& subject) const;
    void build(const Subject& subject, Detail::Level level);
    void buildWalls(const Subject& subject, std::vector<SurfaceLayout> repeats);

    Preferences::Quality m_quality = Preferences::Quality::Automatic;
    QQuickWindow* m_window = nullptr;
    QColor m_backdrop;

    Detail m_detail;
    std::optional<FrameBudget> m_budget; ///< From the first frame on.
    QElapsedTimer m_frameTime;           ///< Valid while a frame that counts is under way.
    Theme m_theme = Theme::Lawn;
    bool m_isNew = true;
    bool m_isWanted = false;
    bool m_isMoving = false;
    bool m_isMultisampled = false;
    float m_rise = 0;
    float m_relief = 1;
    std::vector<Spot> m_guarded; ///< The cells ahead of the heads that this view is for.

    SolidMesh m_walls;
    WallSource m_wallSource;
    std::vector<WallChunk> m_wallChunks;
    float m_wallCellPixels = 0;
    SolidMesh m_figures;
    std::vector<Shadow> m_shadows;
    Mesh m_sprites;
};

} // namespace coil
