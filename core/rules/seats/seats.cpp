#include "core/rules/seats/seats.h"

#include "core/match/world.h"

namespace coil::rules {

const Setting kSeatCount{.name = "seats",
                         .min = 1,
                         .max = kMaxSeats,
                         .standard = 1,
                         .help = "Seats that bots fill up to, unless their number is given."};

namespace {

constexpr std::array kSeatSettings{&kSeatCount};

class Seats : public Rule {
public:
    void onInput(World& world, int seat, Input input) override {
        if (input.action == Input::Action::HandOver)
            pass(world, seat, Control::Person, Control::Assisted);
        else if (input.action == Input::Action::TakeBack)
            pass(world, seat, Control::Assisted, Control::Person);
        else if (input.action == Input::Action::Pulse && world.snakeOf(seat))
            world.set(world.snakeOf(seat)->body, Field::PulseAt, world.tick());
    }

private:
    static void pass(World& world, int seat, Control from, Control to) {
        if (world.controlOf(seat) == from)
            world.setControl(seat, to);
    }
};

} // namespace

const RuleSpec kSeats{.name = "seats",
                      .help = "Fills seats with bots, and lets a player hand over to one.",
                      .settings = kSeatSettings,
                      .make = makeRule<Seats>};

} // namespace coil::rules
