#include "app/desktop/application.h"

#include "app/base/logging.h"
#include "app/desktop/editor/editor_model.h"
#include "app/desktop/input/key_filter.h"
#include "app/desktop/input/menu_keys.h"
#include "app/desktop/input/tap_guard.h"
#include "app/desktop/led/led_model.h"
#include "app/desktop/replay/replays_model.h"
#include "app/desktop/settings/desktop_settings.h"
#include "app/desktop/thumbnails/thumbnails.h"
#include "app/desktop/window/accessible_button.h"
#include "app/desktop/window/window_state.h"
#include "app/storage/campaign.h"
#include "app/storage/packs/pack.h"
#include "app/storage/replay_file.h"
#include "core/base/refusal.h"
#include "core/look/cues.h"

#include <QQmlApplicationEngine>
#include <QQmlComponent>
#include <QQuickWindow>

namespace coil {

Application::Application(QObject* parent) : QObject(parent) {
    connect(&m_services.preferences, &Preferences::changed, this, &Application::applyPreferences);
    connect(&m_services.preferences.file(), &SettingsFile::trouble, this, &Application::tell);
    connect(&m_services.scores, &Scores::trouble, this, &Application::tell);
    connect(&m_services.notes, &NotesWriter::trouble, this, &Application::tell);
    connect(&m_services.speaker, &Speaker::problemChanged, this, &Application::devicesChanged);
    connect(&m_attention, &Attention::changed, this, &Application::attendedChanged);
    connect(&m_play, &PlayModel::trouble, this, &Application::tell);
    connect(&m_home, &HomeModel::trouble, this, &Application::tell);
    connect(&m_play, &PlayModel::cleared, &m_home, &HomeModel::markCleared);
    connect(&m_play, &PlayModel::nextRequested, this, &Application::playNextLevel);
    connect(&m_home, &HomeModel::playRequested, &m_story, &Story::precede);
    connect(&m_story, &Story::left, &m_play, &PlayModel::leave);
    connect(&m_story, &Story::playRequested, &m_lobby, &LobbyModel::precede);
    connect(&m_lobby, &LobbyModel::playRequested, this, [this](const MatchRequest& request) {
        areMatchesOnLeds() ? m_led->fit(request) : startMatch(request);
    });
    connect(&m_play, &PlayModel::changed, this, &Application::offerToLeds);
    connect(&m_play, &PlayModel::changed, this, [this] {
        m_services.keys.setSeveralPlay(m_play.match() && m_play.match()->people().size() > 1);
        using Context = PadBindings::Context;
        m_services.padBindings.setContext(m_play.isLive()                              ? Context::Match
                                          : m_play.phase() == PlayModel::Phase::Paused ? Context::PauseMenu
                                                                                       : Context::Menus);
    });
    for (const ScoreBoard* board : {m_home.scores(), m_play.scores()})
        connect(board, &ScoreBoard::replayRequested, this, [this](const QString& path) {
            m_play.leave();
            m_play.game().whenSaved([this, path] { openPath(path); });
        });
    connectGallery();
    applyPreferences();
}

void Application::connectGallery() {
    connect(&m_gallery, &Gallery::trouble, this, &Application::tell);
    connect(&m_packOffer, &PackOffer::trouble, this, &Application::tell);
    connect(&m_home, &HomeModel::galleryRequested, this,
            [this] { m_gallery.open(Gallery::Purpose::Play, m_home.chosenLevel()); });
    connect(&m_gallery, &Gallery::chosen, this, [this](const QString& id, bool plays) {
        m_home.goToLevel(id);
        plays ? m_home.playWithStory() : m_gallery.close();
    });
    // Both stay until the match is ready, so that the home screen does not flash up in between.
    connect(&m_home, &HomeModel::playRequested, this, [this] {
        setPanel(Panel::Play);
        m_packOffer.close();
    });
    connect(&m_gallery, &Gallery::editRequested, this, &Application::edit);
    connect(&m_gallery, &Gallery::added, this,
            [this](const QString& source) { editor()->campaign()->add(source); });
    connect(&m_gallery, &Gallery::campaignChosen, &m_home, &HomeModel::playCampaign);
    connect(&m_packOffer, &PackOffer::installed, &m_home, &HomeModel::playCampaign);
}

void Application::playNextLevel() {
    m_workPanel == Panel::Editor ? editor()->campaign()->playNext() : m_home.playWithStory();
}

Application::~Application() = default;

QQuickWindow* Application::openWindow(QQmlApplicationEngine& engine, WarmUp& warmUp, QSize fixedSize) {
    installAccessibleButtons();
    engine.addImportPath("qrc:/");
    engine.addImageProvider(Thumbnails::kName, new Thumbnails);
    engine.setInitialProperties({{"app", QVariant::fromValue(this)}});
    const QUrl main("qrc:/Coil/Main.qml");
    const QQmlComponent types(&engine, main);
    if (!warmUp.finish())
        return nullptr;
    m_services.keys.followLayout();
    m_home.setWaiting(true);
    engine.load(main);
    m_window = qobject_cast<QQuickWindow*>(engine.rootObjects().value(0));
    if (!m_window)
        return nullptr;
    configureWindow(*m_window);
    new KeyFilter(*m_window, m_services.keys);
    m_window->installEventFilter(&m_attention);
    m_tapGuard = engine.singletonInstance<TapGuard*>(qmlTypeId("Coil", 1, 0, "TapGuard"));
    QCoreApplication::instance()->installEventFilter(m_tapGuard);

    // Pads are read just before each beat, so that their presses reach it.
    connect(m_window, &QQuickWindow::afterAnimating, &m_services.pads, &Gamepads::poll);
    m_services.clock.attach(m_window);
    connect(m_window, &QWindow::activeChanged, this, &Application::onActiveChanged);
    connect(m_window, &QQuickWindow::frameSwapped, this, &Application::startDevices,
            static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    if (fixedSize.isValid()) {
        m_window->resize(fixedSize);
        m_window->showNormal();
    } else {
        new WindowState(*m_window, m_services.preferences);
    }
    return m_window;
}

void Application::openReplay(const QString& path) {
    replays()->load(path, coil::openReplay(path));
    setPanel(Panel::Replays);
}

void Application::open(const QUrl& file) {
    openPath(file.isLocalFile() ? file.toLocalFile() : file.toDisplayString());
}

void Application::openPath(const QString& path) {
    if (isPackFile(path))
        return m_packOffer.open(path);
    if (holdsCampaign(path) && m_panel != Panel::Editor)
        return m_home.playCampaign(path);
    if (!isReplayFile(path))
        return edit(path);
    replays()->open(path);
    setPanel(Panel::Replays);
}

ReplaysModel* Application::replays() {
    if (!m_replays) {
        m_replays = std::make_unique<ReplaysModel>(m_services, m_play);
        connect(m_replays.get(), &ReplaysModel::trouble, this, &Application::tell);
        connect(m_replays.get(), &ReplaysModel::editRequested, this, [this](const Level& level) {
            editor()->begin(level);
            edit();
        });
        connect(m_replays.get(), &ReplaysModel::opened, this, &Application::offerToLeds);
    }
    return m_replays.get();
}

LedModel* Application::led() {
    if (!m_led) {
        m_led = std::make_unique<LedModel>(m_services);
        connect(m_led.get(), &LedModel::trouble, this, &Application::tell);
        connect(m_led.get(), &LedModel::playRequested, this, &Application::startMatch);
        connect(m_led.get(), &LedModel::startedChanged, this, &Application::streamingChanged);
        m_led->open();
        offerToLeds();
    }
    return m_led.get();
}

bool Application::isStreaming() const {
    return m_led && m_led->isStarted();
}

bool Application::areMatchesOnLeds() const {
    return m_led && m_led->showsMatches();
}

void Application::offerToLeds() {
    if (!m_led)
        return;
    if (m_editor)
        m_editor->canvas()->setOnLeds(true);
    Scrubber* scrubber = m_replays ? m_replays->scrubber() : nullptr;
    m_led->source()->setCandidates(
        {.match = m_play.phase() == PlayModel::Phase::Idle ? nullptr : m_play.view()->picture(),
         .replay = scrubber ? scrubber->view()->picture() : nullptr,
         .level = m_editor ? m_editor->canvas()->picture() : nullptr,
         .brush = [this] { return m_editor->tools()->cursor(); },
         .workedOn = m_shownOnLeds == Panel::Editor    ? LedSource::Kind::Level
                     : m_shownOnLeds == Panel::Replays ? LedSource::Kind::Replay
                                                       : LedSource::Kind::Bots});
}

void Application::setPanel(Panel panel) {
    m_gallery.close();
    if (panel != Panel::Settings)
        m_workPanel = panel;
    if (m_workPanel != Panel::Led)
        m_shownOnLeds = m_workPanel;
    if (std::exchange(m_panel, panel) != panel)
        Q_EMIT panelChanged();
    offerToLeds();
}

EditorModel* Application::editor() {
    if (!m_editor) {
        m_editor = std::make_unique<EditorModel>(m_services.clock);
        m_editor->setLedSurface([this] { return led()->surface(); });
        connect(m_editor.get(), &EditorModel::trouble, this, &Application::tell);
        connect(m_editor.get(), &EditorModel::playRequested, this, &Application::startMatch);
        connect(m_editor->bots(), &BotTrialModel::recorded, this,
                [this](const QString& path) { open(QUrl::fromLocalFile(path)); });
        connect(m_editor.get(), &EditorModel::packOpened, &m_packOffer, &PackOffer::open);
        connect(m_editor.get(), &EditorModel::galleryRequested, this,
                [this] { m_gallery.open(Gallery::Purpose::Edit, m_editor->files()->path()); });
        connect(m_editor->campaign(), &CampaignEditor::levelsRequested, this,
                [this] { m_gallery.open(Gallery::Purpose::AddToCampaign); });
        connect(m_editor->campaign(), &CampaignEditor::playRequested, &m_story, &Story::precede);
    }
    return m_editor.get();
}

void Application::edit(const QString& path) {
    m_play.leave();
    if (!path.isEmpty())
        editor()->open(path);
    setPanel(Panel::Editor);
}

bool Application::mayClose() {
    if (!m_editor || !m_editor->hasUnsavedWork())
        return true;
    edit();
    m_editor->finishWork([this] { m_window->close(); });
    return false;
}

void Application::startMatch(const MatchRequest& request) {
    try {
        m_play.start(request);
    } catch (const Refusal& refusal) {
        tell(QString::fromUtf8(refusal.what()));
    }
}

void Application::tell(const QString& message) {
    m_notice = message;
    Q_EMIT noticeChanged();
}

QString Application::padNames() const {
    QStringList names;
    for (int pad = 0; pad < kMaxPads; ++pad)
        if (m_services.pads.isConnected(pad))
            names.append(m_services.pads.name(pad));
    return names.join(", ");
}

void Application::playSample(bool ofInterface) {
    m_services.speaker.play(ofInterface ? sounds::kMenuAccept : *lookOf(change::Effect{Cue::Ate}).sound);
}

void Application::playMusicSample() {
    m_services.speaker.playMusic(musicOf(Theme::Lawn), 1, std::chrono::seconds(2));
}

/// Looking for devices takes a while, so it waits for the first frame.
void Application::startDevices() {
    m_home.setWaiting(false);
    m_services.pads.start();
    m_services.speaker.start();
    new DesktopSettings(m_services.preferences);
    m_play.controls().offerPads();
    Q_EMIT devicesChanged();

    const auto whenPlugged = [this](void (Controls::*react)(int)) {
        return [this, react](int pad) {
            if (m_play.phase() != PlayModel::Phase::Idle)
                (m_play.controls().*react)(pad);
            Q_EMIT devicesChanged();
        };
    };
    connect(&m_services.pads, &Gamepads::connected, this, whenPlugged(&Controls::plug));
    connect(&m_services.pads, &Gamepads::disconnected, this, whenPlugged(&Controls::unplug));
    connect(&m_services.pads, &Gamepads::pressed, this, &Application::onPadPressed);
}

void Application::applyPreferences() {
    const Preferences& preferences = m_services.preferences;
    m_services.speaker.setVolumes(preferences.volumes());
    m_services.pads.setDeadZone(preferences.deadZone);
    m_play.game().setUsualSpeed(preferences.gameSpeed);
    if (const VisualAids aids{preferences.colourBlind, preferences.highContrast}; aids != visualAids()) {
        setVisualAids(aids);
        m_services.clock.request(); // Pictures at rest must follow too.
    }
}

void Application::onActiveChanged() {
    m_attention.setFocus(m_window->isActive());
    if (!m_window->isActive() && !areMatchesOnLeds())
        m_play.interrupt();
}

void Application::onPadPressed(int pad, Gamepads::Button button) {
    using Button = Gamepads::Button;
    const PlayModel::Phase phase = m_play.phase();
    const bool isStray = m_tapGuard && m_tapGuard->blocks(pad, button);
    if (!m_attention.hasFocus() && !m_play.isLive() && !areMatchesOnLeds())
        return;
    m_attention.noteUse();
    if (m_lobby.isShown())
        m_lobby.pressPad(pad, button);
    else if (button == Button::Start && (m_play.isLive() || phase == PlayModel::Phase::Paused))
        m_play.perform(command::Pause);
    else if (button == Button::Select && phase != PlayModel::Phase::Idle)
        m_play.perform(command::SwitchView);
    else if (m_play.isLive())
        m_play.pressPad(pad, button);
    else if (isStray)
        qCDebug(windowLog) << "pad" << pad << "was already tapping when the dialog appeared";
    else if (button == Button::Back && !m_notice.isEmpty())
        tell({});
    else if (m_window)
        pressMenuKey(*m_window, button);
}

} // namespace coil
