#pragma once

// What can be wrong with a screen, found from its items alone.

#include <QAccessible>
#include <QQuickItem>
#include <QQuickWindow>

namespace coil::testing {

/// By the name of its C++ class, or of a QML file.
inline bool isA(const QObject* object, const QByteArray& type) {
    for (const QMetaObject* meta = object->metaObject(); meta; meta = meta->superClass())
        if (meta->className() == type || QByteArray(meta->className()).startsWith(type + "_QMLTYPE"))
            return true;
    return false;
}

inline bool isControl(const QQuickItem* item) {
    return item->inherits("QQuickAbstractButton") || item->inherits("QQuickTextInput") ||
           item->inherits("QQuickTextEdit") || isA(item, "FormRow");
}

/// The item and all below it, as far as they can be seen.
inline QList<QQuickItem*> visibleItems(QQuickItem* item) {
    if (!item->isVisible() || (item->opacity() == 0 && !isA(item, "Sheet"))) // A sheet fades in.
        return {};
    QList<QQuickItem*> items{item};
    for (QQuickItem* child : item->childItems())
        items += visibleItems(child);
    return items;
}

inline QRectF areaOf(const QQuickItem* item) {
    return item->mapRectToScene({{}, item->size()});
}

/// What is left of an area of the item after scrolling.
inline QRectF unclipped(const QQuickItem* item, QRectF area) {
    for (; item; item = item->parentItem())
        if (item->clip())
            area &= areaOf(item);
    return area;
}

/// The sheet, menu or notice that it lies on. Null for the page.
inline const QQuickItem* layerOf(const QQuickItem* item) {
    while (item && !isA(item, "Sheet") && !isA(item, "Notice") && !item->inherits("QQuickPopupItem"))
        item = item->parentItem();
    return item;
}

inline bool overlap(const QRectF& first, const QRectF& second) {
    const QRectF shared = first & second;
    return std::min(shared.width(), shared.height()) > 2;
}

/// Such as: 'Play' in Caption < PushButton < MatchForm.
inline QString describe(const QQuickItem* item) {
    const QString text = item->property("text").toString().left(40);
    QStringList files;
    for (; item && files.size() < 4; item = item->parentItem())
        if (const QString name = item->metaObject()->className(); name.contains("_QMLTYPE"))
            files.append(name.section('_', 0, 0));
    return QString("'%1' in %2").arg(text, files.join(" < "));
}

/// Where the letters of a Text are.
inline QRectF inkOf(const QQuickItem* text) {
    const auto number = [text](const char* name) { return text->property(name).toReal(); };
    const QRectF room = QRectF({}, text->size()) - QMarginsF(number("leftPadding"), number("topPadding"),
                                                             number("rightPadding"), number("bottomPadding"));
    const auto share = [text](const char* name, int middle, int end) {
        const int alignment = text->property(name).toInt();
        return alignment == middle ? 0.5 : alignment == end ? 1.0 : 0.0;
    };
    const QSizeF size(number("contentWidth"), number("contentHeight"));
    const QSizeF slack = room.size() - size;
    const QPointF offset(slack.width() * share("horizontalAlignment", Qt::AlignHCenter, Qt::AlignRight),
                         slack.height() * share("verticalAlignment", Qt::AlignVCenter, Qt::AlignBottom));
    const qreal leading = 0.1 * size.height() / std::max(number("lineCount"), 1.0);
    return text->mapRectToScene(QRectF(room.topLeft() + offset, size).adjusted(0, leading, 0, -leading));
}

/// Whether the area sticks out of a control, a panel or the window that holds the item, other than by
/// scrolling.
inline bool sticksOut(const QQuickItem* item, QRectF area) {
    for (const QQuickItem* holder = item->parentItem(); holder; holder = holder->parentItem()) {
        const bool scrolls = holder->inherits("QQuickFlickable");
        if (!scrolls && holder->parentItem() && !isControl(holder) && !holder->inherits("QQuickRectangle"))
            continue;
        const QRectF room = areaOf(holder);
        if (scrolls && holder->property("contentHeight").toReal() > room.height())
            area.setRect(area.x(), room.y(), area.width(), 1);
        if (scrolls && holder->property("contentWidth").toReal() > room.width())
            area.setRect(room.x(), area.y(), 1, area.height());
        if (!room.adjusted(-1, -1, 1, 1).contains(area))
            return true;
    }
    return false;
}

/// Controls that cannot be reached, and items that hang below a layout that has missed a text wrapping anew.
inline QStringList layoutFaults(const QList<QQuickItem*>& items) {
    QStringList faults;
    for (const QQuickItem* item : items) {
        const QQuickItem* holder = item->parentItem();
        if (isControl(item) && std::min(item->width(), item->height()) < 24)
            faults.append("squashed: " + describe(item));
        else if ((isControl(item) || item->inherits("QQuickFlickable")) && !areaOf(item).isEmpty() &&
                 sticksOut(item, areaOf(item)))
            faults.append("out of reach: " + describe(item));
        if (holder && holder->inherits("QQuickLayout") && item->height() > 0 &&
            item->y() + item->height() > holder->height() + 1)
            faults.append("below its layout: " + describe(item));
    }
    return faults;
}

/// A path may lose its start or middle, and an `Excerpt` its end.
inline bool isCutOff(const QQuickItem* text) {
    const bool isPath =
        text->property("elide").toInt() != Qt::ElideRight && text->property("text").toString().contains('/');
    return (text->property("truncated").toBool() || text->width() < 1) && !isPath && !isA(text, "Excerpt");
}

inline QStringList textFaults(const QList<QQuickItem*>& items) {
    QStringList faults;
    std::vector<std::pair<const QQuickItem*, QRectF>> seen;
    for (const QQuickItem* item : items) {
        const bool isText = item->inherits("QQuickText") && !item->property("text").toString().isEmpty();
        if (!isText && !isControl(item))
            continue;
        const QRectF area = isText ? inkOf(item) : areaOf(item);
        if (isText && isCutOff(item))
            faults.append("cut off: " + describe(item));
        else if (isText && !area.isEmpty() && sticksOut(item, area))
            faults.append("sticks out: " + describe(item));
        const QRectF shown = unclipped(item, area);
        for (const auto& [other, otherArea] : seen)
            if (overlap(shown, otherArea) && !other->isAncestorOf(item) && layerOf(item) == layerOf(other))
                faults.append(describe(item) + " overlaps " + describe(other));
        seen.emplace_back(item, shown);
    }
    return faults;
}

/// What a screen reader could not say of an item that it is told about, or that it ought to be.
inline QString readerFault(QQuickItem* item) {
    const QAccessibleInterface* face = QAccessible::queryAccessibleInterface(item);
    const bool isListed = face && face->parent() && face->parent()->indexOfChild(face) >= 0;
    if (!isListed) // A chooser speaks for its arrows.
        return item->activeFocusOnTab() || (isControl(item) && !isA(item, "Arrow")) ? "unknown" : "";
    if (face->role() == QAccessible::Client)
        return "filler";
    const QList unnamed{QAccessible::Separator, QAccessible::PopupMenu, QAccessible::ToolTip};
    if (face->text(QAccessible::Name).isEmpty() && !unnamed.contains(face->role()))
        return "no name";

    const QVariant role = item->property("role");
    const QVariant marked = item->property(isA(item, "Toggle") ? "on" : "marked");
    if (role.isValid() && role.toInt() != face->role())
        return "wrong role";
    switch (face->role()) {
    case QAccessible::CheckBox:
    case QAccessible::RadioButton:
        return face->state().checkable && face->state().checked == marked.toBool() ? "" : "wrong state";
    case QAccessible::PageTab: return face->state().selected == marked.toBool() ? "" : "wrong state";
    case QAccessible::ComboBox:
    case QAccessible::Slider: return face->text(QAccessible::Description).isEmpty() ? "no value" : "";
    default: return {};
    }
}

inline QStringList readerFaults(const QList<QQuickItem*>& items) {
    // As when a screen reader starts, at which Qt's controls describe themselves anew.
    QAccessible::setActive(true);
    QStringList faults;
    for (QQuickItem* item : items)
        if (const QString fault = readerFault(item); !fault.isEmpty())
            faults.append(fault + ": " + describe(item));
    return faults;
}

} // namespace coil::testing
