#include "app/desktop/window/accessible_button.h"

#include <QAccessibleObject>
#include <QQuickItem>
#include <QQuickWindow>

namespace coil {
namespace {

class AccessibleButton : public QAccessibleObject, public QAccessibleActionInterface {
public:
    using QAccessibleObject::QAccessibleObject;

    QAccessible::Role role() const override {
        return static_cast<QAccessible::Role>(item().property("role").toInt());
    }
    QString text(QAccessible::Text kind) const override {
        if (kind == QAccessible::Name || kind == QAccessible::Description)
            for (const QObject* part : object()->children())
                if (part->inherits("QQuickAccessibleAttached"))
                    return part->property(kind == QAccessible::Name ? "name" : "description").toString();
        return {};
    }
    QAccessible::State state() const override {
        const bool isMarked = item().property("marked").toBool();
        QAccessible::State flags;
        flags.invisible = !item().isVisible() || item().opacity() == 0;
        flags.offscreen = !window() || !window()->geometry().intersects(rect());
        flags.disabled = !item().isEnabled();
        flags.focusable = item().activeFocusOnTab();
        flags.focused = item().hasActiveFocus();
        flags.checkable = role() == QAccessible::CheckBox || role() == QAccessible::RadioButton;
        flags.checked = isMarked && flags.checkable;
        flags.selectable = role() == QAccessible::PageTab || role() == QAccessible::ListItem;
        flags.selected = isMarked && !flags.checkable;
        return flags;
    }
    QWindow* window() const override { return item().window(); }
    QRect rect() const override { return {item().mapToGlobal(QPointF()).toPoint(), item().size().toSize()}; }

    QAccessibleInterface* parent() const override {
        for (QQuickItem* above = item().parentItem(); above && above->parentItem();
             above = above->parentItem())
            if (QAccessibleInterface* described = QAccessible::queryAccessibleInterface(above))
                return described;
        return QAccessible::queryAccessibleInterface(window());
    }
    int childCount() const override { return 0; }
    QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
    int indexOfChild(const QAccessibleInterface* /*child*/) const override { return -1; }

    void* interface_cast(QAccessible::InterfaceType type) override {
        return type == QAccessible::ActionInterface ? static_cast<QAccessibleActionInterface*>(this)
                                                    : nullptr;
    }
    QStringList actionNames() const override { return {pressAction(), setFocusAction()}; }
    QStringList keyBindingsForAction(const QString& /*action*/) const override { return {}; }
    void doAction(const QString& action) override {
        if (action == setFocusAction())
            item().forceActiveFocus();
        else if (action == pressAction() && item().isEnabled())
            QMetaObject::invokeMethod(object(), "clicked");
    }

private:
    QQuickItem& item() const { return *static_cast<QQuickItem*>(object()); }
};

QAccessibleInterface* describeButton(const QString& className, QObject* object) {
    return className.startsWith("Pressable_QMLTYPE") ? new AccessibleButton(object) : nullptr;
}

} // namespace

void installAccessibleButtons() {
    QAccessible::installFactory(describeButton);
}

} // namespace coil
