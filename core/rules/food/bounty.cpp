#include "core/rules/movement/movement.h"

namespace coil::rules {
namespace {

constexpr Setting kShare{.name = "kill-growth",
                         .unit = "%",
                         .max = 100,
                         .standard = 25,
                         .help = "Share of the victim's length that is gained, rounded down."};
constexpr std::array kBountySettings{&kShare};

class Bounty : public Rule {
public:
    explicit Bounty(const RuleContext& context) : m_share(context[kShare]) {}

    void onDied(World& world, Snake& snake, Snake* hit) override {
        if (!hit || !hit->alive)
            return;
        const int growth = world.lengthOf(snake) * m_share / 100;
        Movement::grow(*hit, growth);
        world.cue(Cue::Bounty, hit->seat, growth, world.scene()[hit->body].place);
    }

private:
    int m_share;
};

void declareBounty(const Level& /*level*/, const SettingValues& settings, Terms& terms) {
    terms.allow(Goal::Length, valueOf(kShare, settings) > 0);
    if (valueOf(kShare, settings) > 0)
        terms.askTogether(Phrase("Rules", "Make the others run into you."));
}

} // namespace

extern const RuleSpec kBounty{.name = "bounty",
                              .help = "A snake grows when another dies by running into it.",
                              .settings = kBountySettings,
                              .make = makeRule<Bounty>,
                              .declare = declareBounty};

} // namespace coil::rules
