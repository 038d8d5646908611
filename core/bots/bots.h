#pragma once

#include "core/match/input.h"
#include "core/match/random.h"

#include <memory>
#include <span>

namespace coil {

/// A grade of bot. It gets its own random stream, and sees only the World as it is.
struct BotKind {
    std::string_view name;
    std::unique_ptr<Pilot> (*make)(const World& world, Random random);
};

/// Weakest first.
std::span<const BotKind> botKinds();
/// Null for an unknown name.
const BotKind* findBotKind(std::string_view name);
const BotKind& standardBotKind();

/// The world must outlive the bot.
std::unique_ptr<Pilot> makeBot(const BotKind& kind, const World& world, int seat);

} // namespace coil
