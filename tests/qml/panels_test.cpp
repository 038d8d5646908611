#include "app/desktop/application.h"

#include <QQmlContext>
#include <QQmlEngine>
#include <QQmlExtensionPlugin>
#include <QtQuickTest/quicktest.h>

Q_IMPORT_QML_PLUGIN(CoilPlugin)

/// Gives each `tst_*.qml` the application as `application`.
class Fixture : public QObject {
    Q_OBJECT

public Q_SLOTS:
    void qmlEngineAvailable(QQmlEngine* engine) {
        engine->addImportPath("qrc:/");
        engine->rootContext()->setContextProperty("application", new coil::Application(engine));
    }
};

QUICK_TEST_MAIN_WITH_SETUP(panels, Fixture)
#include "panels_test.moc"
