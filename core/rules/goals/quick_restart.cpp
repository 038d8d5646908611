#include "core/match/world.h"

namespace coil::rules {
namespace {

class QuickRestart : public Rule {
public:
    void onOpen(World& world) override { world.set(kStage, Field::RestartsAtOnce, 1); }
};

} // namespace

extern const RuleSpec kQuickRestart{
    .name = "quick-restart",
    .help = "After a loss the level restarts at once, with the last score still showing.",
    .make = makeRule<QuickRestart>};

} // namespace coil::rules
