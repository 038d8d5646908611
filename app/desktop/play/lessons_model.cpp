#include "app/desktop/play/lessons_model.h"

#include "app/desktop/play/art_url.h"
#include "app/game/match_words.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

const char* const kLearntKey = "progress/lessons";

constexpr std::size_t kCardsInBriefing = 3;
/// A card that a death or a restart takes away sooner than this comes again.
constexpr float kSecondsToLearn = 2;
constexpr float kSecondsOnShow = 6;
constexpr Tick kTicksBetweenLooks = ticksIn(250);

/// The four arrows share a lesson, and so do the two beats of spikes.
bool hasTileLike(const TileSorts& sorts, Tile like) {
    return isOneWay(like) ? sorts.hasOneWays() : isSpikes(like) ? sorts.hasSpikes() : sorts.hasAnyOf(like);
}

} // namespace

void LessonsModel::open(const Feed& feed) {
    m_awaited.clear();
    m_due.clear();
    m_nextLook = 0;
    if (feed.people().empty())
        return;
    const QStringList known = learnt();
    const std::vector<const RuleSpec*> running = rulesOf(*feed.level());
    const TileSorts sorts(feed.scene().tiles());
    for (const Lesson& lesson : lessons()) {
        if (known.contains(QString::fromUtf8(lesson.name)))
            continue;
        const auto* tile = std::get_if<Tile>(&lesson.occasion);
        const auto* rule = std::get_if<std::string_view>(&lesson.occasion);
        if (!tile && !rule)
            m_awaited.push_back(&lesson);
        else if (tile ? hasTileLike(sorts, *tile) : std::ranges::count(running, *rule, &RuleSpec::name) > 0)
            add(lesson);
    }
}

void LessonsModel::follow(const Feed& feed, const Lighting& lighting, bool isBriefing, float elapsed) {
    if (feed.phase() == Feed::Phase::Over || feed.phase() == Feed::Phase::Paused)
        return m_cards.setRows({});
    if (!m_awaited.empty() && feed.scene().tick() >= m_nextLook)
        lookForFigures(feed.scene(), lighting);
    const float longest = std::exchange(m_wasBriefing, isBriefing) ? kSecondsToLearn : kSecondsOnShow;
    if (!isBriefing)
        std::erase_if(m_due, [longest](const Due& due) { return due.secondsShown >= longest; });

    std::vector<LessonCard> shown;
    for (Due& due : std::span(m_due).first(std::min(m_due.size(), isBriefing ? kCardsInBriefing : 1))) {
        shown.push_back(due.card);
        if (std::exchange(due.secondsShown, due.secondsShown + elapsed) < kSecondsToLearn &&
            due.secondsShown >= kSecondsToLearn)
            m_settings.setValue(kLearntKey, learnt() << due.name);
    }
    m_cards.setRows(shown);
}

void LessonsModel::forget() {
    m_settings.remove(kLearntKey);
}

QStringList LessonsModel::learnt() const {
    return m_settings.value(kLearntKey).toStringList();
}

void LessonsModel::add(const Lesson& lesson) {
    m_due.push_back({QString::fromUtf8(lesson.name),
                     {translated(lesson.title), translated(lesson.text), urlOfArt(lesson.sprite)}});
}

void LessonsModel::lookForFigures(const Scene& scene, const Lighting& lighting) {
    m_nextLook = scene.tick() + kTicksBetweenLooks;
    std::erase_if(m_awaited, [&](const Lesson* lesson) {
        const auto* figure = std::get_if<Figure>(&lesson->occasion);
        const bool isMet =
            std::ranges::any_of(scene.entities().subspan(kStage + 1), [&](const Entity& entity) {
                return (figure ? entity.figure() == *figure
                               : entity[std::get<Field>(lesson->occasion)] != 0) &&
                       lighting.shows(entity, scene.surface().cellAt(entity.place));
            });
        if (isMet)
            add(*lesson);
        return isMet;
    });
}

} // namespace coil
