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
    /// The stick and the D-pad both press the four directions.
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

    // Any number may be asked about: an absent pad has no name and is at rest.
    bool isConnected(int pad) const { return find(pad) != nullptr; }
    QString name(int pad) const;
    /// Where the D-pad points, or else the stick: x to the right, y downwards, at most 1 long.
    QPointF stick(int pad) const;
    /// -1 while the left shoulder button alone is held, and 1 for the right.
    int shoulders(int pad) const;

Q_SIGNALS:
    void connected(int pad);
    void disconnected(int pad);
    void pressed(int pad, coil::Gamepads::Button button);

private:
    struct Pad;

    const Pad* find(int pad) const;
    std::optional<int> numberOf(int instance) const;
    void handle(const SDL_Event& event);
    void adoptNewDevices();
    void onButton(int pad, int sdlButton, bool down);
    void onAxis(int pad, int sdlAxis, int value);
    void readStick(int pad);

    std::optional<SdlSubsystem> m_sdl;
    std::array<std::unique_ptr<Pad>, kMaxPads> m_pads;
    PadNumbers m_numbers;
    QTimer m_idleTimer{this};
    double m_deadZone = kDefaultDeadZone;
    bool m_devicesChanged = true;
};

} // namespace coil
