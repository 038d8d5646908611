#include "app/desktop/home/home_model.h"

#include "app/game/score_key.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"

#include <QRandomGenerator>

namespace coil {
namespace {

const char* const kSelectedKey = "mode";
/// A preview opens this far into its match, when there is something to see.
constexpr int kHeadStartTicks = 14 * kTicksPerSecond;

} // namespace

HomeModel::HomeModel(Services& services) : m_services(services), m_scores(services.scores) {
    const std::string remembered = services.preferences.file().value(kSelectedKey).toString().toStdString();
    const auto mode = std::ranges::find(modes(), remembered, &Mode::name);
    m_selected = mode == modes().end() ? 0 : static_cast<int>(mode - modes().begin());
    connect(&services.clock, &FrameClock::beat, this, &HomeModel::beat);
    connect(&m_shelf, &LevelShelf::trouble, this, &HomeModel::trouble);
    connect(&m_progress, &CampaignProgress::refreshed, this, &HomeModel::describeSelection);
}

void HomeModel::open() {
    m_progress.refresh();
    m_shelf.refresh();
    if (!m_previews.empty()) {
        startPreview(m_selected); // Its level may have been edited, or cleared.
    } else {
        std::vector<ModeCard> cards;
        for (const Mode& mode : modes()) {
            cards.push_back({translated(mode.title), &m_previews.emplace_back().picture});
            connect(cards.back().picture, &Picture::frameWanted, &m_services.clock, &FrameClock::request);
            startPreview(static_cast<int>(cards.size()) - 1);
        }
        m_cards.setRows(cards);
    }
    describeSelection();
}

void HomeModel::select(int card) {
    if (card == m_selected || card < 0 || card >= std::ssize(modes()))
        return;
    m_selected = card;
    m_services.preferences.file().setValue(kSelectedKey, QString::fromUtf8(modes()[card].name));
    m_services.speaker.play(sounds::kMenuMove);
    describeSelection();
}

void HomeModel::setLive(bool live) {
    if (std::exchange(m_live, live) != live)
        Q_EMIT liveChanged();
    m_services.clock.request();
}

void HomeModel::choose(int row, int choice) {
    formOf(m_selected).choose(row, choice);
    m_services.speaker.play(sounds::kMenuMove);
    startPreview(m_selected);
    describeSelection();
}

void HomeModel::play() {
    m_services.speaker.play(sounds::kMenuAccept);
    Q_EMIT playRequested(formOf(m_selected).request());
}

void HomeModel::clear(const QString& id) {
    m_progress.add({id});
    formOf(m_selected).chooseAfter(id);
}

void HomeModel::describeSelection() {
    const MatchForm form = formOf(m_selected);
    const MatchRequest request = form.request();
    try {
        const Setup setup = makeSetup(request.level, request.options, request.people);
        m_goal = goalText(termsOf(setup.level), static_cast<int>(setup.seats.size()));
        m_scores.show({QString::fromStdString(scoreKey(request.level, request.options, setup.seats))});
    } catch (const Refusal& refusal) {
        m_goal = tr("This cannot be played: %1").arg(refusal.what());
        m_scores.show({});
    }
    m_options.setRows(form.rows());
    m_campaign = form.campaignName();
    m_steps.setRows(form.campaignSteps(m_progress.cleared()));
    Q_EMIT changed();
}

/// Bots take the people's seats too.
void HomeModel::startPreview(int card) {
    const auto start = [this, card](const Level& level, MatchOptions options) {
        options.seed = QRandomGenerator::global()->generate();
        Setup setup = makeSetup(level, options, 0);
        setup.botRecord = std::numeric_limits<int>::max();
        auto match = std::make_unique<LiveMatch>(setup, withBots({}, options, 0));
        for (Tick tick = 0; tick < kHeadStartTicks && match->phase() == Feed::Phase::Running; ++tick)
            match->advance(std::chrono::nanoseconds(std::chrono::seconds(1)) / kTicksPerSecond);
        m_previews[card].match = std::move(match);
        m_previews[card].picture.cut();
        m_previews[card].picture.draw(*m_previews[card].match, 0);
    };
    MatchRequest request = formOf(card).request();
    request.options.bots = *request.options.bots + request.people;
    try {
        start(request.level, request.options);
    } catch (const Refusal&) { // Play says why.
        start(openLevel(std::string(modes()[card].name)), {});
    }
}

void HomeModel::beat(float elapsed) {
    if (!m_live)
        return;
    const bool reducesMotion = m_services.preferences.reducedMotion;
    for (int card = 0; card < std::ssize(m_previews); ++card) {
        Preview& preview = m_previews[card];
        if (preview.match->isAtRest())
            startPreview(card);
        if (!reducesMotion)
            preview.match->advance(std::chrono::microseconds(std::lround(elapsed * 1e6)));
        preview.picture.setReducedMotion(reducesMotion);
        preview.picture.draw(*preview.match, elapsed);
    }
    if (!reducesMotion)
        m_services.clock.request();
}

} // namespace coil
