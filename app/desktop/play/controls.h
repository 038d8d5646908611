#pragma once

#include "app/desktop/play/view_model.h"
#include "app/desktop/rows_model.h"
#include "app/desktop/services.h"
#include "app/game/devices/device_router.h"

namespace coil {

struct ControlHint {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QStringList keys MEMBER keys)
    Q_PROPERTY(QString meaning MEMBER meaning)

public:
    int seat = 0;
    QStringList keys;
    QString meaning;

    bool operator==(const ControlHint&) const = default;
};

/// The players of a match in the window: their own ways of steering, what they see, and the mouse.
class Controls : public DeviceRouter {
    Q_OBJECT

public:
    Controls(Services& services, const ViewModel& view);

    void open(const Level& level, int people, int firstSeat) override;

    void press(int set, Command command);
    void release(int set, Command command);
    /// Passes on the sticks and the mouse. Call it before each advance of the match.
    void poll();

    /// The seat that the mouse may steer, or kNoSeat.
    int mouseSeat() const;
    /// The mouse has moved to a pixel of that seat's view.
    void point(QPointF pixel);
    void click(std::uint8_t buttons);

    /// How each person steers, and for one alone also the buttons.
    std::vector<ControlHint> hints() const;
    /// What a seat presses for one of Input's buttons.
    QString buttonLabel(int seat, std::uint8_t button) const;

private:
    std::vector<int> padsOnOffer() const override;
    bool turns(int seat, Device device) const override;
    Angle angleAlong(int seat, Place head, QPointF direction) const override;
    ControlHint steeringHint(int seat) const;

    Services& m_services;
    const ViewModel& m_view;
    bool m_padsTurn = false;
    std::vector<Terms::Ability> m_abilities;
    std::optional<QPointF> m_mouse; ///< Where it was last seen.
    bool m_mouseSteers = false;
};

} // namespace coil
