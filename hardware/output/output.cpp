#include "hardware/output/output.h"

#include "core/base/blame.h"
#include "hardware/output/channel.h"
#include "hardware/output/encoder.h"
#include "hardware/rig/presets.h"

namespace coil::led {
namespace {

/// A destination that is only half typed has the usual traits.
Traits traitsOf(const Plugins& plugins, const Feed& feed) {
    try {
        return plugins.entryFor(parseAddress(feed.destination)).traits;
    } catch (const Refusal&) {
        return {};
    }
}

void checkFeed(const Plugins& plugins, const Feed& feed) {
    const Address address = parseAddress(feed.destination);
    const Plugins::Entry& entry = plugins.entryFor(address);
    if (entry.traits.showsPictures == feed.panels.empty())
        throw Refusal(feed.panels.empty() ? "this shows pictures, so it cannot be an input"
                                          : "this is an input, and shows no pictures");
    entry.plugin->makeLink(address, feed.areas);
}

void closeAll(std::vector<std::unique_ptr<Channel>>& channels) {
    for (const auto& channel : channels)
        if (channel)
            channel->requestStop();
    channels.clear();
}

} // namespace

Output::Output(const Plugins& plugins, QObject* parent) : QObject(parent), m_plugins(plugins) {
    use(presets().front().rig);
}

Output::~Output() {
    closeAll(m_channels);
}

void Output::setRig(const Rig& rig) {
    checkRig(rig);
    if (isStarted())
        checkDestinations(rig);
    use(asAnnounced(rig));
}

void Output::start() {
    checkDestinations(m_rig);
    closeAll(m_channels);
    openChannels();
    post();
    Q_EMIT stateChanged();
}

void Output::stop() {
    closeAll(m_channels);
    m_misfits.clear();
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

std::span<const Rgb> Output::picture() const {
    return m_encoder->picture();
}

Status Output::status() const {
    Status status{.amps = m_encoder->amps(), .peakAmps = m_peakAmps, .dimming = m_encoder->dimming()};
    std::optional<double> slowest;
    for (const auto& channel : m_channels) {
        DestinationStatus& destination = status.destinations.emplace_back(channel->status());
        if (const auto misfit = m_misfits.find(destination.destination); misfit != m_misfits.end()) {
            destination.state = State::Failed;
            destination.trouble = misfit->second;
        }
        status.state = std::max(status.state, destination.state);
        status.dropped += destination.dropped;
        if (!channel->feed().panels.empty())
            slowest = std::min(slowest.value_or(destination.fps), destination.fps);
    }
    status.fps = slowest.value_or(0);
    return status;
}

void Output::checkDestinations(const Rig& rig) const {
    for (const Feed& feed : feedsOf(rig)) {
        if (feed.destination.empty())
            throw Refusal(feed.panels.empty() || feed.panels.size() == rig.panels.size()
                              ? "a destination is needed, such as ddp://wled.local"
                              : "panel " + std::to_string(feed.panels.front() + 1) + " has no destination");
        blame(feed.destination, [&] { checkFeed(m_plugins, feed); });
    }
}

void Output::use(const Rig& rig) {
    m_rig = rig;
    std::vector<Traits> traits;
    for (const Feed& feed : feedsOf(rig))
        traits.push_back(traitsOf(m_plugins, feed));
    const auto old = std::exchange(m_encoder, std::make_unique<Encoder>(rig, traits));
    if (m_surface == rig.surface())
        m_encoder->encode(old->picture(), m_fallbackAmps);
    m_surface = rig.surface();
    if (isStarted())
        openChannels();
    post();
    Q_EMIT rigChanged();
}

/// Those that go are closed before any is opened, since a receiver may take only one link.
void Output::openChannels() {
    const std::vector<Feed> feeds = feedsOf(m_rig);
    auto old = std::exchange(m_channels, {});
    for (const Feed& feed : feeds) {
        const auto kept = std::ranges::find_if(old, [&](const std::unique_ptr<Channel>& channel) {
            return channel && channel->feed().destination == feed.destination &&
                   (channel->feed().areas == feed.areas || traitsOf(m_plugins, feed).announcesScreens);
        });
        m_channels.push_back(kept == old.end() ? nullptr : std::move(*kept));
    }
    closeAll(old);
    for (std::size_t index = 0; index < feeds.size(); ++index)
        if (!m_channels[index])
            m_channels[index] = openChannel(feeds[index]);
}

std::unique_ptr<Channel> Output::openChannel(const Feed& feed) {
    const Address address = parseAddress(feed.destination);
    const auto changed = [this] { QMetaObject::invokeMethod(this, &Output::followReceivers); };
    const auto moved = [this, destination = QString::fromStdString(feed.destination)](const PadState& pad) {
        QMetaObject::invokeMethod(this, [=, this] { Q_EMIT padMoved(destination, pad); });
    };
    return std::make_unique<Channel>(*m_plugins.entryFor(address).plugin, address, feed,
                                     Channel::Listener{changed, moved});
}

void Output::followReceivers() {
    if (const Rig told = asAnnounced(m_rig); told != m_rig)
        use(told);
    Q_EMIT stateChanged();
}

Rig Output::asAnnounced(Rig rig) {
    m_misfits.clear();
    for (const auto& channel : m_channels) {
        const std::vector<Screen> screens = channel->screens();
        const std::vector<Feed> feeds = feedsOf(rig);
        const auto feed = std::ranges::find(feeds, channel->feed().destination, &Feed::destination);
        if (screens.empty() || feed == feeds.end())
            continue;
        try {
            rig = withScreens(rig, *feed, screens);
        } catch (const Refusal& refusal) {
            m_misfits[feed->destination] = std::string("its screens do not fit the rig: ") + refusal.what();
        }
    }
    return rig;
}

void Output::post() {
    for (int feed = 0; feed < std::ssize(m_channels) && m_hasPicture; ++feed)
        if (!m_channels[feed]->feed().panels.empty())
            m_channels[feed]->post(m_encoder->payload(feed));
}

} // namespace coil::led
