#include "core/bots/bots.h"

#include "core/bots/drift.h"
#include "core/bots/graded_bot.h"
#include "core/bots/perfect/perfect.h"
#include "core/match/world.h"

#include <algorithm>

namespace coil {
namespace {

constexpr BotKind kKinds[]{
    {"drift", makeDriftBot, 0}, {"easy", makeEasyBot, 0},       {"normal", makeNormalBot, 1},
    {"hard", makeHardBot, 2},   {"perfect", makePerfectBot, 2},
};

} // namespace

std::span<const BotKind> botKinds() {
    return kKinds;
}

const BotKind* findBotKind(std::string_view name) {
    const auto* found = std::ranges::find(kKinds, name, &BotKind::name);
    return found == std::end(kKinds) ? nullptr : found;
}

const BotKind& standardBotKind() {
    return *findBotKind("normal");
}

std::unique_ptr<Pilot> makeBot(const BotKind& kind, const World& world, int seat) {
    COIL_ASSERT(isSeatNumber(seat));
    const BotFactory own = world.body().makeBot ? world.body().makeBot : world.body().gradedBots[kind.grade];
    return (own ? own : kind.make)(world, Random(world.setup().seed, "bot", seat));
}

} // namespace coil
