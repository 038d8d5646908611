#include "app/game/devices/gamepads.h"
#include "tests/support/virtual_pad.h"

#include <QMetaEnum>
#include <QTest>

#include <cmath>
#include <csignal>
#include <deque>

using namespace coil;
using Button = Gamepads::Button;

namespace {

struct Reading {
    int ms = 0;
    double x = 0;
    double y = 0;
};

/// One letter of the compass for each press.
QString pressesOf(const std::vector<Reading>& readings) {
    Stick stick;
    QString presses;
    for (const auto& [ms, x, y] : readings)
        if (const auto heading = stick.read({x, y}, Gamepads::kDefaultDeadZone, Stick::Time(ms)))
            presses += "ESWN"[indexOf(*heading)];
    return presses;
}

} // namespace

class PadsTest : public QObject {
    Q_OBJECT

    std::optional<Gamepads> m_pads;
    QStringList m_log;

    /// The signals since the last call: "+0" connected, "-0" disconnected, "0Up" pressed.
    QString polled() {
        m_pads->poll();
        return std::exchange(m_log, {}).join(' ');
    }

private Q_SLOTS:
    void init() {
        m_log.clear();
        Gamepads* pads = &m_pads.emplace();
        connect(pads, &Gamepads::connected, [this](int pad) { m_log << '+' + QString::number(pad); });
        connect(pads, &Gamepads::disconnected, [this](int pad) { m_log << '-' + QString::number(pad); });
        connect(pads, &Gamepads::pressed, [this](int pad, Button button) {
            m_log << QString::number(pad) +
                         QMetaEnum::fromType<Button>().valueToKey(static_cast<int>(button));
        });
        pads->start();
        if (!m_log.isEmpty())
            QSKIP("A real gamepad is plugged in.");
    }
    void cleanup() { m_pads.reset(); }

    void startsNoVideoAndLeavesSignalsAlone() {
        m_pads.reset();
        std::signal(SIGTERM, SIG_DFL); // SDL replaces only default handlers
        m_pads.emplace().start();
        QVERIFY(SDL_WasInit(SDL_INIT_GAMECONTROLLER));
        QVERIFY(!SDL_WasInit(SDL_INIT_VIDEO));
        QVERIFY(std::signal(SIGTERM, SIG_DFL) == SIG_DFL);
    }

    void everyTapBetweenTwoPollsArrivesInOrder() {
        VirtualPad pad("Red pad");
        QCOMPARE(polled(), "+0");
        QCOMPARE(m_pads->name(0), "Red pad");
        for (int button = 0; button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT; ++button)
            pad.press(button);
        pad.tilt(-1, 0);
        pad.tilt(0, 0);
        QCOMPARE(polled(), "0Accept 0Back 0Pulse 0HandOver 0Select 0Start 0TurnLeft 0TurnRight "
                           "0Up 0Down 0Left 0Right 0Left");
    }

    void pollsByItselfWhenNoFramesAreDrawn() {
        VirtualPad pad;
        QTRY_VERIFY(m_pads->isConnected(0));
        pad.press(SDL_CONTROLLER_BUTTON_START);
        QTRY_COMPARE(m_log.join(' '), "+0 0Start");
    }

    void aDiagonalPushIsReadAsOneMovement() {
        VirtualPad pad;
        polled();
        pad.tilt(0.6, -0.8);
        QCOMPARE(polled(), "0Up");
        QVERIFY((m_pads->stick(0) - QPointF(0.6, -0.8)).manhattanLength() < 0.01);
    }

    void theDeadZoneIsRoundAndAdjustable() {
        VirtualPad pad;
        polled();
        pad.tilt(0.28, 0);
        QCOMPARE(polled(), "");
        QCOMPARE(m_pads->stick(0), QPointF());
        pad.tilt(0.28, 0.25);
        QCOMPARE(polled(), "");
        QVERIFY(m_pads->stick(0).y() > 0);
        m_pads->setDeadZone(0.1);
        QCOMPARE(polled(), "0Right");
    }

