#include "core/bots/bots.h"

#include "core/bots/blaze/raider.h"
#include "core/bots/drift.h"
#include "core/bots/forager.h"
#include "core/bots/haunt/escapist.h"
#include "core/bots/perfect/perfect.h"
#include "core/match/world.h"

#include <algorithm>

namespace coil {
namespace {

constexpr BotKind kKinds[]{
    {"drift", makeDriftBot}, {"easy", makeEasyBot},       {"normal", makeNormalBot},
    {"hard", makeHardBot},   {"perfect", makePerfectBot},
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
    const Random random(world.setup().seed, "bot", seat);
    switch (world.scene().stage().as<Steering>(Field::Steering)) {
    case Steering::Steps: return makeEscapist(world, random);
    case Steering::Free: return makeRaider(world, random);
    case Steering::Turns: break;
    }
    return kind.make(world, random);
}

} // namespace coil
