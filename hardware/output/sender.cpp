#include "hardware/output/sender.h"

#include <utility>

namespace coil::led {
namespace {

using namespace std::chrono_literals;

constexpr auto kRetryPause = 250ms;
/// Falcon Player, the least patient receiver, gives a stream up after one second.
constexpr auto kRepeatPeriod = 400ms;
constexpr auto kCountingTime = 1s;
constexpr auto kRestingServePeriod = 200ms;
/// Trouble this soon after connecting is the answer to the first frames.
constexpr auto kBounceTime = 300ms;

} // namespace

Sender::Sender(const Plugin& plugin, Address address, PanelGroup group, Listener listener)
    : m_plugin(plugin),
      m_address(std::move(address)),
      m_group(std::move(group)),
      m_listener(std::move(listener)),
      m_status{m_group.destination},
      m_thread(&Sender::run, this) {}

Sender::~Sender() {
    requestStop();
    m_thread.join();
}

void Sender::requestStop() {
    const std::lock_guard lock(m_mutex);
    m_stopping = true;
    m_wake.notify_one();
}

void Sender::rest() {
    const std::lock_guard lock(m_mutex);
    m_isResting = true;
    m_hasNext = false;
    m_wake.notify_one();
}

void Sender::post(const Payload& payload) {
    {
        const std::lock_guard lock(m_mutex);
        if (const auto now = Clock::now();
            m_hasNext && m_status.state == State::Connected && now >= m_dueAt) {
            ++m_status.dropped;
            m_dueAt = std::max(m_dueAt + payload.period, now);
        }
        m_next.areas.assign(payload.areas.begin(), payload.areas.end());
        m_next.bytes.assign(payload.bytes.begin(), payload.bytes.end());
        m_next.payload = payload;
        m_next.payload.areas = m_next.areas;
        m_next.payload.bytes = m_next.bytes;
        m_hasNext = true;
        m_isResting = false;
    }
    m_wake.notify_one();
}

DestinationStatus Sender::status() const {
    const std::lock_guard lock(m_mutex);
    DestinationStatus status = m_status;
    if (Clock::now() - m_countedSince > 3 * kCountingTime || status.state != State::Connected)
        status.fps = 0;
    return status;
}

std::vector<Screen> Sender::screens() const {
    const std::lock_guard lock(m_mutex);
    return m_screens;
}

ReceiverFacts Sender::facts() const {
    const std::lock_guard lock(m_mutex);
    return m_facts;
}

void Sender::run() {
    while (tryLink()) {
        std::unique_lock lock(m_mutex);
        if (m_isResting && !m_facts.bringsPads)
            m_wake.wait(lock, [this] { return isStopping() || !m_isResting; });
        else
            m_wake.wait_for(lock, kRetryPause, [this] { return isStopping(); });
        if (isStopping())
            return;
    }
}

bool Sender::tryLink() {
    bool again = false;
    try {
        const std::unique_ptr<Link> link = m_plugin.makeLink(m_address, m_group.areas);
        m_isTroubled = false;
        link->open(*this);
        if (!m_isTroubled)
            setState(State::Connected, {});
        stream(*link);
        again = !isStopping();
    } catch (const Refusal& refusal) {
        setState(State::Failed, refusal.what());
    } catch (const Dismissal& dismissal) {
        setState(State::Dismissed, dismissal.what());
    } catch (const std::exception& error) {
        again = !isStopping();
        if (again)
            setState(State::Retrying, error.what());
    }
    while (!m_pads.empty())
        movePad({.id = *m_pads.begin(), .present = false});
    return again;
}

void Sender::stream(Link& link) {
    Clock::time_point repeatAt; // at once, for a receiver that has just come back
    while (!isStopping() && (!m_isResting || facts().bringsPads)) {
        const Clock::duration pause = link.serve();
        if (m_isResting) {
            blank(link);
            std::unique_lock lock(m_mutex);
            m_wake.wait_for(lock, kRestingServePeriod, [this] { return isStopping() || !m_isResting; });
            continue;
        }
        const Clock::time_point serveAt = Clock::now() + pause;
        const bool canRepeat = !m_current.bytes.empty();
        const bool isNew = awaitFrame(canRepeat ? std::min(serveAt, repeatAt) : serveAt);
        if (!isNew && (!canRepeat || Clock::now() < repeatAt))
            continue;
        link.awaitReady();
        if (isNew)
            takeFrame();
        if (m_current.bytes.empty()) // A rest has begun meanwhile.
            continue;
        link.send(m_current.payload);
        repeatAt = Clock::now() + kRepeatPeriod;
        if (isNew && !m_isTroubled)
            countFrame();
    }
    blank(link);
    link.close();
}

void Sender::blank(Link& link) {
    if (m_current.bytes.empty())
        return;
    // A receiver that shows so many frames a second would pass over one that came too soon.
    std::this_thread::sleep_for(std::min<Clock::duration>(2 * m_current.payload.period, 40ms));
    std::ranges::fill(m_current.bytes, 0);
    link.awaitReady();
    link.send(m_current.payload);
    m_current.bytes.clear();
}

bool Sender::awaitFrame(Clock::time_point until) {
    std::unique_lock lock(m_mutex);
    for (auto now = Clock::now(); !isStopping() && !m_isResting; now = Clock::now()) {
        if (m_hasNext && now >= m_dueAt)
            return true;
        if (now >= until)
            break;
        m_wake.wait_until(lock, m_hasNext ? std::min(until, m_dueAt) : until);
    }
    return false;
}

void Sender::takeFrame() {
    const std::lock_guard lock(m_mutex);
    if (!std::exchange(m_hasNext, false))
        return;
    std::swap(m_current, m_next);
    // A late frame does not hold up the next, which may come on time.
    m_dueAt = std::max(m_dueAt + m_current.payload.period, Clock::now());
}

void Sender::countFrame() {
    const std::lock_guard lock(m_mutex);
    ++m_status.sent;
    ++m_counted;
    if (const auto now = Clock::now(); now - m_countedSince >= kCountingTime) {
        const std::chrono::duration<double> time = now - std::exchange(m_countedSince, now);
        m_status.fps = std::exchange(m_counted, 0) / time.count();
    }
}

void Sender::setState(State state, const std::string& trouble) {
    std::unique_lock lock(m_mutex);
    if (m_status.state == state && m_status.trouble == trouble)
        return;
    if (m_isTroubled && m_status.state == State::Connected && Clock::now() - m_connectedAt < kBounceTime)
        m_status.sent = m_sentBefore;
    m_connectedAt = Clock::now();
    m_sentBefore = m_status.sent;
    m_status.state = state;
    m_status.trouble = trouble;
    m_countedSince = Clock::now();
    m_counted = 0;
    lock.unlock();
    m_listener.changed();
}

void Sender::setTrouble(const std::string& trouble) {
    m_isTroubled = !trouble.empty();
    setState(m_isTroubled ? State::Retrying : State::Connected, trouble);
}

void Sender::setNote(const std::string& note) {
    std::unique_lock lock(m_mutex);
    if (std::exchange(m_status.note, note) == note)
        return;
    lock.unlock();
    m_listener.changed();
}

void Sender::announce(std::vector<Screen> screens) {
    std::unique_lock lock(m_mutex);
    m_screens = std::move(screens);
    lock.unlock();
    m_listener.changed();
}

void Sender::describe(const ReceiverFacts& told) {
    std::unique_lock lock(m_mutex);
    m_facts = told;
    lock.unlock();
    m_listener.changed();
}

void Sender::movePad(const PadState& pad) {
    if (pad.present)
        m_pads.insert(pad.id);
    else
        m_pads.erase(pad.id);
    m_listener.padMoved(pad);
}

} // namespace coil::led
