#include "app/party/guest.h"

#include "app/game/match_words.h"
#include "app/storage/built_in_words.h"

#include <QCoreApplication>

namespace coil::party {
namespace {

QString statusOf(const Feed& feed, int seat, const Standing& standing) {
    if (feed.phase() == Feed::Phase::Countdown)
        return QString::number(feed.count());
    if (feed.phase() == Feed::Phase::Paused)
        return QCoreApplication::translate("Party", "Paused");
    if (const QString verdict = verdictText(feed, seat); !verdict.isEmpty())
        return verdict;
    if (seat == kNoSeat)
        return QCoreApplication::translate("Party", "Watching");
    if (!standing.isAlive)
        return deathText(feed, standing.lastDeath);
    return standing.control == Control::Person ? QString()
                                               : QCoreApplication::translate("Party", "A bot steers for you");
}

} // namespace

PadLayout Guest::layoutIn(const Feed& feed) const {
    const auto steering = feed.scene().stage().as<Steering>(Field::Steering);
    if (steering == Steering::Steps || !feed.indexedScene().all(Kind::Ability).empty())
        return PadLayout::Stick;
    // Without a view of one's own, nobody can say which way is up on a cube.
    const bool hasAnUp = showsView || feed.scene().surface().faceCount() == 1;
    return steering == Steering::Turns && hasAnUp && prefersSwipes ? PadLayout::Swipes : PadLayout::Halves;
}

DeviceRouter::Bearing Guest::bearingIn(const Feed& feed) const {
    const PadLayout layout = layoutIn(feed);
    if (layout == PadLayout::Halves)
        return {.turns = true};
    if (showsView)
        return {.turns = false, .up = view.up()};
    return layout == PadLayout::Swipes ? DeviceRouter::Bearing{.turns = false} : DeviceRouter::Bearing{};
}

QJsonObject Guest::stateIn(const Feed& feed, int seat) const {
    constexpr std::array kPhaseNames{"countdown", "running", "paused", "over"};
    constexpr std::array kLayoutNames{"halves", "swipes", "stick"};
    const std::vector<Standing> standings = standingsOf(feed.scene());
    const bool hasStanding = seat != kNoSeat && seat < std::ssize(standings);
    const Standing standing = hasStanding ? standings[seat] : Standing{};
    return {{"phase", kPhaseNames[static_cast<int>(feed.phase())]},
            {"level", levelTitle(*feed.level())},
            {"pad", kLayoutNames[static_cast<int>(layoutIn(feed))]},
            {"seated", hasStanding},
            {"score", standing.score},
            {"rank", standing.rank},
            {"seats", feed.seatCount()},
            {"deaths", standing.deaths},
            {"status", statusOf(feed, hasStanding ? seat : kNoSeat, standing)}};
}

} // namespace coil::party
