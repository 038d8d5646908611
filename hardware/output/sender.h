#pragma once

#include "hardware/output/status.h"
#include "hardware/plugin/plugin.h"
#include "hardware/rig/destination.h"

#include <atomic>
#include <condition_variable>
#include <functional>
#include <set>
#include <thread>

namespace coil::led {

/// One destination and its thread, which keeps a Link open and hands it the newest frame.
class Sender final : private Host {
public:
    /// Called on the sender's thread.
    struct Listener {
        std::function<void()> changed; ///< The state, its words, the screens or the facts.
        std::function<void(const PadState&)> padMoved;
    };

    Sender(const Plugin& plugin, Address address, PanelGroup group, Listener listener);
    /// Waits until the LEDs are blank, or the receiver has had its chance.
    ~Sender();

    /// Replaces any frame that has not gone yet. It never waits for the receiver.
    void post(const Payload& payload);
    /// Blanks the LEDs, and sends nothing until the next frame. The link ends meanwhile, unless it brings
    /// pads.
    void rest();
    /// Starts what the destructor waits for, so that many senders can stop at once.
    void requestStop();

    const PanelGroup& group() const { return m_group; }
    DestinationStatus status() const;
    /// What the receiver last announced.
    std::vector<Screen> screens() const;
    ReceiverFacts facts() const;

private:
    /// A Payload that owns what it points to.
    struct OwnedPayload {
        Payload payload{};
        std::vector<Area> areas;
        std::vector<std::uint8_t> bytes;
    };

    bool isStopping() const override { return m_stopping; }
    void setNote(const std::string& note) override;
    void setTrouble(const std::string& trouble) override;
    void announce(std::vector<Screen> screens) override;
    void movePad(const PadState& pad) override;
    void describe(const ReceiverFacts& told) override;

    void run();
    /// Returns whether to try again.
    bool tryLink();
    void stream(Link& link);
    /// Sends black in place of the last frame, if there was one.
    void blank(Link& link);
    /// Waits no longer than `until` for a frame to fall due.
    bool awaitFrame(Clock::time_point until);
    void takeFrame();
    void countFrame();
    void setState(State state, const std::string& trouble);

    const Plugin& m_plugin;
    const Address m_address;
    const PanelGroup m_group;
    const Listener m_listener;
    std::atomic<bool> m_stopping = false;
    std::atomic<bool> m_isResting = false;

    // The thread's own:
    OwnedPayload m_current;
    std::set<int> m_pads;
    bool m_isTroubled = false;

    mutable std::mutex m_mutex; ///< Guards the rest.
    std::condition_variable m_wake;
    OwnedPayload m_next;
    bool m_hasNext = false;
    Clock::time_point m_dueAt; ///< Keeps a fast source down to the rig's rate.
    DestinationStatus m_status;
    std::vector<Screen> m_screens;
    ReceiverFacts m_facts;
    Clock::time_point m_connectedAt;
    std::int64_t m_sentBefore = 0; ///< That time.
    Clock::time_point m_countedSince = Clock::now();
    int m_counted = 0;

    std::thread m_thread;
};

} // namespace coil::led
