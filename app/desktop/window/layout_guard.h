#pragma once

#include <QQuickItem>

namespace coil {

/// A layout of Qt 6.4 keeps a deleted item until its next frame, and crashes if it is resized before that.
class LayoutGuard : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_SINGLETON

public:
    /// Has the item's layout, if it is in one, let go of it as it is deleted.
    Q_INVOKABLE static void watch(QQuickItem* item) {
        if (QQuickItem* parent = item ? item->parentItem() : nullptr;
            parent && parent->inherits("QQuickLayout"))
            connect(item, &QObject::destroyed, parent, [parent] { settle(*parent); });
    }

private:
    /// A layout may need as many passes as a frame gives it. One that is left unsettled counts on from there,
    /// and reports a loop.
    static void settle(QQuickItem& layout) {
        constexpr int kPasses = 3;
        for (int pass = 0; pass < kPasses; ++pass)
            layout.ensurePolished();
    }
};

} // namespace coil
