#include "app/led/arcade.h"

#include "app/game/pace.h"
#include "app/game/score_key.h"
#include "app/led/captions.h"
#include "app/storage/level_library.h"
#include "core/level/surface_text.h"
#include "core/modes/modes.h"
#include "core/rules/seats/drop_in.h"

#include <QRandomGenerator>

namespace coil::led {
namespace {

using Button = Gamepads::Button;
using Phase = LiveMatch::Phase;

/// Someone who is still pressing at the end of a match does not mean to skip its result.
constexpr std::chrono::seconds kUnskippable(1);

} // namespace

Arcade::Arcade(Rig rig, Programme programme, Gamepads& pads, Scores& scores)
    : m_rig(std::move(rig)),
      m_leds(m_rig.surface()),
      m_programme(std::move(programme)),
      m_pads(pads),
      m_scores(scores),
      m_nextSeed(m_programme.options.seed.value_or(QRandomGenerator::global()->generate())),
      m_signboard(m_leds) {
    load(0);
    launch();
    connect(&pads, &Gamepads::pressed, this, &Arcade::onPress);
    connect(&pads, &Gamepads::disconnected, this, &Arcade::leave);
}

Arcade::~Arcade() {
    finish();
}

void Arcade::setRig(const Rig& rig) {
    m_rig = rig;
    m_leds = rig.surface();
    m_signboard = Signboard(m_leds);
    load(m_levelIndex);
    launch();
}

void Arcade::advance(Duration elapsed) {
    if (!m_members.empty()) // until then, their own timer will do
        m_pads.poll();
    if (!m_menu) {
        dropIdlePads(elapsed);
        for (const int pad : m_members)
            tiltPad(pad, m_pads.stick(pad));
        resumeGrips();
        m_live->advance(elapsed * hasteOf(*m_live));
        followMatch();
    }
    if (m_overFor && !m_menu) {
        *m_overFor += elapsed;
        if (restartsAtOnce(m_live->world()) || (m_live->isAtRest() && !m_signboard.isAnnouncing()))
            launch();
    }
    m_signboard.advance(elapsed, standingCaption());
}

std::span<const Rgb> Arcade::draw() {
    m_frame.update(m_live->scene());
    m_live->scene().markDrawn();
    return m_signboard.over(m_fitting.fit(m_leds, m_live->world().scene(), m_frame.pixels()));
}

/// Nobody can say which way is up on a cube that is walked around.
bool Arcade::turns(int /*seat*/, Device /*device*/) const {
    return m_live->world().surface().faceCount() > 1;
}

void Arcade::onPress(int pad, Button button) {
    m_idleFor[pad] = {};
    if (std::ranges::count(m_members, pad) == 0) {
        join(pad);
    } else if (m_menu) {
        onMenuPress(pad, button);
    } else if (button == Button::Start || button == Button::Select) {
        m_live->pause();
        m_signboard.clear();
        m_menu.emplace(m_programme.levels, m_levelIndex);
    } else if (m_overFor > kUnskippable) {
        m_signboard.clear();
        launch();
    } else if (isSeated(pad)) {
        pressPad(pad, button);
    }
}

void Arcade::onMenuPress(int pad, Button button) {
    m_signboard.clear();
    switch (button) {
    case Button::Left:
    case Button::Up:
    case Button::TurnLeft: return m_menu->move(-1);
    case Button::Right:
    case Button::Down:
    case Button::TurnRight: return m_menu->move(1);
    default: break;
    }
    const ArcadeMenu menu = *std::exchange(m_menu, std::nullopt);
    m_live->resume();
    switch (button == Button::Back ? ArcadeMenu::Action::Resume : menu.action()) {
    case ArcadeMenu::Action::Restart: return launch();
    case ArcadeMenu::Action::ChangeLevel: return changeLevel(menu.level());
    case ArcadeMenu::Action::Leave: return leave(pad);
    default: return;
    }
}

/// Where nobody can drop in, a match that people are in the middle of is played out first.
void Arcade::join(int pad) {
    m_members.push_back(pad);
    const World& world = m_live->world();
    if (!m_overFor && usesRule(world.setup().level, rules::kDropIn)) {
        plug(pad);
    } else if (m_overFor || m_live->people().empty() || world.tick() == 0 || m_live->awaitsFirstKey()) {
        m_signboard.clear();
        launch();
    }
    const int seat = seating().seatOfPad(pad);
    m_signboard.announce({{isSeated(pad) ? Caption::Line{'P' + std::to_string(seat + 1), kBodyColours[seat]}
                                         : Caption::Line{"WAIT"}}});
}

void Arcade::leave(int pad) {
    if (std::erase(m_members, pad) == 0)
        return;
    const int seat = seating().seatOfPad(pad);
    unplug(pad);
    if (m_members.empty() && std::exchange(m_menu, std::nullopt))
        m_live->resume();
    if (seat == kNoSeat || m_live->controlOf(seat) == Control::Bot)
        return;
    if (std::ranges::any_of(m_members, [this](int member) { return isSeated(member); }))
        m_live->setControl(seat, Control::Assisted);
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

void Arcade::changeLevel(int index) {
    const int oldIndex = m_levelIndex;
    Level oldLevel = m_level;
    try {
        load(index);
        launch();
    } catch (const Refusal& refusal) {
        m_programme.tell(refusal.what());
        m_levelIndex = oldIndex;
        m_level = std::move(oldLevel);
        m_signboard.announce({{{"BAD"}, {"LEVEL"}}, true});
    }
}

void Arcade::load(int index) {
    m_level = openLevel(m_programme.levels[index]);
    m_levelIndex = index;
    const Surface own = options().surface.value_or(m_level.surface);
    if (const auto offer = surfaceToOffer(own, m_rig, m_programme.fit))
        m_programme.tell(m_programme.levels[index] + " is a " + textOf(own) +
                         ", which does not fit these LEDs; playing its mode on a generated " +
                         textOf(*offer));
}

MatchOptions Arcade::options() const {
    return m_levelIndex == 0 ? m_programme.options : MatchOptions{.bot = m_programme.options.bot};
}

void Arcade::launch() {
    finish();
    for (int people = static_cast<int>(m_members.size());; --people) {
        try {
            return launchWith(people);
        } catch (const Refusal&) {
            if (people == 0)
                throw;
        }
    }
}

void Arcade::launchWith(int people) {
    MatchOptions asked = options();
    asked.seed = m_nextSeed;
    if (people == 0 && asked.bots == 0)
        asked.bots = 1;
    Setup setup = makeSetupOn(m_rig, m_level, asked, people, m_programme.fit);
    ScoreTable table{QString::fromStdString(scoreKeyOn(m_rig, m_level, asked, setup)),
                     QString::fromStdString(setup.level.name)};
    const Records records = m_scores.recordsNow(table.key);
    setup.record = std::max(records.people.value_or(Score{}).points, 0);
    setup.botRecord = records.bots.value_or(Score{}).points;
    m_live = std::make_unique<LiveMatch>(setup, *asked.bot);

    ++m_nextSeed;
    m_table = std::move(table);
    m_record = records.people ? std::optional(records.people->points) : std::nullopt;
    m_overFor.reset();
    m_menu.reset();
    open(setup.level, static_cast<int>(m_live->people().size()));
    offerPads(m_members);
    attach(*m_live);
}

void Arcade::finish() {
    if (!m_live)
        return;
    m_live->quit();
    for (const change::Effect& effect : m_live->effects())
        keepScore(effect);
    m_live->clearEffects();
}

void Arcade::followMatch() {
    const Scene& scene = m_live->world().scene();
    const bool hasJustEnded = m_live->phase() == Phase::Over && !m_overFor;
    const bool pausesAtEnd = !restartsAtOnce(m_live->world());
    if (hasJustEnded) {
        m_overFor.emplace();
        m_signboard.clear();
        if (pausesAtEnd)
            m_signboard.announce(verdictOn(scene));
        m_signboard.announce({scoreboardOf(scene).lines, pausesAtEnd});
    }
    const std::optional<int> oldRecord = m_record;
    for (const change::Effect& effect : m_live->effects()) {
        keepScore(effect);
        if (const auto news = newsOf(scene, effect))
            m_signboard.announce(*news);
    }
    m_live->clearEffects();
    if (hasJustEnded && m_record != oldRecord)
        m_signboard.announce({{{"NEW"}, {"RECORD"}}, pausesAtEnd});
}

void Arcade::keepScore(const change::Effect& effect) {
    const std::optional<int> points =
        pointsOf(effect, findMode(m_live->world().setup().level.mode)->ranksTime);
    if (!points)
        return;
    const bool byBot = effect.cue == Cue::BotRecord;
    const QString name = (byBot ? tr("Bot %1") : tr("Player %1")).arg(effect.seat + 1);
    m_scores.add(m_table, {name, *points, QDateTime::currentDateTime()},
                 byBot ? Scorer::Bot : Scorer::Person);
    if (!byBot)
        m_record = std::max(m_record, points);
}

Caption Arcade::standingCaption() const {
    if (m_menu)
        return m_menu->caption(m_live->world().scene());
    return m_live->count() > 0 ? Caption{{{std::to_string(m_live->count())}}} : Caption{};
}

} // namespace coil::led
