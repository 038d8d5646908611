#include "app/desktop/play/fatal_moment.h"

namespace coil {

bool FatalMoment::isIn(const LiveMatch& match) {
    const Verdict verdict = verdictOf(match.scene());
    const RecentPast* past = match.recentPast();
    return match.phase() == Feed::Phase::Over && verdict.reason != Reason::Quit && past &&
           past->lastDeath() && !match.scene().body(past->victim()) &&
           !hasWon(match.scene(), past->victim()) && !verdict.isShared();
}

FatalMoment::FatalMoment(const LiveMatch& match)
    : m_feed(*match.recentPast()->lastDeath(), match.roster()), m_victim(match.recentPast()->victim()) {}

void FatalMoment::draw(Picture& picture, float elapsed) {
    constexpr Rgb kDanger{255, 90, 80};

    m_feed.advance(elapsed);
    const Scene& scene = m_feed.scene();
    if (const Entity* body = scene.body(m_victim)) // The ring stays where the head died.
        picture.setMarkers({{"ring", headSpot(scene.surface(), *body, m_feed.time()),
                             2.4F * lookOf(*body).size, paint(kDanger)}});
    picture.draw(m_feed, elapsed);
}

} // namespace coil
