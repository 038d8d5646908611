#pragma once

#include "app/desktop/editor/editor_model.h"
#include "tests/support/desktop.h"

#include <QQuickItem>
#include <QSignalSpy>

namespace coil::testing {

/// The application with its Editor open, and a mouse to work it.
class EditorWindow : public Desktop {
public:
    EditorWindow()
        : Desktop({}, Application::Panel::Editor),
          editor(*app.editor()),
          document(*editor.document()),
          files(*editor.files()) {}
    explicit EditorWindow(Level level) : EditorWindow() {
        files.begin(std::move(level));
        awaitFrame();
    }

    void awaitFrame() {
        app.services().clock.request();
        if (!QSignalSpy(window, &QQuickWindow::frameSwapped).wait(20'000))
            qFatal("No frame was drawn");
    }

    /// Waits until the file has been read.
    void open(const QString& path) {
        for (editor.open(path); files.question() == DocumentFile::Question::Opening;)
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }

    const Level& level() const { return document.level(); }
    /// Of the level as the canvas last drew it.
    const Scene& scene() const { return editor.canvas()->picture()->scene()->scene(); }
    Cell cellAt(MapPoint point) const { return level().surface.cellOnMap(point); }
    /// In the window.
    QPoint pixelOf(Cell cell) const {
        return window->findChild<QQuickItem*>("canvas")->mapToScene(editor.canvas()->pixelOf(cell)).toPoint();
    }
    QPoint pixelOf(MapPoint point) const { return pixelOf(cellAt(point)); }

    void key(Qt::Key key, Qt::KeyboardModifiers modifiers = {}) { QTest::keyClick(window, key, modifiers); }
    void point(MapPoint point) { QTest::mouseMove(window, pixelOf(point)); }
    void click(MapPoint point, Qt::MouseButton button = Qt::LeftButton) {
        QTest::mouseClick(window, button, {}, pixelOf(point));
    }
    void drag(MapPoint from, MapPoint to, Qt::KeyboardModifiers modifiers = {}) {
        QTest::mousePress(window, Qt::LeftButton, modifiers, pixelOf(from));
        QTest::mouseEvent(QTest::MouseMove, window, Qt::NoButton, modifiers, pixelOf(to));
        QTest::mouseRelease(window, Qt::LeftButton, modifiers, pixelOf(to));
    }

    EditorModel& editor;
    LevelDocument& document;
    LevelFiles& files;
};

} // namespace coil::testing
