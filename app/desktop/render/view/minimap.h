#pragma once

#include "app/desktop/render/picture.h"

#include <QImage>
#include <QPointer>
#include <QQuickPaintedItem>

namespace coil {

/// The whole map in small: floor and walls, bodies, the buildings that stand, and a dot for each item and
/// head, as their rows say.
class Minimap : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(coil::Picture* picture READ picture WRITE setPicture NOTIFY pictureChanged)

public:
    using QQuickPaintedItem::QQuickPaintedItem;

    Picture* picture() const { return m_picture; }
    void setPicture(Picture* picture);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void pictureChanged();

private:
    void open();
    void repaintIfDue(float elapsed);

    QPointer<Picture> m_picture;
    QImage m_buildings;
    int m_progress = 0; ///< The stage's, when the buildings were drawn.
    float m_age = 0;    ///< Seconds since it was painted.
};

} // namespace coil
