#include "app/desktop/replay/study/moment_model.h"

#include "core/base/refusal.h"

namespace coil {
namespace {

constexpr Rgb kMomentColour{255, 176, 32};
constexpr Rgb kWayOutColour{255, 255, 255};
/// Of the way out, so many cells are drawn.
constexpr std::size_t kMostArrows = 30;

} // namespace

MomentModel::MomentModel(const Replay& replay, const MarkersModel& markers, Transport& transport)
    : m_replay(replay), m_markers(markers), m_transport(transport) {
    connect(&transport, &Transport::moved, this, &MomentModel::follow);
    connect(&markers, &MarkersModel::changed, this, &MomentModel::follow);
    connect(&m_search, &Job::runningChanged, this, &MomentModel::changed);
}

QString MomentModel::text() const {
    return m_search.isRunning() ? tr("Looking for a way out…") : m_answer ? m_answer->text : m_marker.label;
}

bool MomentModel::offersSearch() const {
    return m_canSearch && m_moment && m_moment->death && !m_answer && !m_search.isRunning();
}

std::optional<std::pair<int, Tick>> MomentModel::wayOutStart() const {
    if (!m_answer || !m_answer->chance)
        return std::nullopt;
    return std::pair(m_answer->death.seat, m_answer->chance->takeOverAt());
}

Sprites MomentModel::sprites() const {
    Sprites marks;
    if (const std::optional<ReplayMoment> marked = m_answer ? m_answer->death : m_moment;
        marked && marked->place)
        marks.push_back({"ring", spotOf(*marked->place), 2.4F, paint(kMomentColour)});
    if (!m_answer || !m_answer->chance)
        return marks;
    const LastChance& chance = *m_answer->chance;
    for (std::size_t step = 1; step < std::min(chance.way.size(), kMostArrows); ++step) {
        Place place = chance.way[step];
        place.angle =
            chance.moves[step].action == Input::Action::Aim ? chance.moves[step].angle : place.angle;
        marks.push_back(
            {"chevron", spotOf(place), 0.9F, paint(kWayOutColour, 1 - 0.7F * step / kMostArrows)});
    }
    return marks;
}

void MomentModel::findWayOut() {
    if (!m_moment || !offersSearch())
        return;
    m_transport.pause();
    m_search.start([this, death = *m_moment](const OnProgress& progress) {
        Answer answer{death, {}, {}};
        try {
            answer.chance = lastChanceOf(m_replay, death.seat, death.tick, progress);
            answer.text = adviceFor(answer.chance);
        } catch (const Refusal& refusal) {
            answer.text = tr("No way out can be looked for: %1").arg(refusal.what());
        }
        return [this, answer] {
            if (answer.chance) {
                m_transport.seek(answer.chance->takeOverAt());
                Q_EMIT wayOutFound(answer.death.seat);
            }
            m_answer = answer;
            Q_EMIT changed();
        };
    });
}

void MomentModel::dismiss() {
    m_search.cancel();
    m_answer.reset();
    Q_EMIT changed();
}

void MomentModel::follow() {
    const Tick tick = m_transport.tick();
    if (m_answer && (tick < m_answer->death.tick - LastChance::kReach - kTicksPerSecond ||
                     tick > m_answer->death.tick + LastChance::kSurvival))
        dismiss();
    const int row = m_markers.rowAt(tick);
    const TimelineMarker marker = row < 0 ? TimelineMarker() : m_markers.entries()[row];
    if (std::exchange(m_marker, marker) == marker)
        return;
    m_moment = marker.moment < 0 ? std::nullopt : std::optional(m_markers.timeline().moments[marker.moment]);
    Q_EMIT changed();
}

QString MomentModel::adviceFor(const std::optional<LastChance>& chance) {
    if (!chance)
        return tr("No way out was found in the last %1 seconds").arg(LastChance::kReach / kTicksPerSecond);
    const QStringList choices{tr("going straight on"), tr("a right turn"), tr("turning round"),
                              tr("a left turn")};
    const QString when = chance->movesBefore == 0 ? tr("at the last move")
                                                  : tr("%n moves earlier", nullptr, chance->movesBefore);
    return tr("The last chance: %1, %2").arg(choices[chance->turn], when);
}

} // namespace coil
