#pragma once

#include "core/look/palette.h"
#include "hardware/output/plugins.h"
#include "hardware/output/status.h"
#include "hardware/rig/rig.h"

#include <QObject>

namespace coil::led {

class Sender;
class Encoder;
struct PanelGroup;

/// Sends pictures to a rig. Each destination has a thread of its own, the newest picture wins, and a receiver
/// that goes away is tried again. Signals come on this object's thread.
class Output : public QObject {
    Q_OBJECT

public:
    /// It starts with the standard rig, and sends nothing. The plugins must outlive it.
    explicit Output(const Plugins& plugins, QObject* parent = nullptr);
    /// Stops.
    ~Output() override;

    /// May be called at any time: a link stays open unless its destination or its panels' sizes change.
    /// Throws Refusal, and then keeps the rig that it had.
    void setRig(const Rig& rig);
    /// What setRig() was given, but with the panels that a receiver says it has, where those differ.
    const Rig& rig() const { return m_rig; }
    const Surface& surface() const { return m_surface; }

    /// The receivers say that they apply their panels' wiring themselves.
    bool isWiringKnown() const;

    /// Connects in the background. Throws Refusal if a panel has no destination, or one cannot be used.
    void start();
    /// Blanks the LEDs and ends the streams. It waits for that: two frames as a rule, a second at the most.
    void stop();
    bool isStarted() const { return !m_senders.empty(); }

    /// Takes one pixel for each cell of surface(), and returns at once. Call it at the rig's rate or faster,
    /// or only when the picture changes. A picture of another size is ignored. `fallbackAmps` is its
    /// budget if the rig has none.
    void show(std::span<const Rgb> picture, double fallbackAmps = 0);
    /// Blanks the LEDs and sends nothing until the next show(), so that a receiver can go back to its own
    /// effects. Pads are still heard.
    void rest();
    /// What show() was last given, or black.
    std::span<const Rgb> picture() const;

    /// Its figures change without a signal.
    Status status() const;

Q_SIGNALS:
    /// A destination's state, trouble or note has changed.
    void stateChanged();
    /// After setRig(), and when a receiver has told its panels. Pictures may need another size.
    void rigChanged();
    void padMoved(const QString& destination, const coil::led::PadState& pad);

private:
    /// Throws Refusal before anything has changed.
    void checkDestinations(const Rig& rig) const;
    void use(const Rig& rig);
    void openSenders();
    std::unique_ptr<Sender> openSender(const PanelGroup& group);
    void followReceivers();
    /// One entry for each of the rig's groups.
    std::vector<ReceiverFacts> factsFor(const Rig& rig) const;
    Rig asAnnounced(Rig rig);
    void post();

    const Plugins& m_plugins;
    Rig m_rig;
    Surface m_surface;
    bool m_hasPicture = false; ///< No frame is sent before the first, nor during a rest.
    double m_fallbackAmps = 0; ///< Of the last picture.
    double m_peakAmps = 0;
    std::vector<ReceiverFacts> m_facts; ///< Those that the encoder was made for.
    std::unique_ptr<Encoder> m_encoder;
    std::vector<std::unique_ptr<Sender>> m_senders;    ///< One for each group while started.
    std::map<std::string, std::string> m_screenErrors; ///< By destination: why its screens cannot be used.
};

} // namespace coil::led