    void theDpadLeansAsAStickDoes() {
        VirtualPad pad;
        polled();
        pad.hold(SDL_CONTROLLER_BUTTON_DPAD_LEFT);
        pad.hold(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QCOMPARE(polled(), "0Left 0Up");
        QVERIFY(m_pads->stick(0).x() < 0 && m_pads->stick(0).y() < 0);
        pad.release(SDL_CONTROLLER_BUTTON_DPAD_UP);
        QCOMPARE(polled(), "");
        QCOMPARE(m_pads->stick(0), QPointF(-1, 0));
        pad.detach();
        QCOMPARE(polled(), "-0");
        QVERIFY(m_pads->stick(0).isNull());
    }

    void aWobblingStickPressesOnce() {
        std::vector<Reading> acrossTheDiagonal;
        std::vector<Reading> acrossTheThreshold;
        for (int i = 0; i < 50; ++i) {
            const double angle = 0.78 + 0.17 * std::sin(i);
            acrossTheDiagonal.push_back({i * 100, std::cos(angle), std::sin(angle)});
            acrossTheThreshold.push_back({i * 100, 0, 0.42 + 0.1 * std::sin(i)});
        }
        QCOMPARE(pressesOf(acrossTheDiagonal), "E");
        QCOMPARE(pressesOf(acrossTheThreshold), "S");
    }

    void aStickThatSpringsBackPressesNothing() {
        QCOMPARE(pressesOf({{0, 1, 0}, {500, 0.1, 0}, {508, -0.6, 0}, {516, -0.5, 0}, {524, 0, 0}}), "E");
        QCOMPARE(pressesOf({{0, 1, 0}, {500, -0.6, 0}, {516, 0, 0}}), "E");
        QCOMPARE(pressesOf({{0, 0.8, 0.6}, {500, 0.1, 0.5}, {508, 0, 0}}), "E");
    }

    void deliberateMovesAllPress() {
        QCOMPARE(pressesOf({{0, 1, 0}, {8, 0.7, 0.7}, {16, 0.3, 0.95}, {24, -1, 0}, {32, 0, -1}}), "ESWN");
        QCOMPARE(pressesOf({{0, 1, 0}, {8, 0, 0}, {16, -1, 0}}), "EW");
        QCOMPARE(pressesOf({{0, 1, 0}, {8, 0, 0}, {16, -0.6, 0}, {90, -0.6, 0}}), "EW");
        QCOMPARE(pressesOf({{0, 1, 0}, {8, 0, 0}, {16, 0, -0.5}}), "EN");
    }

    void aPadThatComesBackGetsItsNumberAndANewOneDoesNot() {
        VirtualPad red("Red");
        VirtualPad blue("Blue");
        QCOMPARE(polled(), "+0 +1");
        red.detach();
        blue.detach();
        QCOMPARE(polled(), "-0 -1");
        const VirtualPad green("Green");
        blue.attach();
        red.attach();
        QCOMPARE(polled(), "+2 +1 +0");
        blue.press(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(polled(), "1Accept");
    }

    void oneOfSeveralIdenticalPadsComesBackToItsPlace() {
        std::array<VirtualPad, 3> pads;
        QCOMPARE(polled(), "+0 +1 +2");
        pads[1].detach();
        pads[1].attach();
        QCOMPARE(polled(), "-1 +1");
    }

    void identicalPadsAreToldApartBySerialAndThenByPath() {
        const std::array<PadIdentity, 4> pads{
            {{"m", "A", "p0"}, {"m", "B", "p1"}, {"m", "", "p2"}, {"m", "", "p3"}}};
        PadNumbers numbers;
        for (const PadIdentity& pad : pads)
            numbers.claim(pad);
        for (int number = 0; number < 4; ++number)
            numbers.release(number);
        QCOMPARE(numbers.claim({"m", "C", "p0"}), 4);
        QCOMPARE(numbers.claim({"m", "B", "p0"}), 1);
        QCOMPARE(numbers.claim(pads[3]), 3);
        QCOMPARE(numbers.claim({"m", "", "elsewhere"}), 2);
    }

    void aNinthPadWaitsUntilOneLeaves() {
        std::deque<VirtualPad> pads;
        for (int i = 0; i < 9; ++i)
            pads.emplace_back("Pad " + std::to_string(i));
        QCOMPARE(polled(), "+0 +1 +2 +3 +4 +5 +6 +7");
        pads[8].press(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(polled(), "");
        pads[3].detach();
        QCOMPARE(polled(), "-3 +3");
        pads[8].press(SDL_CONTROLLER_BUTTON_A);
        QCOMPARE(polled(), "3Accept");
    }

    void aJoystickWithoutAMappingWorks() {
        VirtualPad arcade("Arcade stick", VirtualPad::Kind::PlainJoystick);
        QVERIFY(!SDL_IsGameController(0));
        QCOMPARE(polled(), "+0");
        QCOMPARE(m_pads->name(0), "Arcade stick");
        arcade.press(0);
        arcade.press(9);
        arcade.pushHat(SDL_HAT_LEFT);
        arcade.tilt(0, 1);
        QCOMPARE(polled(), "0Accept 0Start 0Left 0Down");
    }
};

QTEST_GUILESS_MAIN(PadsTest)
#include "pads_test.moc"
