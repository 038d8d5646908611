#pragma once

#include "app/desktop/render/view/viewpoint.h"
#include "app/desktop/rows_model.h"

namespace coil {

/// Marks where the way from a player's head to something goes out of sight.
struct SightPointer {
    Q_GADGET
    Q_PROPERTY(QPointF pixel MEMBER pixel)
    Q_PROPERTY(float degrees MEMBER degrees)
    Q_PROPERTY(QColor colour MEMBER colour)
    Q_PROPERTY(bool isSnake MEMBER isSnake)
    Q_PROPERTY(float nearness MEMBER nearness)

public:
    QPointF pixel;
    float degrees = 0; ///< Clockwise from the right, the way in which it goes on.
    QColor colour;
    bool isSnake = false;
    float nearness = 0; ///< From 0 to 1.

    bool operator==(const SightPointer&) const = default;
};

/// For the nearest items and the nearby heads that a seat's camera does not show, and the dark does not hide.
std::vector<SightPointer> pointersFor(const Picture& picture, const Camera& camera, QSizeF viewSize,
                                      int seat);

/// Keeps those of a view up to date.
class Pointers : public QObject {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(coil::Viewpoint* viewpoint READ viewpoint WRITE setViewpoint NOTIFY viewpointChanged)
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)

public:
    using QObject::QObject;

    Viewpoint* viewpoint() const { return m_viewpoint; }
    void setViewpoint(Viewpoint* view);
    QAbstractItemModel* rows() { return &m_rows; }

Q_SIGNALS:
    void viewpointChanged();

private:
    QPointer<Viewpoint> m_viewpoint;
    RowsModel<SightPointer> m_rows;
};

} // namespace coil
