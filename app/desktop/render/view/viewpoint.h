#pragma once

#include "app/desktop/render/blaze/blaze_view.h"
#include "app/desktop/render/solid/solid_view.h"

#include <QElapsedTimer>
#include <QPointer>

namespace coil {

/// One view of a picture: its camera, and the meshes and textures that its View3D draws.
class Viewpoint : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(coil::Picture* picture READ picture WRITE setPicture NOTIFY cameraReset)
    Q_PROPERTY(bool folded READ isFolded WRITE setFolded NOTIFY cameraReset)
    /// In 3D, a torus is bent into a doughnut, unless it is chased over.
    Q_PROPERTY(bool doughnut READ isDoughnut WRITE setDoughnut NOTIFY cameraReset)
    /// It flies behind the head of its seat.
    Q_PROPERTY(bool chases READ chases WRITE setChases NOTIFY cameraReset)
    /// Nobody steers by it.
    Q_PROPERTY(bool watches MEMBER m_watches NOTIFY optionsChanged)
    Q_PROPERTY(bool showsLeds MEMBER m_showsLeds NOTIFY optionsChanged)
    /// Ground with smaller cells than this is left out, for whoever sets it to draw more cheaply.
    Q_PROPERTY(float leastCellPixels MEMBER m_leastCellPixels NOTIFY optionsChanged)
    Q_PROPERTY(int seat MEMBER m_seat NOTIFY optionsChanged)
    Q_PROPERTY(QSizeF size MEMBER m_size NOTIFY optionsChanged)
    Q_PROPERTY(qreal pixelRatio MEMBER m_pixelRatio NOTIFY optionsChanged)

    Q_PROPERTY(QVector3D eye READ eye NOTIFY moved)
    Q_PROPERTY(QQuaternion rotation READ rotation NOTIFY moved)
    Q_PROPERTY(float fieldOfView READ fieldOfView NOTIFY moved)
    Q_PROPERTY(QRectF visibleArea READ visibleArea NOTIFY moved)
    Q_PROPERTY(QPointF headPixel READ headPixel NOTIFY moved)
    /// The part of the state textures that cells, light, tiles and shade hold.
    Q_PROPERTY(QRect texels MEMBER m_texels NOTIFY texelsChanged)
    Q_PROPERTY(QSize atlasSize READ atlasSize NOTIFY moved)
    Q_PROPERTY(QSize patchesSize READ patchesSize NOTIFY moved)
    Q_PROPERTY(QVector3D lampColour READ lampColour NOTIFY moved)
    Q_PROPERTY(bool distant READ isDistant NOTIFY moved)
    Q_PROPERTY(bool hasBareGround READ hasBareGround NOTIFY moved)
    Q_PROPERTY(bool hasEmptyGround READ hasEmptyGround NOTIFY moved)
    Q_PROPERTY(bool hasStrips READ hasStrips NOTIFY moved)
    Q_PROPERTY(bool hasTrails READ hasTrails NOTIFY moved)
    Q_PROPERTY(bool hasTileArt READ hasTileArt NOTIFY moved)
    Q_PROPERTY(float seconds READ seconds NOTIFY moved)
    Q_PROPERTY(bool closed READ isClosed NOTIFY cameraReset)
    Q_PROPERTY(int rim READ rim NOTIFY cameraReset)
    Q_PROPERTY(bool cropped READ isCropped NOTIFY moved)

    Q_PROPERTY(coil::SolidView* solid READ solid CONSTANT)
    Q_PROPERTY(coil::BlazeView* blaze READ blaze CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* faces READ faces CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* bareGround READ bareGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* emptyGround READ emptyGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* busyGround READ busyGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* strips READ strips CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* tiledGround READ tiledGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* sprites READ sprites CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* edgeMarks READ edgeMarks CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* halo READ halo CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* cells READ cells CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* light READ light CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* tiles READ tiles CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* tilePlaces READ tilePlaces CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* shade READ shade CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* patches READ patches CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* patterns READ patterns CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* atlas READ atlas CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* overlay READ overlay CONSTANT)

public:
    explicit Viewpoint(QObject* parent = nullptr);

    Picture* picture() const { return m_picture; }
    void setPicture(Picture* picture);
    bool isFolded() const { return m_folded; }
    void setFolded(bool folded);
    bool isDoughnut() const { return m_doughnut; }
    void setDoughnut(bool on);
    bool chases() const { return m_chases; }
    void setChases(bool on);
    /// The seat that it follows, or kNoSeat.
    int seat() const { return m_seat; }
    QSizeF size() const { return m_size; }
    const SurfaceLayout& layout() const { return m_layout; }
    const Camera& camera() const { return *m_camera; }

