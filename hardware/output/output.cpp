#include "hardware/output/output.h"

#include "core/base/prefix_refusals.h"
#include "hardware/output/encoder.h"
#include "hardware/output/sender.h"
#include "hardware/rig/presets.h"
#include "hardware/rig/receiver_rig.h"

namespace coil::led {
namespace {

/// A destination that is only half typed has the usual traits.
Traits traitsOf(const Plugins& plugins, const PanelGroup& group) {
    try {
        return plugins.entryFor(parseAddress(group.destination)).traits;
    } catch (const Refusal&) {
        return {};
    }
}

void checkGroup(const Plugins& plugins, const PanelGroup& group) {
    const Address address = parseAddress(group.destination);
    const Plugins::Entry& entry = plugins.entryFor(address);
    if (entry.traits.showsPictures == group.panels.empty())
        throw Refusal(group.panels.empty() ? "this shows pictures, so it cannot be an input"
                                           : "this is an input, and shows no pictures");
    entry.plugin->makeLink(address, group.areas);
}

void closeAll(std::vector<std::unique_ptr<Sender>>& senders) {
    for (const auto& sender : senders)
        if (sender)
            sender->requestStop();
    senders.clear();
}

} // namespace

Output::Output(const Plugins& plugins, QObject* parent) : QObject(parent), m_plugins(plugins) {
    use(presets().front().rig);
}

Output::~Output() {
    closeAll(m_senders);
}

void Output::setRig(const Rig& rig) {
    checkRig(rig);
    if (isStarted())
        checkDestinations(rig);
    use(asAnnounced(rig));
}

void Output::start() {
    checkDestinations(m_rig);
    closeAll(m_senders);
    openSenders();
    post();
    Q_EMIT stateChanged();
}

void Output::stop() {
    closeAll(m_senders);
    m_screenErrors.clear();
    Q_EMIT stateChanged();
}

void Output::show(std::span<const Rgb> picture, double fallbackAmps) {
    if (std::ssize(picture) != m_surface.cellCount())
        return;
    m_hasPicture = true;
    m_fallbackAmps = fallbackAmps;
    m_encoder->encode(picture, fallbackAmps);
    m_peakAmps = std::max(m_peakAmps, m_encoder->amps());
    post();
}

void Output::rest() {
    if (!std::exchange(m_hasPicture, false))
        return;
    for (const auto& sender : m_senders)
        if (!sender->group().panels.empty())
            sender->rest();
}

bool Output::isWiringKnown() const {
    return isStarted() && std::ranges::all_of(m_senders, [](const std::unique_ptr<Sender>& sender) {
               return sender->group().panels.empty() || !sender->facts().panels.empty();
           });
}

std::span<const Rgb> Output::picture() const {
    return m_encoder->picture();
}

Status Output::status() const {
    Status status{.amps = m_encoder->amps(), .peakAmps = m_peakAmps, .dimming = m_encoder->dimming()};
    std::optional<double> slowest;
    for (const auto& sender : m_senders) {
        DestinationStatus& destination = status.destinations.emplace_back(sender->status());
        if (const auto error = m_screenErrors.find(destination.destination); error != m_screenErrors.end()) {
            destination.state = State::Failed;
            destination.trouble = error->second;
        }
        status.state = std::max(status.state, destination.state);
        status.dropped += destination.dropped;
        if (!sender->group().panels.empty())
            slowest = std::min(slowest.value_or(destination.fps), destination.fps);
    }
    status.fps = slowest.value_or(0);
    return status;
}

void Output::checkDestinations(const Rig& rig) const {
    for (const PanelGroup& group : panelGroupsOf(rig)) {
        if (group.destination.empty())
            throw Refusal(group.panels.empty() || group.panels.size() == rig.panels.size()
                              ? "a destination is needed, such as wled://192.168.1.50"
                              : "panel " + std::to_string(group.panels.front() + 1) + " has no destination");
        prefixRefusals(group.destination, [&] { checkGroup(m_plugins, group); });
    }
}

void Output::use(const Rig& rig) {
    m_rig = rig;
    std::vector<Traits> traits;
    for (const PanelGroup& group : panelGroupsOf(rig))
        traits.push_back(traitsOf(m_plugins, group));
    m_facts = factsFor(rig);
    const auto old = std::exchange(m_encoder, std::make_unique<Encoder>(rig, traits, m_facts));
    if (m_surface == rig.surface())
        m_encoder->encode(old->picture(), m_fallbackAmps);
    m_surface = rig.surface();
    if (isStarted())
        openSenders();
    post();
    Q_EMIT rigChanged();
}

/// Those that go are closed before any is opened, since a receiver may take only one link.
void Output::openSenders() {
    const std::vector<PanelGroup> groups = panelGroupsOf(m_rig);
    auto old = std::exchange(m_senders, {});
    for (const PanelGroup& group : groups) {
        const auto kept = std::ranges::find_if(old, [&](const std::unique_ptr<Sender>& sender) {
            return sender && sender->group().destination == group.destination &&
                   (sender->group().areas == group.areas || traitsOf(m_plugins, group).announcesScreens);
        });
        m_senders.push_back(kept == old.end() ? nullptr : std::move(*kept));
    }
    closeAll(old);
    for (std::size_t index = 0; index < groups.size(); ++index)
        if (!m_senders[index])
            m_senders[index] = openSender(groups[index]);
}

std::unique_ptr<Sender> Output::openSender(const PanelGroup& group) {
    const Address address = parseAddress(group.destination);
    const auto changed = [this] { QMetaObject::invokeMethod(this, &Output::followReceivers); };
    const auto moved = [this, destination = QString::fromStdString(group.destination)](const PadState& pad) {
        QMetaObject::invokeMethod(this, [=, this] { Q_EMIT padMoved(destination, pad); });
    };
    return std::make_unique<Sender>(*m_plugins.entryFor(address).plugin, address, group,
                                    Sender::Listener{changed, moved});
}

void Output::followReceivers() {
    if (const Rig told = asAnnounced(m_rig); told != m_rig || factsFor(told) != m_facts)
        use(told);
    Q_EMIT stateChanged();
}

std::vector<ReceiverFacts> Output::factsFor(const Rig& rig) const {
    std::vector<ReceiverFacts> facts;
    for (const PanelGroup& group : panelGroupsOf(rig)) {
        const auto found = std::ranges::find_if(m_senders, [&group](const std::unique_ptr<Sender>& sender) {
            return sender->group().destination == group.destination;
        });
        facts.push_back(found == m_senders.end() ? ReceiverFacts() : (*found)->facts());
    }
    return facts;
}

Rig Output::asAnnounced(Rig rig) {
    m_screenErrors.clear();
    for (const auto& sender : m_senders) {
        const std::vector<Screen> screens = sender->screens();
        const std::vector<PanelGroup> groups = panelGroupsOf(rig);
        const auto group = std::ranges::find(groups, sender->group().destination, &PanelGroup::destination);
        if (group == groups.end())
            continue;
        try {
            rig =
                screens.empty() ? withFacts(rig, *group, sender->facts()) : withScreens(rig, *group, screens);
        } catch (const Refusal& refusal) {
            m_screenErrors[group->destination] =
                std::string("its LEDs do not fit the rig: ") + refusal.what();
        }
    }
    return rig;
}

void Output::post() {
    for (int group = 0; group < std::ssize(m_senders) && m_hasPicture; ++group)
        if (!m_senders[group]->group().panels.empty())
            m_senders[group]->post(m_encoder->payload(group));
}

} // namespace coil::led
