#include "core/look/cues.h"

#include <bit>

namespace coil {
namespace sounds {

// A note is {timbre, pitch, start, length, level, bend}.
// clang-format off
constexpr Sound kEat{kPlain, kRoom, {{Round, G4, 0, 70, 0.8, -7}, {Mallet, G4, 20, 200},
    {Bell, G5, 20, 140, 0.2}}};
constexpr Sound kDie{kBold, kRoom, {{Round, A2, 0, 380, 1, 14}, {Air, A3, 0, 320, 0.7, 24},
    {Reed, A3, 40, 520, 0.5, 7}}};
constexpr Sound kOtherDie{kQuiet, kRoom, {{Round, E3, 0, 220, 1, 12}, {Air, E4, 0, 200, 0.6, 14}}};
constexpr Sound kHatch{kQuiet, kRoom, {{Round, C4, 0, 110, 0.8, -9}, {Round, G4, 70, 130, 1, -7},
    {Bell, E5, 140, 240, 0.5}}};
constexpr Sound kWarp{kPlain, kHall, {{Reed, G5, 0, 300, 0.7, -19}, {Round, D6, 50, 260, 0.3, -19},
    {Air, G5, 0, 340, 0.5, -24}}};
constexpr Sound kBounty{kPlain, kHall, {{Bell, G5, 0, 160, 0.7}, {Bell, C6, 60, 200, 0.8},
    {Bell, E6, 120, 420}}};
constexpr Sound kRoundOver{kPlain, kHall, {{Mallet, G5, 0, 300}, {Mallet, D5, 120, 300}, {Bell, E5, 240, 620},
    {Reed, C4, 240, 560, 0.4}}};
constexpr Sound kRecord{kBold, kHall, {{Bell, C5, 0, 260}, {Bell, E5, 70, 260}, {Bell, G5, 140, 260},
    {Bell, A5, 210, 260}, {Bell, C6, 280, 320}, {Bell, E6, 420, 900}, {Bell, G6, 520, 800, 0.5},
    {Bell, C7, 620, 700, 0.3}, {Reed, C5, 420, 900, 0.4}, {Reed, G4, 420, 900, 0.3}}};
constexpr Sound kGoalMet{kBold, kHall, {{Mallet, G4, 0, 160}, {Mallet, C5, 80, 160}, {Bell, E5, 160, 300},
    {Bell, G5, 240, 700}, {Reed, C4, 240, 620, 0.4}}};
constexpr Sound kWarning{kQuiet, kDry, {{Reed, A4, 0, 120}, {Reed, D4, 0, 120, 0.5}, {Reed, A4, 160, 140},
    {Reed, D4, 160, 140, 0.5}}};
constexpr Sound kWallRise{kQuiet, kRoom, {{Air, G4, 0, 260, 0.7, -17}, {Reed, C3, 0, 240, 0.6, -7},
    {Mallet, C3, 160, 260}}};
constexpr Sound kRivalAppears{kPlain, kHall, {{Reed, A3, 0, 200}, {Reed, A2, 0, 200, 0.6},
    {Reed, E4, 150, 420, 1, -2}, {Air, E5, 100, 380, 0.3, -12}}};
constexpr Sound kExpire{kFaint, kRoom, {{Round, D4, 0, 200, 1, 7}, {Air, D5, 0, 160, 0.4, 10}}};
constexpr Sound kKeyFound{kPlain, kHall, {{Bell, E6, 0, 120, 0.6}, {Bell, A6, 45, 140, 0.5},
    {Bell, G6, 95, 160, 0.6}, {Bell, C7, 170, 520}}};
constexpr Sound kDoorOpens{kPlain, kHall, {{Mallet, A4, 0, 60}, {Mallet, D4, 70, 90},
    {Reed, A3, 150, 420, 0.35, -5}, {Air, C4, 150, 420, 0.4, -7}}};
constexpr Sound kDoorRattles{kQuiet, kRoom, {{Mallet, D3, 0, 70}, {Air, A4, 0, 50, 0.4}, {Mallet, C3, 90, 70},
    {Mallet, D3, 170, 110, 0.7}}};
constexpr Sound kExitOpens{kPlain, kHall, {{Reed, C4, 300, 800, 0.6}, {Reed, G4, 420, 720, 0.6},
    {Bell, E5, 540, 700}, {Round, C3, 0, 700, 0.3}}};
constexpr Sound kSpotted{kPlain, kHall, {{Reed, A5, 0, 260, 0.8, -5}, {Reed, G5, 0, 260, 0.7, -4},
    {Round, A2, 0, 220, 0.9, 7}}};
constexpr Sound kHowl{kPlain, kHall, {{Reed, A4, 0, 520, 0.9, -9}, {Round, A4, 220, 760, 1, -1},
    {Reed, E4, 620, 560, 0.6, 5}, {Air, A4, 80, 900, 0.2}}};
constexpr Sound kCaught{kBold, kHall, {{Reed, D6, 0, 480, 0.7, 1}, {Reed, C6, 0, 520, 0.7, 3},
    {Air, A5, 0, 600, 0.8, 12}}};
constexpr Sound kSummon{kBold, kHall, {{Air, A4, 0, 800, 1, -24}, {Reed, A2, 0, 900, 0.9, -5},
    {Reed, E3, 60, 800, 0.6, -5}, {Bell, A5, 180, 700, 0.25}}};
constexpr Sound kFlare{kQuiet, kRoom, {{Air, D4, 0, 420, 1, -14}, {Round, D3, 0, 200, 0.4, 5}}};
constexpr Sound kInferno{kBold, kHall, {{Round, A2, 0, 700, 1, 19}, {Air, A2, 0, 1500, 1, 12},
    {Air, A4, 40, 1100, 0.7, -19}, {Reed, A3, 140, 900, 0.35}, {Reed, E4, 220, 900, 0.3},
    {Bell, A5, 300, 800, 0.25}}};
constexpr Sound kRaze{kPlain, kRoom, {{Round, C3, 0, 260, 1, 12}, {Air, G3, 0, 480, 0.9, 17},
    {Mallet, D4, 60, 70, 0.4}, {Mallet, A3, 150, 80, 0.35}, {Mallet, E4, 230, 60, 0.2}}};
constexpr Sound kVillagerFalls{kQuiet, kRoom, {{Round, E4, 0, 150, 1, 9}, {Air, E5, 0, 200, 0.5, 7}}};
constexpr Sound kWindUp{kQuiet, kRoom, {{Bell, D6, 0, 110, 0.5}, {Bell, E6, 110, 110, 0.7},
    {Bell, A6, 220, 200}}};
constexpr Sound kThrow{kQuiet, kDry, {{Air, E5, 0, 240, 1, 10}}};
constexpr Sound kShatter{kFaint, kRoom, {{Bell, A6, 0, 80}, {Bell, E6, 30, 90, 0.7},
    {Bell, C7, 65, 110, 0.5}}};
constexpr Sound kDeflect{kPlain, kHall, {{Bell, G5, 0, 380}, {Bell, D6, 20, 380, 0.7, -3},
    {Air, G5, 0, 260, 0.5, -17}}};
constexpr Sound kTailBreaks{kPlain, kRoom, {{Bell, A6, 0, 120, 0.5}, {Mallet, A4, 0, 90},
    {Mallet, E4, 70, 90, 0.9}, {Mallet, C4, 130, 90, 0.8}, {Mallet, G3, 200, 110, 0.7},
    {Round, A2, 0, 320, 0.6, 9}}};
constexpr Sound kTailRejoins{kPlain, kHall, {{Mallet, G3, 0, 80, 0.7}, {Mallet, C4, 50, 80, 0.8},
    {Mallet, E4, 95, 80, 0.9}, {Mallet, A4, 135, 90}, {Bell, E5, 180, 420, 0.7},
    {Air, A4, 60, 420, 0.5, -14}}};
constexpr Sound kFreeze{kBold, kHall, {{Bell, A6, 0, 300, 0.6}, {Bell, E6, 70, 340, 0.6},
    {Bell, A5, 150, 620, 0.7}, {Air, A5, 0, 700, 0.5, 7}, {Round, A2, 0, 420, 1, 12}}};
constexpr Sound kParry{kPlain, kRoom, {{Air, C5, 0, 480, 1, -19}, {Reed, C4, 0, 420, 0.5, -3},
    {Reed, G4, 30, 400, 0.4, -3}}};
constexpr Sound kCharge{kPlain, kRoom, {{Air, G4, 0, 620, 1, -22}, {Reed, G3, 0, 520, 0.8, -12}}};
constexpr Sound kRefuse{kQuiet, kDry, {{Round, D3, 0, 90}, {Round, C3, 90, 140}}};
constexpr Sound kLockerShuts{kQuiet, kRoom, {{Air, D4, 0, 90, 0.5, 5}, {Mallet, A3, 60, 110},
    {Mallet, D3, 70, 160, 0.7}}};
constexpr Sound kClatter{kPlain, kHall, {{Mallet, A5, 0, 60}, {Mallet, G5, 150, 60, 0.8},
    {Mallet, A5, 260, 50, 0.6}, {Mallet, G5, 335, 50, 0.45}, {Mallet, A5, 385, 90, 0.3}}};
constexpr Sound kCrack{kBold, kHall, {{Round, A2, 0, 600, 1, 14}, {Air, A5, 0, 260, 0.7, 19},
    {Bell, E6, 40, 500, 0.5}, {Reed, A2, 260, 800, 0.7}, {Reed, E3, 260, 800, 0.5}}};
constexpr Sound kSilence{kPlain, kRoom, {{Air, A5, 0, 520, 0.8, 14}, {Reed, E4, 0, 420, 0.6, 12}}};
constexpr Sound kSwitchClicks{kPlain, kRoom, {{Mallet, A5, 0, 40}, {Mallet, E6, 55, 90}}};
constexpr Sound kPlateSinks{kQuiet, kRoom, {{Round, G3, 0, 130, 1, 5}, {Mallet, D4, 40, 70, 0.6}}};
constexpr Sound kGatesOpen{kQuiet, kRoom, {{Reed, G4, 60, 240, 0.7, -7}, {Air, G5, 60, 220, 0.4, -10},
    {Bell, D5, 220, 220, 0.6}}};
constexpr Sound kGatesShut{kQuiet, kRoom, {{Air, D4, 0, 150, 0.5, 10}, {Mallet, D3, 110, 200},
    {Bell, A3, 110, 260, 0.5}}};
constexpr Sound kCrumble{kFaint, kRoom, {{Air, A3, 0, 200, 1, 9}, {Mallet, E3, 30, 60, 0.6},
    {Mallet, C3, 100, 80, 0.5}}};
constexpr Sound kSpikesRise{kFaint, kDry, {{Air, E6, 0, 90, 1, -9}, {Bell, A6, 40, 110, 0.5}}};
constexpr Sound kSlide{kFaint, kRoom, {{Air, A6, 0, 320, 1, 4}, {Bell, E6, 0, 200, 0.3}}};
constexpr Sound kSpeedsUp{kFaint, kDry, {{Air, A5, 0, 220, 1, -14}, {Round, E5, 0, 160, 0.4, -7}}};
constexpr Sound kSlowsDown{kFaint, kDry, {{Round, G3, 0, 240, 1, 9}, {Air, C4, 0, 180, 0.4, 7}}};
constexpr Sound kBounce{kFaint, kDry, {{Mallet, E5, 0, 60}}};
constexpr Sound kSicken{kPlain, kRoom, {{Reed, E4, 0, 220, 0.8, 3}, {Reed, C4, 150, 380, 1, 6},
    {Round, A2, 0, 320, 0.6, 5}}};
constexpr Sound kSwap{kPlain, kRoom, {{Round, C5, 60, 140, 0.8, 7}, {Round, C4, 170, 200, 1, -12},
    {Air, G4, 40, 300, 0.4, -12}}};
constexpr Sound kShed{kQuiet, kRoom, {{Air, E5, 0, 120, 1, 4}, {Air, C5, 110, 120, 0.9, 4},
    {Air, A4, 220, 200, 0.8, 7}}};
constexpr Sound kSnip{kPlain, kRoom, {{Air, A5, 0, 70, 1, 12}, {Bell, E6, 40, 160, 0.7},
    {Mallet, A3, 60, 120, 0.8}}};
constexpr Sound kEmpower{kPlain, kHall, {{Bell, C5, 0, 140}, {Bell, G5, 60, 160}, {Bell, C6, 120, 420},
    {Reed, C4, 0, 420, 0.4, -7}}};
constexpr Sound kPowerFades{kQuiet, kRoom, {{Bell, G5, 0, 140}, {Bell, C5, 110, 280, 0.8}}};
// clang-format on

} // namespace sounds

namespace {

constexpr Rgb kEmber{255, 150, 36};
constexpr Rgb kGold{255, 226, 120};
constexpr Rgb kCharcoal{48, 32, 30};
constexpr Rgb kDust{190, 160, 120};
constexpr Rgb kIvory{255, 246, 224};
constexpr Rgb kWitchfire{190, 130, 255};
constexpr Rgb kHowlColour{180, 140, 255};

constexpr auto kShard = "blaze/shard";
constexpr auto kPuff = "blaze/puff";
/// Seconds from a meal until the head is seen to reach it.
constexpr float kBiteDelay = 0.06F;

Spark ring(Rgb colour, float size, float opacity = 1, float delay = 0) {
    return {.form = Spark::Form::Ring, .colour = colour, .opacity = opacity, .size = size, .delay = delay};
}
Spark flash(Rgb colour, float size) {
    return {.form = Spark::Form::Ring, .colour = colour, .size = size, .addsLight = true};
}
Spark burst(Rgb colour, int count, float speed, float delay = 0) {
    return {.form = Spark::Form::Scatter, .colour = colour, .count = count, .speed = speed, .delay = delay};
}
Spark debris(std::string_view sprite, Rgb colour, int count, float speed, float size) {
    return {Spark::Form::Scatter, sprite, colour, 1, size, count, speed, 0, false, true};
}
Spark number(int value, Rgb colour, float size) {
    return {.form = Spark::Form::Number, .colour = colour, .size = size, .count = value};
}

} // namespace

// The compiler reports a cue that has no row.
CueLook lookOf(const change::Effect& effect, const SeatColours& seats, bool isPerson) {
    using namespace sounds;
    const int value = effect.value;
    const bool hasSeat = effect.seat != kNoSeat;
    const Rgb own = seats[effect.seat];
    const Rgb pale = own.lightened();
    const Rgb lock = colourOfLock(value);
    const Spark celebration{.form = hasSeat ? Spark::Form::Celebration : Spark::Form::None, .colour = own};
    // clang-format off
    switch (effect.cue) {
    case Cue::Ate: return {.sound = &kEat, .gain = hasSeat ? std::nullopt : std::optional(CueLook::kBotGain),
        .climbs = true, .sparks = {ring(pale, 2.4F, 0.7F, kBiteDelay), burst(pale, 7, 6, kBiteDelay)}};
    case Cue::Died: return {.sound = isPerson ? &kDie : &kOtherDie, .gain = isPerson ? 1 : 0.5F,
        .sparks = {ring(kUntinted, 6), burst(own, 22, 13)}, .marker = {hasSeat ? "death" : "", "death"}};
    case Cue::Spawned: return {.sound = &kHatch, .sparks = {ring(pale, 5)}};
    case Cue::Warped: return {.sound = &kWarp, .sparks = {ring(pale, 3, 0.8F)}};
    case Cue::Bounty: return {.sound = &kBounty, .sparks = {number(value, pale, 1.2F)}};
    case Cue::RivalCrashed: return {.sound = &kBounty, .sparks = {number(value, pale, 1.2F)},
        .marker = {"star", kRivalKind, Phrase("Moments", "A rival ran into %1")}};
    case Cue::RoundOver: return {.sound = &kRoundOver, .gain = 1, .isCentred = true, .sparks = {celebration},
        .marker = {"trophy", "round"}};
    case Cue::Result: return {};
    case Cue::Record: return {.sound = &kRecord, .isCentred = true, .sparks = {celebration}};
    case Cue::BotRecord: return {.sound = &kRecord, .isCentred = true};
    case Cue::WallWarning: return {.sound = &kWarning, .gain = 1};
    case Cue::WallRose: return {.sound = &kWallRise, .gain = 1, .sparks = {ring(kUntinted, 2.6F, 0.7F)}};
    case Cue::RivalArrived: return {.sound = &kRivalAppears, .gain = 1, .sparks = {ring(pale, 5)}};
    case Cue::Expired: return {.sound = &kExpire, .gain = 0.5F, .sparks = {ring(kUntinted, 2.6F, 0.7F)}};
    case Cue::Cleared: return {.marker = {"trophy", "cleared", Phrase("Moments", "%1 cleared the level")}};
    case Cue::KeyTaken: return {.sound = &kKeyFound, .gain = 1,
        .sparks = {burst(lock.lightened(), 14, 8, kBiteDelay), ring(lock, 4)},
        .marker = {"door_key", kKeyKind, Phrase("Moments", "%1 took a key")}};
    case Cue::DoorOpened: return {.sound = &kDoorOpens, .gain = 1, .sparks = {ring(lock, 4)}};
    case Cue::DoorRattled: return {.sound = &kDoorRattles, .sparks = {ring(lock, 2, 0.7F)}};
    case Cue::ExitOpened: return {.sound = &kExitOpens, .gain = 1};
    case Cue::Spotted: return {.sound = &kSpotted, .sparks = {ring({255, 60, 50}, 4)}};
    case Cue::Alarm: return {.sound = &kHowl, .gain = 1,
        .sparks = {ring(kHowlColour, 9, 0.7F), ring(kHowlColour, 9, 0.7F, 0.35F),
                   ring(kHowlColour, 9, 0.7F, 0.7F)},
        .marker = {"alarm", "alarm", Phrase("Moments", "A monster raised the alarm about %1")}};
    case Cue::Caught: return {.sound = &kCaught};
    case Cue::Summoned: return {.sound = &kSummon, .gain = 1,
        .sparks = {ring(kWitchfire, 9), debris("spark", kEmber, 24, 20, 0.9F)}};
    // A loop sounds a step higher for each doubling of what it has caught.
    case Cue::LoopClosed: return {.sound = value == 0 ? &kFlare : &kInferno,
        .step = static_cast<int>(std::bit_width(static_cast<unsigned>(value) / 2)),
        .sparks = {debris("spark", kGold, 14 + 2 * std::clamp(value, 0, 12), 26, 1),
                   value > 0 ? flash(kGold, 9 + std::min(value, 9)) : Spark{},
                   number(value > 1 ? value : 0, kUntinted, 3 + 0.25F * std::min(value, 24))},
        .marker = {"ring", kLoopKind, Phrase("Moments", "%1 closed a loop")}};
    case Cue::Razed: return {.sound = &kRaze,
        .sparks = {debris(kShard, kCharcoal, 6, 26, 1.2F), debris("spark", kGold, 6, 34, 1)}};
    case Cue::VillagerFell: return {.sound = &kVillagerFalls,
        .sparks = {debris(kPuff, kUntinted, 3, 4, 1.8F), debris("spark", kEmber, 3, 10, 0.6F)}};
    case Cue::WoundUp: return {.sound = &kWindUp};
    case Cue::Thrown: return {.sound = &kThrow};
    case Cue::Shattered: return {.sound = &kShatter, .sparks = {debris(kShard, kIceColour, 6, 8, 0.6F)}};
    case Cue::Parried: return {.sound = &kDeflect,
        .sparks = {ring(kGold, 4), debris("spark", kGold, 10, 14, 0.7F)}};
    case Cue::TailBroke: return {.sound = &kTailBreaks,
        .sparks = {ring(kIceColour, 7), debris(kShard, kIceColour, 8, 14, 0.8F),
                   debris(kShard, kIvory, 10, 10, 0.8F)}};
    case Cue::TailRegained: return {.sound = &kTailRejoins,
        .sparks = {ring(kEmber, 7), number(value, kGold, 2.2F)}};
    case Cue::Frozen: return {.sound = &kFreeze,
        .sparks = {ring(kIceColour, 10), debris(kShard, kIceColour, 22, 18, 1)},
        .marker = {"death", "frozen", Phrase("Moments", "%1 was frozen")}};
    case Cue::AbilityUsed:
        if (value == static_cast<int>(Figure::Marble))
            return {.sound = &kThrow};
        return {.sound = value == static_cast<int>(Figure::Parry) ? &kParry : &kCharge,
        .sparks = {debris("spark", kEmber, 14, 16, 0.8F)}};
    case Cue::Refused: return {.sound = isPerson ? &kRefuse : nullptr,
        .sparks = {debris(kPuff, kCharcoal, 4, 4, 1.2F)}};
    case Cue::Hid: return {.sound = &kLockerShuts};
    case Cue::Clattered: return {.sound = &kClatter, .gain = 1,
        .sparks = {ring(kIvory, 2.0F * static_cast<float>(std::clamp(value, 1, 64)), 0.25F), ring(kIvory, 5, 0.8F, 0.15F),
                   ring(kIvory, 3, 0.8F, 0.3F)}};
    case Cue::Cracked: return {.sound = &kCrack, .gain = 1,
        .sparks = {flash(kIceColour, 18), debris(kShard, kIceColour, 26, 30, 1.4F)},
        .marker = {"house", "keep-cracked", Phrase("Moments", "%1 cracked a keep")}};
    case Cue::Silenced: return {.sound = &kSilence,
        .sparks = {ring(kGold, 7), debris(kPuff, kUntinted, 6, 7, 2.2F)}};
    case Cue::GoalMet: return {.sound = &kGoalMet, .gain = 1,
        .sparks = {ring(kGold, 8), burst(kGold, 18, 11)},
        .marker = {"goal", "goal", Phrase("Moments", "%1 reached the goal")}};
    case Cue::Switched: return {.sound = &kSwitchClicks, .sparks = {ring(lock, 3.4F)}};
    case Cue::PlatePressed: return {.sound = &kPlateSinks, .sparks = {ring(lock, 2.4F, 0.7F)}};
    case Cue::GatesOpened: return {.sound = &kGatesOpen, .gain = 0.8F};
    case Cue::GatesShut: return {.sound = &kGatesShut, .gain = 0.8F};
    case Cue::Crumbled: return {.sound = &kCrumble, .sparks = {debris(kShard, kDust, 4, 3, 0.4F)}};
    case Cue::SpikesRose: return {.sound = &kSpikesRise};
    case Cue::Slid: return {.sound = &kSlide};
    case Cue::PaceChanged: return {.sound = value > 100 ? &kSpeedsUp : &kSlowsDown};
    case Cue::Bounced: return {.sound = &kBounce, .gain = 0.3F};
    case Cue::Poisoned: return {.sound = &kSicken, .sparks = {ring(kWitchfire, 5),
        debris(kPuff, kWitchfire, 6, 5, 1.4F)}};
    case Cue::Swapped: return {.sound = &kSwap, .sparks = {ring(pale, 6), ring(pale, 4, 0.8F, 0.2F)}};
    case Cue::Shed: return {.sound = &kShed, .sparks = {burst(kIvory, 8, 5)}};
    case Cue::Cut: return {.sound = &kSnip, .sparks = {ring(kEmber, 4), burst(kIvory, 14, 10)}};
    case Cue::PowerGained: return {.sound = &kEmpower, .sparks = {ring(kUntinted, 6), burst(kGold, 12, 9)}};
    case Cue::PowerEnded: return {.sound = &kPowerFades, .sparks = {ring(kUntinted, 3, 0.7F)}};
    case Cue::Shielded: return {.sound = &kDeflect,
        .sparks = {ring(kIceColour, 6), debris(kShard, kIceColour, 10, 12, 0.7F)}};
    case Cue::Count: break;
    }
    // clang-format on
    return {};
}

} // namespace coil