    QVector3D eye() const { return m_camera->position(); }
    QQuaternion rotation() const { return m_camera->rotation(); }
    float fieldOfView() const {
        return m_camera->fieldOfView() * (1 - (m_picture ? m_picture->drawing().shake : 0));
    }
    /// The part of a flat map that is in view, as shares of its width and height.
    QRectF visibleArea() const;
    bool isCropped() const;
    /// Of the seat that it follows, or 0, 0 without one.
    QPointF headPixel() const;
    QSize atlasSize() const { return m_atlas.size(); }
    QSize patchesSize() const { return m_patches.size(); }
    QVector3D lampColour() const { return m_picture ? m_picture->drawing().light.colour() : QVector3D(); }
    bool isDistant() const { return m_camera->cellPixels() < m_leastCellPixels; }
    bool hasBareGround() const { return !m_ground.bare.empty(); }
    bool hasEmptyGround() const { return !m_ground.empty.empty(); }
    bool hasTileArt() const { return m_picture && !m_picture->drawing().tiles.isEmpty() && !isDistant(); }
    bool hasTrails() const { return m_picture && m_picture->drawing().hasTrails; }
    bool hasStrips() const { return m_picture && !m_picture->drawing().strips.empty() && m_solid.rise() < 1; }
    /// The clock of idle motion, for shaders.
    float seconds() const { return m_picture ? m_picture->seconds() : 0; }
    /// It shows a cube or a doughnut, which has no border.
    bool isClosed() const { return m_layout.isClosed(); }
    /// For shaders, as in Picture.
    int rim() const { return m_picture && !isClosed() ? m_picture->rim() : 0; }

    SolidView* solid() { return &m_solid; }
    BlazeView* blaze() { return &m_blaze; }

    QQuick3DGeometry* faces() { return &m_faces; }
    QQuick3DGeometry* bareGround() { return &m_bareGround; }
    QQuick3DGeometry* emptyGround() { return &m_emptyGround; }
    QQuick3DGeometry* busyGround() { return &m_busyGround; }
    QQuick3DGeometry* strips() { return &m_strips; }
    QQuick3DGeometry* tiledGround() { return &m_tiledGround; }
    QQuick3DTextureData* tiles() { return &m_tiles; }
    QQuick3DTextureData* tilePlaces() { return &m_tilePlaces; }
    QQuick3DGeometry* sprites() { return &m_sprites; }
    QQuick3DGeometry* edgeMarks() { return &m_edgeMarks; }
    QQuick3DGeometry* halo() { return &m_halo; }
    QQuick3DTextureData* cells() { return &m_cells; }
    QQuick3DTextureData* light() { return &m_light; }
    QQuick3DTextureData* shade() { return &m_shade; }
    QQuick3DTextureData* patches() { return &m_patches; }
    QQuick3DTextureData* patterns() { return &m_patterns; }
    QQuick3DTextureData* atlas() { return &m_atlas; }
    QQuick3DTextureData* overlay() { return &m_overlay; }

    /// Under whatever a pixel shows, however high that stands. Nothing where it shows no face.
    std::optional<Spot> spotAt(QPointF pixel) const;

    // Distances are in pixels.
    Q_INVOKABLE void drag(QVector2D by);
    Q_INVOKABLE void release();
    Q_INVOKABLE void zoom(float factor);
    /// Faces count from 0; -1 is the one nearest to the viewer.
    Q_INVOKABLE void snap(int face);

Q_SIGNALS:
    void cameraReset();
    void optionsChanged();
    void texelsChanged();
    void moved();

private:
    void resetCamera();
    void refresh(float elapsed);
    void showGround();
    void showSprites(const Sprites& sprites);
    void showTileArt(const TileTexture& tiles);
    void askForFrames();

    QPointer<Picture> m_picture;
    bool m_folded = false;
    bool m_doughnut = false;
    bool m_chases = false;
    bool m_watches = true;
    bool m_showsLeds = false;
    float m_leastCellPixels = 0;
    int m_seat = kNoSeat;
    QSizeF m_size;
    qreal m_pixelRatio = 1;

    QElapsedTimer m_sinceDrag;
    QVector2D m_dragVelocity; ///< Pixels a second, smoothed.

    SurfaceLayout m_layout;
    std::unique_ptr<Camera> m_camera;
    VisibleGround m_ground;
    QRect m_texels;
    Atlas m_images;
    StateTexture m_placesOfTileArt;
    SolidView m_solid;
    BlazeView m_blaze;
    Mesh m_faces;
    Mesh m_bareGround;
    Mesh m_emptyGround;
    Mesh m_busyGround;
    Mesh m_strips;
    Mesh m_tiledGround;
    TextureUpload m_tiles;
    TextureUpload m_tilePlaces;
    Mesh m_sprites;
    Mesh m_edgeMarks;
    Mesh m_halo;
    TextureUpload m_cells;
    TextureUpload m_light;
    TextureUpload m_shade;
    TextureUpload m_patches;
    TextureUpload m_patterns;
    TextureUpload m_atlas;
    TextureUpload m_overlay;
};

} // namespace coil
