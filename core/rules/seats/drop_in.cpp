#include "core/rules/seats/drop_in.h"

#include "core/match/world.h"

namespace coil::rules {
namespace {

class DropIn : public Rule {
public:
    void onInput(World& world, int seat, Input input) override {
        if (input.action == Input::Action::Join)
            join(world, seat);
        else if (input.action == Input::Action::Leave)
            changeControl(world, seat, Control::Bot);
    }

private:
    static void join(World& world, int seat) {
        if (seat == world.seatCount())
            world.addSeat(Control::Bot);
        if (world.controlOf(seat) != Control::Bot)
            return;
        changeControl(world, seat, Control::Person);
        // A life that the bot began enters no table. A rule may now replace it with a fresh one.
        world.seat(seat).isScored = true;
        world.notifyRules(&Rule::onJoined, seat);
        world.set(world.seat(seat).player, Field::Score, 0);
        world.set(world.seat(seat).player, Field::Deaths, 0);
    }

    static void changeControl(World& world, int seat, Control control) {
        if (world.controlOf(seat) == control)
            return;
        world.notifyRules(&Rule::onVacating, seat);
        world.setControl(seat, control);
    }
};

} // namespace

const RuleSpec kDropIn{
    .name = "drop-in",
    .help = "A pad that joins takes over a bot's seat, and the `respawn` rule gives it a fresh "
            "life. One that is pulled hands the seat back.",
    .make = makeRule<DropIn>};

} // namespace coil::rules
