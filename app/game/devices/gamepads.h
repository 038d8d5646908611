#pragma once

#include "app/game/devices/pad_numbers.h"
#include "app/game/devices/sdl_subsystem.h"
#include "app/game/devices/stick.h"

#include <QObject>
#include <QTimer>

#include <memory>

union SDL_Event;

namespace coil {

/// Up to eight gamepads or joysticks, plugged in at any time. A pad is known by a number from 0 to 7, which
/// it gets back when it returns. This object takes all of SDL's events, so a program has only one.
class Gamepads : public QObject {
    Q_OBJECT

public:
    /// What a press means. The stick always presses the four directions.
    enum class Button : std::uint8_t {
        Up,
        Down,
        Left,
        Right,
        Accept,
        Back,
        Pulse,
        HandOver,
        Start,
        Select,
        TurnLeft,
        TurnRight
    };
    Q_ENUM(Button)
    /// What a finger presses, named as on an Xbox pad. The first are in the order of their standard Buttons.
    enum class Key : std::uint8_t {
        Up,
        Down,
        Left,
        Right,
        A,
        B,
        X,
        Y,
        Start,
        Select,
        LB,
        RB,
        LT,
        RT,
        LS,
        RS
    };
    Q_ENUM(Key)
    static constexpr int kButtonCount = static_cast<int>(Button::TurnRight) + 1;
    static constexpr int kKeyCount = static_cast<int>(Key::RS) + 1;
    /// By Key, what it means, if anything.
    using Layout = std::array<std::optional<Button>, kKeyCount>;
    static Layout standardLayout();

    static constexpr double kDefaultDeadZone = 0.3;
    static constexpr double kMinDeadZone = 0.05;
    static constexpr double kMaxDeadZone = 0.7;

    explicit Gamepads(QObject* parent = nullptr);
    ~Gamepads() override;

    /// Looks for pads, which takes a moment, and emits connected() for each.
    void start();
    /// Emits all that has happened since the last call. Call it before each frame; without frames a timer
    /// does.
    void poll();

    /// As a fraction of the stick's full tilt.
    void setDeadZone(double radius);
    /// For all pads, and also for what is held on them now.
    void setLayout(const Layout& layout) { m_layout = layout; }

    // Any number may be asked about: an absent pad has no name and is at rest.
    bool isConnected(int pad) const { return find(pad) != nullptr; }
    QString name(int pad) const;
    /// Where the direction buttons point, or else the stick: x to the right, y downwards, at most 1 long.
    QPointF stick(int pad) const;
    /// -1 while TurnLeft alone is held, and 1 for TurnRight.
    int shoulders(int pad) const;

Q_SIGNALS:
    void connected(int pad);
    void disconnected(int pad);
    void pressed(int pad, coil::Gamepads::Button button);
    /// Whether or not the key means anything. It comes after pressed().
    void keyPressed(int pad, coil::Gamepads::Key key);

private:
    struct Pad;

    const Pad* find(int pad) const;
    std::optional<int> numberOf(int instance) const;
    void handle(const SDL_Event& event);
    void adoptNewDevices();
    /// 1 while that button alone is held, -1 for its opposite, and otherwise 0.
    int heldOf(const Pad& pad, Button button, Button opposite) const;
    void onKey(int pad, Key key, bool down);
    void onAxis(int pad, int sdlAxis, int value);
    void readStick(int pad);

    std::optional<SdlSubsystem> m_sdl;
    std::array<std::unique_ptr<Pad>, kMaxPads> m_pads;
    PadNumbers m_numbers;
    QTimer m_idleTimer{this};
    Layout m_layout = standardLayout();
    double m_deadZone = kDefaultDeadZone;
    bool m_devicesChanged = true;
};

} // namespace coil
