#include "app/desktop/home/home_model.h"

#include "app/base/logging.h"
#include "app/desktop/play/art_url.h"
#include "app/game/score_key.h"
#include "app/storage/built_in_words.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack.h"
#include "core/base/refusal.h"

#include <QDir>

namespace coil {
namespace {

const char* const kSelectedKey = "mode";

QString whyUnplayable(const QString& cause) {
    return HomeModel::tr("This cannot be played: %1").arg(cause);
}

/// The mode's own level stands in for one that is too large, or cannot be played.
std::shared_ptr<PreviewMatch> previewOf(const std::optional<MatchRequest>& request, const Mode& mode) {
    try {
        if (request && PreviewMatch::isWithinLimit(*request))
            return std::make_shared<PreviewMatch>(*request);
    } catch (const Refusal& refusal) {
        qCDebug(gameLog) << "No preview:" << refusal.what();
    }
    return std::make_shared<PreviewMatch>(MatchRequest{.level = openLevel(std::string(mode.name))});
}

} // namespace

HomeModel::HomeModel(Services& services) : m_services(services), m_scores(services.scores) {
    const std::string remembered = services.preferences.file().value(kSelectedKey).toString().toStdString();
    const auto chosen = std::ranges::find(modes(), remembered, &Mode::name);
    m_selected = chosen == modes().end() ? 0 : static_cast<int>(chosen - modes().begin());
    for (const Mode& mode : modes())
        m_states.emplace_back().level.mode = mode.name;
    connect(&m_picture, &Picture::frameWanted, &services.clock, &FrameClock::requestSparingly);
    connect(&services.clock, &FrameClock::beat, this, &HomeModel::beat);
    connect(&m_daily, &DailyModel::trouble, this, &HomeModel::trouble);
    connect(&m_daily, &DailyModel::playRequested, this, &HomeModel::playRequested);
    connect(&m_catalog, &LevelCatalog::trouble, this, &HomeModel::trouble);
    connect(&m_catalog, &LevelCatalog::refreshed, this, [this] {
        if (!m_wantedCampaign.isEmpty())
            resumeCampaign(std::exchange(m_wantedCampaign, {}));
        update();
    });
    connect(&m_progress, &CampaignProgress::refreshed, this, &HomeModel::showChoices);
}

void HomeModel::open() {
    m_progress.refresh();
    m_catalog.refresh();
    if (!m_isWaiting)
        m_daily.showToday();
    for (Card& card : m_states) // Any level may have been edited.
        card.hasLevel = false;
    m_isDescribed = false;
    std::vector<ModeCard> cards;
    cards.reserve(modes().size());
    for (const Mode& mode : modes())
        cards.push_back({translated(mode.title), urlOfArt(std::string("covers/").append(mode.name))});
    m_cards.setRows(cards);
    update();
}

void HomeModel::select(int card) {
    if (card == m_selected || card < 0 || card >= std::ssize(modes()))
        return;
    m_selected = card;
    m_services.preferences.file().setValue(kSelectedKey, QString::fromUtf8(modes()[card].name));
    m_services.speaker.play(sounds::kMenuMove);
    m_hasPicture = m_isPreviewed = m_isDescribed = false;
    m_wanted = Start::No;
    update();
}

void HomeModel::setLive(bool live) {
    if (std::exchange(m_live, live) != live)
        Q_EMIT liveChanged();
    m_services.clock.request();
}

void HomeModel::setWaiting(bool isWaiting) {
    m_isWaiting = isWaiting;
    if (!isWaiting && !m_cards.rows().empty())
        m_daily.showToday();
    prepareNext();
}

void HomeModel::choose(int row, int choice) {
    formOf(m_selected).choose(m_options.rows().at(row), choice);
    m_states[m_selected].hasLevel &= row != MatchForm::kLevelRow;
    noteChoice();
}

void HomeModel::toggleTwist(int row) {
    formOf(m_selected).toggle(m_twists.rows().at(row));
    noteChoice();
}

void HomeModel::noteChoice() {
    m_services.speaker.play(sounds::kMenuMove);
    m_isPreviewed = m_isDescribed = false;
    m_wanted = Start::No;
    update();
}

void HomeModel::goToLevel(const QString& id) {
    for (int card = 0; card < std::ssize(modes()); ++card) {
        if (!formOf(card).chooseLevel(id))
            continue;
        m_states[card].hasLevel = m_isPreviewed = m_isDescribed = false;
        return card == m_selected ? update() : select(card);
    }
}

void HomeModel::playCampaign(const QString& path) {
    const QString file = QDir::cleanPath(QFileInfo(path).absoluteFilePath());
    if (!isPackFile(file) && !builtInCampaigns().contains(file))
        m_catalog.include(file);
    m_progress.refresh([this, file] {
        m_wantedCampaign = file;
        open();
    });
}

void HomeModel::resumeCampaign(const QString& path) {
    QStringList ids;
    for (const Mode& mode : modes())
        for (const LevelCatalog::Entry& entry : m_catalog.entriesOf(mode))
            if (entry.campaign && entry.campaign->path == path)
                ids.append(entry.id);
    if (ids.empty()) {
        Q_EMIT trouble(whyUnplayable(m_catalog.problemWith(path)));
        return;
    }
    const auto next =
        std::ranges::find_if(ids, [this](const QString& id) { return !m_progress.cleared().contains(id); });
    goToLevel(next == ids.end() ? ids.front() : *next);
    playWithStory();
}

void HomeModel::requestPlay(Start how) {
    m_services.speaker.play(sounds::kMenuAccept);
    m_wanted = how;
    m_cards.rows().empty() ? open() : prepareNext();
}

void HomeModel::markCleared(const QString& id) {
    if (id.isEmpty())
        return;
    m_progress.add({id});
    formOf(m_selected).chooseAfter(id);
    m_states[m_selected].hasLevel = false;
}

void HomeModel::update() {
    showChoices();
    prepareNext();
}

void HomeModel::showChoices() {
    const Card& card = m_states[m_selected];
    const MatchForm form = formOf(m_selected);
    m_options.setRows(form.rows(card.level));
    m_twists.setRows(form.twistRows(card.level));
    const LevelCatalog::Entry& entry = form.entry();
    m_campaign = entry.campaign ? entry.campaign->title() : QString();
    m_story = entry.campaign ? levelText(entry.campaign->steps[entry.step - 1].text) : QString();
    m_steps.setRows(form.campaignSteps(m_progress.cleared()));
    Q_EMIT changed();
}

void HomeModel::prepareNext() {
    m_worker.callOff();
    if (m_isWaiting || !m_catalog.isCurrent())
        return;
    const Card& selected = m_states[m_selected];
    if (!selected.hasLevel)
        return loadLevel(m_selected);
    if (const Start start = std::exchange(m_wanted, Start::No); start != Start::No) {
        if (std::optional<MatchRequest> request = requestOf(m_selected)) {
            if (request->step && start == Start::AtOnce)
                request->step->text.clear();
            Q_EMIT playRequested(*request);
        } else {
            Q_EMIT trouble(selected.refusal);
        }
    }
    if (!m_isDescribed)
        return describeSelection();
    if (!m_isPreviewed)
        return preparePreview();
    if (const auto unread = std::ranges::find(m_states, false, &Card::hasLevel); unread != m_states.end())
        loadLevel(static_cast<int>(unread - m_states.begin()));
}

void HomeModel::loadLevel(int index) {
    m_worker.start([this, index, source = formOf(index).source()](const std::stop_token& /*stop*/,
                                                                  const Worker::Report& report) {
        Level level{.mode = std::string(modes()[index].name)};
        QString cause;
        try {
            level = openLevel(source);
        } catch (const Refusal& refusal) {
            cause = QString::fromUtf8(refusal.what());
        }
        report([this, index, level = std::move(level), cause]() mutable {
            Card& card = m_states[index];
            m_isPreviewed &= index != m_selected || level == card.level;
            card.level = std::move(level);
            card.refusal = cause;
            card.hasLevel = true;
            m_isDescribed &= index != m_selected;
            update();
        });
    });
}

std::optional<MatchRequest> HomeModel::requestOf(int card) {
    return m_states[card].refusal.isEmpty() ? std::optional(formOf(card).request(m_states[card].level))
                                            : std::nullopt;
}

void HomeModel::describeSelection() {
    m_worker.start(
        [this, request = requestOf(m_selected), goal = whyUnplayable(m_states[m_selected].refusal)](
            const std::stop_token& /*stop*/, const Worker::Report& report) mutable {
            QString key;
            try {
                if (request) {
                    const Setup setup = makeSetup(request->level, request->options, request->people);
                    goal = goalText(termsOf(setup.level), static_cast<int>(setup.seats.size()));
                    key = QString::fromStdString(scoreKey(request->level, request->options, setup.seats));
                }
            } catch (const Refusal& refusal) {
                goal = whyUnplayable(QString::fromUtf8(refusal.what()));
            }
            report([this, goal, key, isTooLarge = request && !PreviewMatch::isWithinLimit(*request)] {
                m_goal = goal;
                m_scores.show(keyAtSpeed(key, m_services.preferences.gameSpeed));
                m_isTooLarge = isTooLarge;
                m_isDescribed = true;
                update();
            });
        });
}

void HomeModel::preparePreview() {
    m_worker.start([this, &mode = modes()[m_selected], request = requestOf(m_selected)](
                       const std::stop_token& /*stop*/, const Worker::Report& report) {
        report([this, preview = previewOf(request, mode)] {
            m_preview = preview;
            m_isPreviewed = m_hasPicture = true;
            m_picture.cut();
            m_picture.draw(preview->match(), 0);
            m_services.clock.request();
            update();
        });
    });
}

void HomeModel::beat(float elapsed) {
    if (!m_live || !m_hasPicture)
        return;
    if (m_preview->match().isAtRest() && std::exchange(m_isPreviewed, false))
        prepareNext();
    const bool reducesMotion = m_services.preferences.reducedMotion;
    if (!reducesMotion) {
        m_preview->advance(elapsed);
        m_services.clock.requestSparingly();
    }
    m_picture.setReducedMotion(reducesMotion);
    m_picture.draw(m_preview->match(), elapsed);
}

} // namespace coil
