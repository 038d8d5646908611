#include "core/rules/movement/parade.h"

#include "core/base/refusal.h"
#include "core/match/world.h"
#include "core/search/tracks.h"

#include <algorithm>

namespace coil::rules {
namespace {

class Parade : public Rule, public Pilot {
public:
    explicit Parade(const RuleContext& /*context*/) {}

    void onRound(World& world) override {
        std::vector<int> seats;
        for (int seat = 0; seat < world.seatCount(); ++seat)
            if (world.controlOf(seat) == Control::Bot)
                seats.push_back(seat);
        if (seats.empty())
            return;

        const int length = world.cellsSpannedBy(world.setup().parade);
        const std::vector<Track> tracks =
            layTracks(world.board().terrain(), static_cast<int>(seats.size()), length + 1);
        if (tracks.size() < seats.size() && world.isOpening())
            throw Refusal("the level has no room for " + std::to_string(seats.size()) + " closed tracks of " +
                          std::to_string(length) + " cells; ask for a shorter parade or fewer bots");
        m_courses.resize(world.surface().cellCount());
        for (std::size_t index = 0; index < tracks.size(); ++index)
            lay(world, seats[index], tracks[index]);
    }

    Input steer(const World& /*world*/, const Snake& snake) override {
        return Input::towards(m_courses[snake.head.cell]);
    }

private:
    void lay(World& world, int seat, const Track& track) {
        for (const Pose pose : track)
            m_courses[pose.cell] = pose.heading;
        std::vector<Pose> body(world.cellsSpannedBy(world.setup().parade));
        std::ranges::transform(std::span(track).first(body.size()), body.begin(),
                               [&world](Pose pose) { return world.board().step(pose); });
        Snake& snake = world.hatch(seat, body, world.setup().parade);
        snake.pilot = this;
        snake.parading = true;
    }

    std::vector<Heading> m_courses; ///< Per cell, the way on along its track.
};

} // namespace

const RuleSpec kParade{.name = "parade",
                       .help = "Bots follow closed tracks without growing or dying.",
                       .make = makeRule<Parade>};

} // namespace coil::rules
