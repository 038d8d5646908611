#pragma once

#include "app/desktop/render/view/mesh.h"
#include "app/desktop/render/view/texture_upload.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

/// One view's fire, spines and the sprites under them, for `qml/arena/BlazeModels.qml`.
class BlazeView : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Each Viewpoint has one")
    Q_PROPERTY(bool hasFire MEMBER m_hasFire NOTIFY changed)
    Q_PROPERTY(bool hasSpines MEMBER m_hasSpines NOTIFY changed)
    Q_PROPERTY(bool hasFarSpines MEMBER m_hasFarSpines NOTIFY changed)
    Q_PROPERTY(QQuick3DGeometry* burningGround READ burningGround CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* floorSprites READ floorSprites CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* spines READ spines CONSTANT)
    Q_PROPERTY(QQuick3DGeometry* farSpines READ farSpines CONSTANT)
    Q_PROPERTY(QQuick3DTextureData* fire READ fire CONSTANT)

public:
    void update(const Drawing& drawing, const SurfaceLayout& layout, const Camera& camera, Atlas& atlas,
                float pixelRatio);

    QQuick3DGeometry* burningGround() { return &m_burningGround; }
    QQuick3DGeometry* floorSprites() { return &m_floorSprites; }
    QQuick3DGeometry* spines() { return &m_spines; }
    QQuick3DGeometry* farSpines() { return &m_farSpines; }
    QQuick3DTextureData* fire() { return &m_fire; }

Q_SIGNALS:
    void changed();

private:
    bool m_hasFire = false;
    bool m_hasSpines = false;
    bool m_hasFarSpines = false;
    Mesh m_burningGround;
    Mesh m_floorSprites;
    Mesh m_spines;
    Mesh m_farSpines;
    TextureUpload m_fire;
};

} // namespace coil
