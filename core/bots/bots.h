#pragma once

#include "core/match/body_spec.h"

#include <span>

namespace coil {

/// A grade of bot, for snakes that go for food along the grid.
struct BotKind {
    std::string_view name;
    BotFactory make;
    int grade; ///< Which of a BodySpec's gradedBots plays in its place.
};

/// Weakest first.
std::span<const BotKind> botKinds();
/// Null for an unknown name.
const BotKind* findBotKind(std::string_view name);
const BotKind& standardBotKind();

/// A bot of the match's kind of body if that declares any, and else one of this kind. The world must
/// outlive it.
std::unique_ptr<Pilot> makeBot(const BotKind& kind, const World& world, int seat);

} // namespace coil
