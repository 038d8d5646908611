#pragma once

#include "app/game/feed.h"
#include "app/game/lobby.h"
#include "app/game/match_request.h"
#include "core/modes/modes.h"

#include <QCoreApplication>

namespace coil {

/// Short matches in several modes, each of which gives points by rank. People keep their points however the
/// seats change, and a team collects them together.
class Cup {
    Q_DECLARE_TR_FUNCTIONS(Cup)

public:
    /// A team, or a person or bot without one.
    struct Side {
        QString name;
        Standing best;  ///< Its best seat in the last match that it played.
        int colour = 0; ///< Of that seat.
        int points = 0;
        int gained = 0; ///< In the last match.
        int wins = 0;
        SeatDevices devices; ///< Of a person without a team.
        int bot = 0;         ///< Which of the bots, counting from 1, if it is one without a team.
    };

    static int matchCount();
    int played() const { return m_played; }
    bool isOver() const { return m_played == matchCount(); }
    /// Only until it is over.
    const Mode& nextMode() const;
    /// Turns a request for some people into that for the next match. Someone who is alone gets three bots.
    MatchRequest nextMatch(MatchRequest request) const;
    /// Gives out the points for a match that is over. The entrants had its first seats.
    void score(const Feed& match, std::span<const Entrant> entrants);

    /// Best first. Ties go to more wins, and then to the better rank in the last match.
    const std::vector<Side>& table() const { return m_table; }
    /// Such as "After match 2 of 5", or who has won.
    QString headline() const;
    /// A person's place and points, for their phone. Empty until they have any place.
    QString standingOf(const Entrant& person) const;

private:
    std::vector<Side> m_table;
    int m_played = 0;
};

} // namespace coil
