#pragma once

#include "app/desktop/render/picture.h"
#include "app/desktop/render/view/mesh.h"

#include <QElapsedTimer>
#include <QPointer>
#include <QQuick3DTextureData>

namespace coil {

/// One view of a picture: its camera, and the meshes and textures that its View3D draws.
class Viewpoint : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(coil::Picture* picture READ picture WRITE setPicture NOTIFY cameraReset)
    Q_PROPERTY(bool folded READ isFolded WRITE setFolded NOTIFY cameraReset)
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
    Q_PROPERTY(QSize atlasSize READ atlasSize NOTIFY moved)
    Q_PROPERTY(QSize patchesSize READ patchesSize NOTIFY moved)
    Q_PROPERTY(QVector3D lampColour READ lampColour NOTIFY moved)
    Q_PROPERTY(bool distant READ isDistant NOTIFY moved)
    Q_PROPERTY(bool hasBareGround READ hasBareGround NOTIFY moved)
    Q_PROPERTY(bool hasEmptyGround READ hasEmptyGround NOTIFY moved)
    Q_PROPERTY(bool hasStrips READ hasStrips NOTIFY moved)
    Q_PROPERTY(bool hasTileArt READ hasTileArt NOTIFY moved)
    Q_PROPERTY(bool hasFire READ hasFire NOTIFY moved)
    Q_PROPERTY(bool hasSpines READ hasSpines NOTIFY moved)
    Q_PROPERTY(bool hasFarSpines READ hasFarSpines NOTIFY moved)
    Q_PROPERTY(float flameSeconds READ flameSeconds NOTIFY moved)
    Q_PROPERTY(bool cropped READ isCropped NOTIFY moved)

    Q_PROPERTY(QQuick3DGeometry* faces READ faces CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* bareGround READ bareGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* emptyGround READ emptyGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* busyGround READ busyGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* strips READ strips CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* tiledGround READ tiledGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* burningGround READ burningGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* floorSprites READ floorSprites CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* spines READ spines CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* farSpines READ farSpines CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* sprites READ sprites CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* edgeMarks READ edgeMarks CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* halo READ halo CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* cells READ cells CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* light READ light CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* tiles READ tiles CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* tilePlaces READ tilePlaces CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* fire READ fire CONSTANT)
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
    bool chases() const { return m_chases; }
    void setChases(bool on);
    /// The seat that it follows, or kNoSeat.
    int seat() const { return m_seat; }
    QSizeF size() const { return m_size; }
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
    QSize atlasSize() const { return m_atlas.data.size(); }
    QSize patchesSize() const { return m_patches.data.size(); }
    QVector3D lampColour() const { return m_picture ? m_picture->drawing().light.colour() : QVector3D(); }
    bool isDistant() const { return m_camera->cellPixels() < m_leastCellPixels; }
    bool hasBareGround() const { return !m_ground.bare.empty(); }
    bool hasEmptyGround() const { return !m_ground.empty.empty(); }
    bool hasStrips() const { return m_picture && !m_picture->drawing().strips.empty(); }
    bool hasTileArt() const { return m_picture && !m_picture->drawing().tiles.isEmpty() && !isDistant(); }
    bool hasFire() const {
        return m_picture && (m_picture->drawing().warmsShaders || !m_picture->drawing().fire.rects().empty());
    }
    bool hasSpines() const { return showsSpines(!m_isFar); }
    bool hasFarSpines() const { return showsSpines(m_isFar); }
    float flameSeconds() const { return hasFire() || hasStrips() ? m_picture->seconds() : 0; }

    QQuick3DGeometry* faces() { return &m_faces; }
    QQuick3DGeometry* bareGround() { return &m_bareGround; }
    QQuick3DGeometry* emptyGround() { return &m_emptyGround; }
    QQuick3DGeometry* busyGround() { return &m_busyGround; }
    QQuick3DGeometry* strips() { return &m_strips; }
    QQuick3DGeometry* tiledGround() { return &m_tiledGround; }
    QQuick3DGeometry* burningGround() { return &m_burningGround; }
    QQuick3DGeometry* floorSprites() { return &m_floorSprites; }
    QQuick3DGeometry* spines() { return &m_spines; }
    QQuick3DGeometry* farSpines() { return &m_farSpines; }
    QQuick3DGeometry* sprites() { return &m_sprites; }
    QQuick3DGeometry* edgeMarks() { return &m_edgeMarks; }
    QQuick3DGeometry* halo() { return &m_halo; }
    QQuick3DTextureData* cells() { return &m_cells.data; }
    QQuick3DTextureData* light() { return &m_light.data; }
    QQuick3DTextureData* tiles() { return &m_tiles.data; }
    QQuick3DTextureData* tilePlaces() { return &m_tilePlaces.data; }
    QQuick3DTextureData* fire() { return &m_fire.data; }
    QQuick3DTextureData* shade() { return &m_shade.data; }
    QQuick3DTextureData* patches() { return &m_patches.data; }
    QQuick3DTextureData* patterns() { return &m_patterns.data; }
    QQuick3DTextureData* atlas() { return &m_atlas.data; }
    QQuick3DTextureData* overlay() { return &m_overlay.data; }

    // Distances are in pixels.
    Q_INVOKABLE void drag(QVector2D by);
    Q_INVOKABLE void release();
    Q_INVOKABLE void zoom(float factor);
    /// Faces count from 0; -1 is the one nearest to the viewer.
    Q_INVOKABLE void snap(int face);

Q_SIGNALS:
    void cameraReset();
    void optionsChanged();
    void moved();

private:
    /// A texture that is uploaded only when its source has changed.
    struct Upload {
        QQuick3DTextureData data;
        const void* source = nullptr;
        int revision = 0;

        Upload();
        void follow(const StateTexture& texture);
        void follow(const Atlas& images);
        void set(QSize size, const void* texels);
    };

    void resetCamera();
    void refresh(float elapsed);
    void showSprites(const Sprites& sprites);
    bool showsSpines(bool areInUse) const {
        return m_picture && m_picture->drawing().hasSpines && (areInUse || m_picture->drawing().warmsShaders);
    }
    void showTileArt(const TileTexture& tiles);
    void showFireAndSpines(const Drawing& drawing);
    void askForFrames();

    QPointer<Picture> m_picture;
    bool m_folded = false;
    bool m_chases = false;
    bool m_watches = true;
    bool m_showsLeds = false;
    float m_leastCellPixels = 0;
    bool m_isFar = false; ///< Spines are drawn without ribs.
    int m_seat = kNoSeat;
    QSizeF m_size;
    qreal m_pixelRatio = 1;

    QElapsedTimer m_sinceDrag;
    QVector2D m_dragVelocity; ///< Pixels a second, smoothed.

    SurfaceLayout m_layout;
    std::unique_ptr<Camera> m_camera;
    VisibleGround m_ground;
    Atlas m_images;
    StateTexture m_placesOfTileArt;
    Mesh m_faces;
    Mesh m_bareGround;
    Mesh m_emptyGround;
    Mesh m_busyGround;
    Mesh m_strips;
    Mesh m_tiledGround;
    Mesh m_burningGround;
    Mesh m_floorSprites;
    Mesh m_spines;
    Mesh m_farSpines;
    Mesh m_sprites;
    Mesh m_edgeMarks;
    Mesh m_halo;
    Upload m_cells;
    Upload m_light;
    Upload m_tiles;
    Upload m_tilePlaces;
    Upload m_fire;
    Upload m_shade;
    Upload m_patches;
    Upload m_patterns;
    Upload m_atlas;
    Upload m_overlay;
};

} // namespace coil
