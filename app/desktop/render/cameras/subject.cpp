#include "app/desktop/render/cameras/subject.h"

#include <QPolygonF>

namespace coil {

Camera::Subject subjectOf(const Picture& picture, int seat, bool isWatching, QSizeF viewSize) {
    Camera::Subject subject{.isFollowing = seat != kNoSeat,
                            .head = picture.headOf(seat),
                            .reducesMotion = picture.reducesMotion(),
                            .span = picture.spanFor(seat),
                            .speed = picture.speedOf(seat),
                            .isWatching = isWatching,
                            .hasJumped = picture.hasJumped()};
    if (subject.isFollowing || isWatching || !picture.isDark() || picture.surface().edgesLeadOn())
        return subject;

    QPolygonF heads;
    for (int each = 0; each < kMaxSeats; ++each) {
        if (const std::optional<Spot> head = picture.headOf(each)) {
            heads.append(head->at.toPointF());
            subject.span = std::max(subject.span, picture.spanFor(each));
        }
    }
    if (heads.empty())
        return subject;
    const QRectF group = heads.boundingRect();
    const qreal shorter = std::min(viewSize.width(), viewSize.height());
    subject.head = Spot{.at = QVector2D(group.center())};
    subject.span += static_cast<float>(
        shorter * std::max(group.width() / viewSize.width(), group.height() / viewSize.height()));
    return subject;
}

} // namespace coil
