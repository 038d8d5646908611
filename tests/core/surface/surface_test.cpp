#include "core/surface/surface.h"

#include <QTest>

using namespace coil;

class SurfaceTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aStepAndAStepBackReturnToTheStart() {
        for (const int side : {1, 2, 3, 4, 7, 24, 64}) {
            const Surface cube = Surface::cube(side);
            for (Cell cell = 0; cell < cube.cellCount(); ++cell) {
                for (const Heading heading : kHeadings) {
                    const Pose there = cube.step({cell, heading});
                    QCOMPARE(cube.step({there.cell, opposite(there.heading)}),
                             (Pose{cell, opposite(heading)}));
                }
            }
        }
    }
};

QTEST_APPLESS_MAIN(SurfaceTest)
#include "surface_test.moc"
