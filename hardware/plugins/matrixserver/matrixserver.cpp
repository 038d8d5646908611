#include "hardware/plugin/plugin.h"
#include "hardware/plugins/matrixserver/joysticks.h"
#include "hardware/plugins/matrixserver/server_connection.h"

namespace coil::led {
namespace {

using matrixserver::Message;
using matrixserver::ScreenInfo;
using matrixserver::ServerConfig;

constexpr int kPort = 2017;
constexpr int kFaces = 6;
constexpr std::chrono::milliseconds kListeningPeriod(25);
/// A server that has just started opens its menu, which takes the display from whoever came before it.
constexpr std::chrono::seconds kMenuStartingTime(5);
/// Cubes with an FPGA keep five bits of each byte.
constexpr int kFaintestByte = 8;

struct KnownScreen {
    int id = 0;
    Screen screen;
    std::string shown; ///< What it was last sent.
};

/// In the order of the faces. A cube's screen that does not say where it is goes by its id.
std::vector<KnownScreen> screensIn(const ServerConfig& config) {
    const bool marksAvailable = std::ranges::any_of(config.screens(), &ScreenInfo::available);
    const auto isFace = [](int face) { return face >= 0 && face < kFaces; };
    std::vector<KnownScreen> screens;
    for (const ScreenInfo& info : config.screens()) {
        const int face =
            info.orientation() > 0 && info.orientation() <= kFaces ? info.orientation() - 1 : info.id();
        const bool isCube = config.assembly() != ServerConfig::FLAT && config.screens_size() > 1;
        if (info.available() || !marksAvailable)
            screens.push_back(
                {info.id(), {info.width(), info.height(), isCube && isFace(face) ? face : kNoFace}});
    }
    std::ranges::sort(screens, {}, [](const KnownScreen& known) {
        return std::pair{static_cast<unsigned>(known.screen.face), known.id};
    });
    return screens;
}

class MatrixServerLink : public Link {
public:
    explicit MatrixServerLink(const Address& address)
        : m_endpoint(address, kPort), m_brightness(address.integer("brightness", 0, 100)) {}

    void open(Host& host) override {
        m_host = &host;
        m_openedAt = Clock::now();
        host.describe({.faintestByte = kFaintestByte, .bringsPads = true});
        outlastMenu([this] { registerApp(); });
    }

    void awaitReady() override {
        outlastMenu([this] {
            const Message& reply = m_server->awaitReply();
            if (reply.type() == Message::SET_SCREEN_FRAME && reply.status() != Message::SUCCESS)
                throw std::runtime_error("the server refused a frame");
        });
    }

    /// A screen that is left out keeps its pixels. Each takes its turn anyway, which repairs it if another
    /// app has drawn there.
    void send(const Payload& payload) override {
        if (!fits(payload.areas))
            return;
        std::vector<std::string*> lent; // The request borrows the pixels, which saves a copy.
        m_turn = (m_turn + 1) % payload.areas.size();
        for (std::size_t index = 0; index < payload.areas.size(); ++index) {
            const Area& area = payload.areas[index];
            const std::string_view pixels(reinterpret_cast<const char*>(&payload.bytes[area.start]),
                                          area.size());
            if (index != m_turn && pixels == m_screens[index].shown)
                continue;
            m_screens[index].shown = pixels;
            matrixserver::ScreenFrame& frame = *m_request.add_frames();
            frame.set_screen_id(m_screens[index].id);
            frame.mutable_pixels()->swap(*lent.emplace_back(&m_screens[index].shown));
            frame.set_encoding(matrixserver::ScreenFrame::RGB24);
        }
        ask(Message::SET_SCREEN_FRAME);
        for (int index = 0; std::string * pixels : lent)
            m_request.mutable_frames(index++)->mutable_pixels()->swap(*pixels);
        m_request.clear_frames();
    }

    void close() override { awaitReady(); }

    /// There is no keep-alive to send: the message of that name would unregister Coil.
    Clock::duration serve() override {
        outlastMenu([this] { m_server->listen(); });
        return kListeningPeriod;
    }

private:
    /// Registers again if the step meets a dismissal soon after opening. That time is not renewed, so two
    /// programs that both do this do not fight for ever.
    void outlastMenu(const std::function<void()>& step) {
        for (bool isDismissed = false;; isDismissed = true) {
            try {
                if (!isDismissed)
                    return step();
                registerApp();
                m_server->awaitReply();
                return;
            } catch (const Dismissal&) {
                if (Clock::now() - m_openedAt > kMenuStartingTime || m_host->isStopping())
                    throw;
            }
        }
    }

    void registerApp() {
        m_request.Clear();
        m_server.emplace(m_endpoint, *m_host, [this](const Message& message) {
            for (const auto& joystick : message.joysticks())
                m_joysticks.update(joystick, *m_host);
        });
        ask(Message::REGISTER_APP);
        const Message& welcome = m_server->awaitReply();
        if (welcome.status() != Message::SUCCESS)
            throw std::runtime_error("the server refused to register Coil");
        m_request.set_app_id(welcome.app_id());
        ask(Message::GET_SERVER_INFO);
        learnScreens(m_server->awaitReply().config());
        // Any configuration that is sent sets the brightness, and one that leaves it out sets 0.
        if (m_brightness) {
            m_request.mutable_config()->set_brightness(*m_brightness);
            ask(Message::SET_SCREEN_FRAME);
            m_request.clear_config();
        }
    }

    void ask(Message::Type type) {
        m_request.set_type(type);
        m_server->ask(m_request);
    }

    void learnScreens(const ServerConfig& config) {
        m_screens = screensIn(config);
        if (m_screens.empty())
            throw std::runtime_error("the server has no screens");
        std::vector<Screen> screens;
        std::ranges::transform(m_screens, std::back_inserter(screens), &KnownScreen::screen);
        m_host->announce(std::move(screens));
    }

    /// The server does not check a frame's length. Areas of other sizes come until Coil has taken in its
    /// screens.
    bool fits(std::span<const Area> areas) const {
        return areas.size() <= m_screens.size() && std::equal(areas.begin(), areas.end(), m_screens.begin(),
                                                              [](const Area& area, const KnownScreen& known) {
                                                                  return area.width == known.screen.width &&
                                                                         area.height == known.screen.height;
                                                              });
    }

    Endpoint m_endpoint;
    std::optional<int> m_brightness; ///< The server's own, which is left alone unless this is given.
    Host* m_host = nullptr;
    Clock::time_point m_openedAt;
    std::optional<ServerConnection> m_server;
    Joysticks m_joysticks;
    std::vector<KnownScreen> m_screens;
    Message m_request;
    std::size_t m_turn = 0;
};

} // namespace

class MatrixServerPlugin : public QObject, public Plugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID COIL_LED_PLUGIN_IID)
    Q_INTERFACES(coil::led::Plugin)

public:
    Traits traits() const override {
        return {.scheme = "matrixserver",
                .title = "matrixserver (LED cube)",
                .example = "matrixserver://ledcube.local",
                .options = {"brightness"},
                .gamma = 1,
                .byColumns = true,
                .announcesScreens = true};
    }
    std::unique_ptr<Link> makeLink(const Address& address, std::span<const Area> /*areas*/) const override {
        return std::make_unique<MatrixServerLink>(address);
    }
};

} // namespace coil::led

#include "matrixserver.moc"
