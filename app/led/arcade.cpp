#include "app/led/arcade.h"

#include "app/led/captions.h"
#include "app/led/qr_overlay.h"
#include "app/storage/replay_folder.h"
#include "core/modes/modes.h"

#include <QRandomGenerator>

namespace coil::led {
namespace {

using Button = Gamepads::Button;
using Phase = Feed::Phase;

/// Someone who is still pressing at the end of a match does not mean to skip its result.
constexpr std::chrono::seconds kUnskippable(1);
/// A replay holds its match from the start, so bots do not play an endless one for longer before someone
/// joins.
constexpr Tick kLongestUnattended = 30 * 60 * kTicksPerSecond;

} // namespace

Arcade::Arcade(Rig rig, Options options, Gamepads& pads, Scores& scores)
    : m_rig(std::move(rig)),
      m_leds(m_rig.surface()),
      m_options(std::move(options)),
      m_pads(pads),
      m_scores(scores),
      m_nextSeed(m_options.match.seed.value_or(QRandomGenerator::global()->generate())),
      m_captions(m_leds),
      m_game(scores, *this, {m_options.replayFolder, kReplayTag}) {
    load({m_options.levels.front(), m_options.match});
    launch();
    connect(&pads, &Gamepads::pressed, this, &Arcade::onPress);
    connect(&pads, &Gamepads::disconnected, this, &Arcade::leave);
    connect(&m_game, &Game::trouble, this,
            [this](const QString& message) { m_options.tell(message.toStdString()); });
    connect(&m_game, &Game::replaySaved, this, &Arcade::limitReplays);
    connect(&m_game.lobby(), &Lobby::changed, this, [this, people = 0]() mutable {
        m_isUsed |= joinedCount() > std::exchange(people, joinedCount());
    });
    scores.cleared(this, [this](const QStringList& cleared) { m_cleared += cleared; });
    limitReplays();
}

void Arcade::setRig(const Rig& rig) {
    if (std::exchange(m_rig, rig).hasPanelsOf(rig))
        return;
    m_leds = rig.surface();
    m_captions = CaptionOverlay(m_leds);
    load(m_selection);
    launch();
}

void Arcade::advance(Duration elapsed) {
    if (joinedCount() > 0) // until then, their own timer will do
        m_pads.poll();
    if (!m_menu) {
        dropIdlePads(elapsed);
        for (int pad = 0; pad < kMaxPads; ++pad) {
            readPad(m_pads, pad);
            m_isUsed |= isSeated(pad) && !m_pads.stick(pad).isNull();
        }
        m_game.advance(elapsed);
        followMatch();
    }
    if (m_overFor && !m_menu) {
        *m_overFor += elapsed;
        if (m_game.restartsAtOnce() || (match().isAtRest() && !m_captions.isAnnouncing()))
            launch();
    }
    if (joinedCount() == 0 && match().scene().tick() > kLongestUnattended && m_game.canRecord() &&
        match().scene().stage()[Field::Until] == 0)
        launch();
    m_captions.advance(elapsed, standingCaption());
}

std::span<const Rgb> Arcade::draw() {
    m_effectsRead = 0;
    const std::span<const Rgb> picture =
        m_captions.over(m_fitting.fit(m_leds, match().scene(), match().drawOn(m_frame)));
    const Invitation* invitation = shownInvitation();
    if (!invitation || !holdsQrCode(m_leds, invitation->qrCode))
        return picture;
    m_invitingPixels.assign(picture.begin(), picture.end());
    drawQrCode(m_leds, invitation->qrCode, m_invitingPixels);
    return m_invitingPixels;
}

/// Nobody can say which way is up on a cube that is walked around.
bool Arcade::turns(int /*seat*/, Device /*device*/) const {
    return match().scene().surface().faceCount() > 1 || isTwoButton();
}

void Arcade::onPress(int pad, Button button) {
    m_idleFor[pad] = {};
    noteUse();
    if (!hasJoined(pad)) {
        join(pad);
    } else if (m_menu) {
        onMenuPress(pad, button);
    } else if (button == Button::Start || button == Button::Select) {
        m_game.pause();
        m_captions.clear();
        m_menu.emplace(firstRing());
    } else if (m_overFor > kUnskippable && !m_game.cup()) {
        m_captions.clear();
        launch();
    } else if (isSeated(pad)) {
        pressPad(pad, button);
    }
}

void Arcade::pressPhone(int phone, Button button) {
    if (match().phase() == Phase::Paused || m_overFor)
        return;
    if (!isSeated(phone))
        giveSeat(phone);
    else
        pressPad(phone, button);
}

void Arcade::togglePause() {
    m_menu.reset();
    match().phase() == Phase::Paused ? match().resume() : m_game.pause();
}

void Arcade::onMenuPress(int pad, Button button) {
    m_captions.clear();
    switch (button) {
    case Button::Left:
    case Button::Up:
    case Button::TurnLeft: return m_menu->move(-1);
    case Button::Right:
    case Button::Down:
    case Button::TurnRight: return m_menu->move(1);
    default: break;
    }
    if (button == Button::Back ? m_menu->goBack() : m_menu->enter())
        return;
    const auto choose = button == Button::Back ? nullptr : m_menu->entry().choose;
    m_menu.reset();
    match().resume();
    if (choose)
        choose(pad);
}

void Arcade::join(int pad) {
    if (m_game.lobby().add({{.pad = pad}}))
        giveSeat(pad);
}

/// Where nobody can drop in, a match that people are in the middle of is played out first.
void Arcade::giveSeat(int pad) {
    if (!m_overFor && allowsDropIn(*match().level())) {
        plug(pad);
    } else if (m_overFor || match().people().empty() || match().scene().tick() == 0 ||
               match().awaitsFirstKey()) {
        m_captions.clear();
        launch();
    }
    const int seat = seatOfPad(pad);
    m_captions.announce(
        {{isSeated(pad) ? Caption::Line{'P' + std::to_string(seat + 1), match().roster().colours()[seat]}
                        : Caption::Line{"WAIT"}}});
}

void Arcade::leave(int pad) {
    if (!hasJoined(pad))
        return;
    m_game.lobby().remove(m_game.lobby().indexOf({.pad = pad}));
    const int seat = seatOfPad(pad);
    unplug(pad);
    if (joinedCount() == 0 && match().phase() == Phase::Paused)
        togglePause();
    if (seat == kNoSeat || match().controlOf(seat) == Control::Bot)
        return;
    if (std::ranges::any_of(m_game.lobby().entrants(),
                            [this](const Entrant& other) { return isSeated(other.devices.pad); }))
        match().input(seat).handOver();
    else
        launch();
}

void Arcade::dropIdlePads(Duration elapsed) {
    for (int pad = 0; pad < kMaxPads; ++pad) {
        m_idleFor[pad] = isSeated(pad) && m_pads.stick(pad).isNull() ? m_idleFor[pad] + elapsed : Duration{};
        if (m_idleFor[pad] > kIdleTime)
            leave(pad);
    }
}

void Arcade::dismissPads() {
    for (int pad = 0; pad < kMaxPads; ++pad)
        leave(pad);
}

void Arcade::startMatch() {
    for (int people = joinedCount();; --people) {
        try {
            MatchRequest request = requestFor(people);
            request.isCup = m_playsCup && people > 0;
            m_game.start(std::move(request));
            break;
        } catch (const Refusal&) {
            if (people == 0)
                throw;
        }
    }
    m_playsCup = m_game.cup() != nullptr;
    m_terms = termsOf(*match().level());
    m_signs = rules::SignReader(*match().level());
    m_lastSign.clear();
    ++m_nextSeed;
    m_overFor.reset();
    m_menu.reset();
    m_effectsRead = 0;
}

void Arcade::followMatch() {
    const Scene& scene = match().scene();
    const SeatColours seats = match().roster().colours();
    const bool hasJustEnded = match().phase() == Phase::Over && !m_overFor;
    const bool pausesAtEnd = !m_game.restartsAtOnce();
    if (hasJustEnded) {
        m_overFor.emplace();
        m_captions.clear();
        if (pausesAtEnd)
            m_captions.announce(verdictOn(scene, seats));
        m_captions.announce({scoreboardOf(scene, seats).lines, pausesAtEnd});
        if (const Cup* cup = m_game.cup()) {
            m_playsCup = !cup->isOver();
            for (const Caption& news : captionsOf(*cup))
                m_captions.announce(news);
        }
    }
    for (const change::Effect& effect : match().effects().subspan(m_effectsRead))
        if (const auto news = newsOf(scene, effect, seats))
            m_captions.announce(*news);
    m_effectsRead = match().effects().size();
    if (const std::string_view sign = m_signs.follow(scene);
        sign != m_lastSign && match().phase() == Phase::Running) {
        m_lastSign = sign;
        if (!sign.empty()) { // What it says matters now, and not after a long text has scrolled by.
            m_captions.clear();
            m_captions.announce(signOn(sign));
        }
    }
    if (const auto medal = hasJustEnded ? medalOn(scene, m_terms) : std::nullopt)
        m_captions.announce(*medal);
    if (hasJustEnded && m_game.isRecord())
        m_captions.announce({{{"NEW"}, {"RECORD"}}, pausesAtEnd});
    if (hasJustEnded)
        keepProgress();
}

/// Nothing is deleted while it is not known which replays hold records.
void Arcade::limitReplays() {
    m_scores.recordReplays(this, [this](const std::optional<QStringList>& records) {
        if (records)
            m_worker.post(
                [folder = m_options.replayFolder, spared = *records + QStringList{m_game.replay()}] {
                    coil::limitReplays({folder, kReplayTag}, kMostReplayBytes, spared);
                });
    });
}

Caption Arcade::standingCaption() const {
    if (m_menu)
        return m_menu->entry().caption;
    if (const Invitation* invitation = shownInvitation())
        return {invitation->words.lines, !holdsQrCode(m_leds, invitation->qrCode)};
    if (match().phase() == Feed::Phase::Countdown)
        return Caption{{{match().awaitsFirstKey() ? "GO" : std::to_string(match().count())}}};
    return goalOn(match().scene(), m_terms);
}

const Arcade::Invitation* Arcade::shownInvitation() const {
    const auto isSteered = [this](int seat) { return match().controlOf(seat) == Control::Person; };
    const bool isPlayed =
        match().phase() != Phase::Paused && std::ranges::any_of(match().people(), isSteered);
    return m_invitation && !m_menu && !isPlayed ? &*m_invitation : nullptr;
}

} // namespace coil::led
