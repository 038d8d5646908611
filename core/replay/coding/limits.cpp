#include "core/replay/coding/limits.h"

#include "core/base/refusal.h"

#include <algorithm>

namespace coil::replay {
namespace {

/// Of things that a view may show one by one, such as lives.
constexpr int kLargestTally = 1 << 16;

struct Range {
    std::int32_t least;
    std::int32_t most;
};

template <class Enum>
constexpr Range upTo(Enum last) {
    return {0, static_cast<std::int32_t>(last)};
}

Range statesOf(Kind kind) {
    switch (kind) {
    case Kind::Stage: return upTo(Outcome::Abandoned);
    case Kind::Player: return upTo(Control::Assisted);
    case Kind::Body: return upTo(BodyState::Dying);
    case Kind::Monster: return upTo(MonsterState::Returning);
    default: return upTo(UINT8_MAX);
    }
}

Range rangeOf(Kind kind, Field field) {
    switch (field) {
    case Field::Owner:
    case Field::RoundWinner:
    case Field::DealtBy: return upTo(kMaxSeats);
    case Field::State: return statesOf(kind);
    case Field::Steering: return upTo(Steering::Free);
    case Field::Ranking: return upTo(Ranking::Time);
    case Field::Challenge: return upTo(Challenge::Goal);
    case Field::Since:
    case Field::StoppedAt:
    case Field::LastLength:
    case Field::Until:
    case Field::PulseAt:
    case Field::SafeUntil:
    case Field::FrozenUntil:
    case Field::ActiveUntil:
    case Field::HiddenAt:
    case Field::DiedAt:
    case Field::Period: return upTo(INT32_MAX);
    case Field::Wins:
    case Field::Lives:
    case Field::Goal:
    case Field::Progress:
    case Field::Speed: return upTo(kLargestTally);
    case Field::Cone: return upTo(360);
    case Field::Sight: return upTo(kMostSight);
    case Field::Team: return upTo(kMaxTeams);
    case Field::Tint: return upTo(kTintCount);
    case Field::Light:
    case Field::Lock: return upTo(UINT8_MAX);
    case Field::Score: return {-kLargestValue, kLargestValue};
    default: return upTo(kLargestValue);
    }
}

/// Views show how much of its time is left.
bool runsOut(const Entity& entity) {
    return entity.kind == Kind::Banner || entity.figure() == Figure::WallWarning ||
           (entity.kind == Kind::Item && entity[Field::Until] != 0);
}

} // namespace

void refuse(const std::string& cause) {
    throw Refusal(cause);
}

void refuseNumber(std::int64_t number, std::int64_t least, std::int64_t most, const char* what) {
    refuse(std::string(what) + " is " + std::to_string(number) + ", and not from " + std::to_string(least) +
           " to " + std::to_string(most));
}

Tile knownTile(std::int64_t number) {
    require(number >= 0 && number < static_cast<int>(Tile::Count),
            "it holds a tile that this version of Coil does not know");
    return static_cast<Tile>(number);
}

void checkValue(Kind kind, Field field, std::int32_t value) {
    if (field == Field::Figure || field == Field::Power)
        knownAs<Figure>(value);
    if (field == Field::Theme)
        knownAs<Theme>(value);
    if (field == Field::Reason)
        knownAs<Reason>(value);
    if (field == Field::GoalKind)
        knownAs<Goal>(value);
    if (field == Field::Cause)
        knownAs<Cause>(value);
    const auto [least, most] = rangeOf(kind, field);
    within(value, least, most, "a field's value");
}

void checkSettled(const Entity& entity) {
    require(entity.kind != Kind::Player || entity.seat() != kNoSeat, "a player has no seat");
    require((entity.kind != Kind::Body && entity.kind != Kind::Monster) || !entity.trail.empty(),
            "a body has no nodes");
    require(!runsOut(entity) || entity[Field::Until] > entity[Field::Since],
            "something ends before it begins");
}

} // namespace coil::replay
