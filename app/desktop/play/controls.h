#pragma once

#include "app/desktop/input/seating.h"
#include "app/desktop/play/showing.h"
#include "app/desktop/play/view_model.h"
#include "app/desktop/rows_model.h"
#include "app/desktop/services.h"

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

/// Carries people's keys and pads to their seats in a match.
class Controls : public QObject {
    Q_OBJECT

public:
    Controls(Services& services, Showing& showing, const ViewModel& view);

    /// Seats the people of a new match, and the pads that are there.
    void open(const Level& level, int people);
    /// Gives seats without a pad one of those that lie unused.
    void offerPads();

    void pressKey(int set, Command command);
    void pressPad(int pad, Gamepads::Button button);
    void plug(int pad);
    void unplug(int pad);
    /// Hands a seat to a bot, or takes it back.
    void toggleAssistance(int seat);

    /// Where bots can stand in, they play the seats that have neither keys nor a pad.
    void leaveIdleSeatsToBots(std::span<Control> seats) const;
    /// A seat that is waiting for its pad, or kNoSeat.
    int strandedSeat() const;

    /// How each person steers.
    std::vector<ControlHint> hints() const;

Q_SIGNALS:
    void padsChanged();
    /// Someone has lost the pad that they were steering with, and no bot takes over.
    void padLost();

private:
    enum class Device : std::uint8_t { Keys, Pad };

    LiveMatch& match() const { return *m_showing.match(); }
    bool turns(int seat, Device device) const;
    /// Makes a seat a person's. False if it already is.
    bool claim(int seat);
    void steer(int seat, Heading direction, Device device);

    Services& m_services;
    Showing& m_showing;
    const ViewModel& m_view;
    Seating m_seating;
    bool m_dropIn = false;
    bool m_padsTurn = false;
};

} // namespace coil
