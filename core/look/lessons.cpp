#include "core/look/lessons.h"

namespace coil {
namespace {

using namespace std::string_view_literals;

// clang-format off
constexpr Lesson kLessons[]{
    {"ghost", Figure::Ghost, "haunt/ghost", Phrase("Lessons", "Ghost"),
     Phrase("Lessons", "It chases what it sees, but slowly. Get away, and turn a corner.")},
    {"runner", Figure::Runner, "haunt/runner", Phrase("Lessons", "Runner"),
     Phrase("Lessons", "Once it has seen you it is fast. Turn back at once, and get out of its sight.")},
    {"glower", Figure::Glower, "haunt/glower", Phrase("Lessons", "Glower"),
     Phrase("Lessons", "It guards its post, and wakes when you come close. Lure it off, and go round.")},
    {"hound", Figure::Hound, "haunt/hound", Phrase("Lessons", "Hound"),
     Phrase("Lessons", "It never chases, but its howl calls the others. Leave the place where it saw you.")},
    {"key", Figure::Key, "haunt/key", Phrase("Lessons", "Keys"),
     Phrase("Lessons", "A key opens the doors that have its colour and sign. The exit needs every key.")},
    {"locker", Figure::OpenLocker, "haunt/locker_open", Phrase("Lessons", "Open locker"),
     Phrase("Lessons", "Step in to hide. No monster can see or touch you until you step out.")},
    {"marbles", "marbles"sv, "haunt/marble", Phrase("Lessons", "Marbles"),
     Phrase("Lessons", "Throw one the way you face. Monsters nearby go to see what made the noise.")},
    {"loops", "buildings"sv, "blaze/fire_ring", Phrase("Lessons", "Loops"),
     Phrase("Lessons", "Circle round and touch your own body. Everything inside burns.")},
    {"stone", Figure::StoneBuilding, "blaze/keep", Phrase("Lessons", "Stone"),
     Phrase("Lessons", "A charge smashes wood, but only a loop brings down stone.")},
    {"villager", Figure::Villager, "blaze/villager", Phrase("Lessons", "Villagers"),
     Phrase("Lessons", "They aim, and then throw ice. Parry to send it back.")},
    {"ice-tower", Figure::IceTower, "blaze/ice_tower", Phrase("Lessons", "Ice tower"),
     Phrase("Lessons", "It fires fans of ice. Parry a shard to silence it, and then loop it.")},
    {"keep", Figure::Keep, "blaze/ice_keep", Phrase("Lessons", "Keep"),
     Phrase("Lessons", "It takes a loop for each crystal, and answers with a ring of ice. Be ready to parry.")},
    {"broken-tail", Figure::BrokenTail, "blaze/vertebra", Phrase("Lessons", "Broken tail"),
     Phrase("Lessons", "Touch any part of it before it fades, and you get all of it back.")},
    {"gate", Figure::Gate, "gates/bars", Phrase("Lessons", "Gates"),
     Phrase("Lessons", "A shut gate is a wall. Find what has its colour and sign to open it.")},
    {"switch", Figure::Switch, "gates/switch", Phrase("Lessons", "Switch"),
     Phrase("Lessons", "Cross it to open the shut gates of its colour, and to shut the open ones.")},
    {"plate", Figure::Plate, "gates/plate", Phrase("Lessons", "Plate"),
     Phrase("Lessons", "Its gates stay open only while a body lies on it. A longer one reaches further.")},
    {"one-way", Tile::OneWayEast, "tiles/one_way", Phrase("Lessons", "One-way tiles"),
     Phrase("Lessons", "Nothing gets in against the arrow. Go with it, or across it.")},
    {"ice", Tile::Ice, "tiles/ice", Phrase("Lessons", "Ice"),
     Phrase("Lessons", "You cannot turn on it. Line up before you slide.")},
    {"spikes", Tile::Spikes, "tiles/spikes_up", Phrase("Lessons", "Spikes"),
     Phrase("Lessons", "They glow, and then they rise. Get your head across first; the rest of you is safe.")},
    {"crumbling", Tile::Crumbling, "tiles/crumbling", Phrase("Lessons", "Crumbling floor"),
     Phrase("Lessons", "It falls away behind you, so you can cross it only once.")},
    {"fast-floor", Tile::Fast, "tiles/fast", Phrase("Lessons", "Fast floor"),
     Phrase("Lessons", "You speed up while your head is on it.")},
    {"slow-floor", Tile::Slow, "tiles/slow", Phrase("Lessons", "Slow floor"),
     Phrase("Lessons", "You go at half speed while your head is on it.")},
    {"warp", Figure::Warp, "warp", Phrase("Lessons", "Warps"),
     Phrase("Lessons", "Go into one, and you come out of the other of its colour.")},
    {"one-way-warp", Figure::WarpExit, "warp_exit", Phrase("Lessons", "One-way warps"),
     Phrase("Lessons", "Go into the swirl, and you come out here. There is no way back.")},
    {"power-up", Figure::PowerUp, "power_up", Phrase("Lessons", "Power-ups"),
     Phrase("Lessons", "Each scores a point, and every few bring in a rival.")},
    {"rival", Figure::Rival, "rival_head", Phrase("Lessons", "Rival"),
     Phrase("Lessons", "It races to the furthest power-up. Make it crash into you for extra points.")},
    {"rising-wall", Figure::WallWarning, "wall_warning", Phrase("Lessons", "Rising wall"),
     Phrase("Lessons", "A wall is about to rise on the flashing cell.")},
    {"timed-food", "timed-food"sv, "fruit", Phrase("Lessons", "Food that runs out"),
     Phrase("Lessons", "Reach it before its ring drains. The shorter it lasts, the more it is worth.")},
    {"bounty", "bounty"sv, "orb", Phrase("Lessons", "Bounty"),
     Phrase("Lessons", "A snake that runs into you gives you part of its length.")},
    {"toadstool", Figure::Toadstool, "twists/toadstool", Phrase("Lessons", "Toadstool"),
     Phrase("Lessons", "It does not kill, but it costs points and length. Go round it.")},
    {"skin", Figure::Skin, "twists/skin", Phrase("Lessons", "Shed skin"),
     Phrase("Lessons", "It is harmless now, and will be stone in a moment.")},
    {"twin", "twin"sv, "twists/twin", Phrase("Lessons", "Mirrored twin"),
     Phrase("Lessons", "It makes the opposite of each move, and eats for you. Its body kills.")},
    {"swap-ends", "swap-ends"sv, "twists/swap_ends", Phrase("Lessons", "Heads and tails"),
     Phrase("Lessons", "At each meal your tail becomes your head. Look there before you eat.")},
    {"shrinking-arena", "shrinking-arena"sv, "twists/shrinking_arena", Phrase("Lessons", "Shrinking arena"),
     Phrase("Lessons", "The flashing ring is about to be wall. Head for the middle.")},
    {"shield", Figure::ShieldPower, "twists/shield", Phrase("Lessons", "Shield"),
     Phrase("Lessons", "It turns you away from one crash.")},
    {"ghost-power", Figure::GhostPower, "twists/ghost", Phrase("Lessons", "Ghost power"),
     Phrase("Lessons", "For a while you pass through bodies and monsters, but not through walls.")},
    {"magnet", Figure::MagnetPower, "twists/magnet", Phrase("Lessons", "Magnet"),
     Phrase("Lessons", "For a while the food nearby comes to you.")},
    {"slow-time", Figure::SlowPower, "twists/slow", Phrase("Lessons", "Slow time"),
     Phrase("Lessons", "For a while you go slower, and the other snakes slower still.")},
    {"cut", Figure::CutPower, "twists/cut", Phrase("Lessons", "Cut"),
     Phrase("Lessons", "For a while you cut off any body that you run into, even your own.")},
};
// clang-format on

} // namespace

std::span<const Lesson> lessons() {
    return kLessons;
}

} // namespace coil
