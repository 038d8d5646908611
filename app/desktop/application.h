#pragma once

#include "app/desktop/gallery/gallery.h"
#include "app/desktop/gallery/pack_offer.h"
#include "app/desktop/graphics.h"
#include "app/desktop/home/home_model.h"
#include "app/desktop/home/story.h"
#include "app/desktop/party/lobby_model.h"
#include "app/desktop/window/attention.h"

class QQmlApplicationEngine;

namespace coil {

class EditorModel;
class LedModel;
class ReplaysModel;
class TapGuard;

/// Everything behind the window: the services, a model for each panel, and the wiring between them.
class Application : public QObject {
    Q_OBJECT
    QML_NAMED_ELEMENT(App)
    QML_UNCREATABLE("main() makes it")
    Q_PROPERTY(Panel panel READ panel WRITE setPanel NOTIFY panelChanged)
    Q_PROPERTY(coil::HomeModel* home READ home CONSTANT)
    Q_PROPERTY(coil::Gallery* gallery READ gallery CONSTANT)
    Q_PROPERTY(coil::PackOffer* packOffer READ packOffer CONSTANT)
    Q_PROPERTY(coil::Story* story READ story CONSTANT)
    Q_PROPERTY(coil::LobbyModel* lobby READ lobby CONSTANT)
    Q_PROPERTY(coil::PlayModel* play READ play CONSTANT)
    Q_MOC_INCLUDE("app/desktop/editor/editor_model.h")
    Q_MOC_INCLUDE("app/desktop/led/led_model.h")
    Q_PROPERTY(coil::EditorModel* editor READ editor CONSTANT)
    Q_MOC_INCLUDE("app/desktop/replay/replays_model.h")
    Q_PROPERTY(coil::ReplaysModel* replays READ replays CONSTANT)
    Q_PROPERTY(coil::LedModel* led READ led CONSTANT)
    Q_PROPERTY(bool streaming READ isStreaming NOTIFY streamingChanged)
    Q_PROPERTY(coil::Preferences* preferences READ preferences CONSTANT)
    Q_PROPERTY(coil::Language* language READ language CONSTANT)
    Q_PROPERTY(coil::KeyBindings* keys READ keys CONSTANT)
    Q_PROPERTY(coil::PadBindings* padBindings READ padBindings CONSTANT)
    Q_PROPERTY(QString padNames READ padNames NOTIFY devicesChanged)
    Q_PROPERTY(QString soundProblem READ soundProblem NOTIFY devicesChanged)
    Q_PROPERTY(QString notice MEMBER m_notice NOTIFY noticeChanged)
    Q_PROPERTY(bool attended READ isAttended NOTIFY attendedChanged)

public:
    enum class Panel { Play, Editor, Replays, Led, Settings };
    Q_ENUM(Panel)

    explicit Application(QObject* parent = nullptr);
    ~Application() override;

    /// Null if the interface could not be loaded; Qt has then said why. The engine must be destroyed first.
    /// With a `fixedSize`, the window neither takes its place from the settings nor keeps it there.
    QQuickWindow* openWindow(QQmlApplicationEngine& engine, WarmUp& warmUp, QSize fixedSize = {});
    /// Shows a message until the user dismisses it. An empty one clears it.
    void tell(const QString& message);

    /// Starts on a replay, waiting for its file. Throws Refusal.
    void openReplay(const QString& path);
    /// Opens a replay in its panel, offers a pack, plays a campaign unless the Editor is on show, and opens
    /// any other file in the Editor. Or it says why it cannot.
    Q_INVOKABLE void open(const QUrl& file);
    Q_INVOKABLE void openPath(const QString& path);

    Panel panel() const { return m_panel; }
    void setPanel(Panel panel);
    /// Returns to the panel that they were opened from.
    Q_INVOKABLE void closeSettings() { setPanel(m_workPanel); }
    /// Shows the Editor, with a file or a built-in level if one is named.
    void edit(const QString& path = {});
    /// If there is unsaved work, this asks about it, and closes the window when that is settled.
    Q_INVOKABLE bool mayClose();

    Services& services() { return m_services; }
    HomeModel* home() { return &m_home; }
    Gallery* gallery() { return &m_gallery; }
    PackOffer* packOffer() { return &m_packOffer; }
    Story* story() { return &m_story; }
    LobbyModel* lobby() { return &m_lobby; }
    PlayModel* play() { return &m_play; }
    // These are made on first use.
    EditorModel* editor();
    ReplaysModel* replays();
    LedModel* led();
    Preferences* preferences() { return &m_services.preferences; }
    Language* language() { return &m_services.language; }
    KeyBindings* keys() { return &m_services.keys; }
    PadBindings* padBindings() { return &m_services.padBindings; }
    QString padNames() const;
    QString soundProblem() const { return m_services.speaker.problem(); }
    bool isAttended() const { return m_attention.isPaid(); }
    /// LEDs are connected.
    bool isStreaming() const;

    /// So that a volume can be judged as it is set.
    Q_INVOKABLE void playSample(bool ofInterface);
    Q_INVOKABLE void playMusicSample();

Q_SIGNALS:
    void panelChanged();
    void devicesChanged();
    void noticeChanged();
    void attendedChanged();
    void streamingChanged();

private:
    void connectGallery();
    void playNextLevel();
    void startMatch(const MatchRequest& request);
    bool areMatchesOnLeds() const;
    void offerToLeds();
    void startDevices();
    void applyPreferences();
    void onActiveChanged();
    void onPadPressed(int pad, Gamepads::Button button);

    QString m_notice; ///< First, since a part may report trouble as it ends.
    Services m_services;
    HomeModel m_home{m_services};
    Gallery m_gallery{m_home.catalog(), m_home.progress(), m_services.scores};
    PackOffer m_packOffer;
    Story m_story;
    PlayModel m_play{m_services};
    LobbyModel m_lobby{m_services, m_home, m_play};
    std::unique_ptr<EditorModel> m_editor;
    std::unique_ptr<ReplaysModel> m_replays;
    std::unique_ptr<LedModel> m_led;
    QPointer<QQuickWindow> m_window;
    QPointer<TapGuard> m_tapGuard;
    Panel m_panel = Panel::Play;
    Panel m_workPanel = Panel::Play;   ///< The last one other than Settings.
    Panel m_shownOnLeds = Panel::Play; ///< The same, other than the LED panel too.
    Attention m_attention;
};

} // namespace coil
