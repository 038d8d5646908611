#include "app/desktop/sound/recipes.h"

namespace coil {
namespace {

// One pentatonic scale, so that whatever sounds together is in harmony.
// clang-format off
enum Degree : std::int8_t {
    A2 = -6,
    C3, D3, E3, G3, A3,
    C4, D4, E4, G4, A4,
    C5, D5, E5, G5, A5,
    C6, D6, E6, G6, A6,
    C7,
};
// clang-format on

// What is heard often is quieter than what is heard once.
constexpr double kFaint = -29;
constexpr double kQuiet = -24;
constexpr double kPlain = -20;
constexpr double kBold = -17;

constexpr double kDry = 0;
constexpr double kRoom = 0.14;
constexpr double kHall = 0.3;

} // namespace

// Good news rises and bad news falls. A note is {timbre, pitch, start, length, level, bend}.
Recipe recipeOf(Sfx sfx) {
    using enum Timbre;
    // clang-format off
    switch (sfx) {
    case Sfx::Eat:          return {kPlain, kRoom, {{Round, G4, 0, 70, 0.8, -7}, {Mallet, G4, 20, 200},
                                                    {Bell, G5, 20, 140, 0.2}}};
    case Sfx::Die:          return {kBold,  kRoom, {{Round, A2, 0, 380, 1, 14}, {Air, A3, 0, 320, 0.7, 24},
                                                    {Reed, A3, 40, 520, 0.5, 7}}};
    case Sfx::OtherDie:     return {kQuiet, kRoom, {{Round, E3, 0, 220, 1, 12}, {Air, E4, 0, 200, 0.6, 14}}};
    case Sfx::Hatch:        return {kQuiet, kRoom, {{Round, C4, 0, 110, 0.8, -9}, {Round, G4, 70, 130, 1, -7},
                                                    {Bell, E5, 140, 240, 0.5}}};
    case Sfx::Warp:         return {kPlain, kHall, {{Reed, G5, 0, 300, 0.7, -19}, {Round, D6, 50, 260, 0.3, -19},
                                                    {Air, G5, 0, 340, 0.5, -24}}};
    case Sfx::Bounty:       return {kPlain, kHall, {{Bell, G5, 0, 160, 0.7}, {Bell, C6, 60, 200, 0.8},
                                                    {Bell, E6, 120, 420}}};
    case Sfx::Count:        return {kPlain, kRoom, {{Mallet, G4, 0, 280}, {Round, G3, 0, 160, 0.3}}};
    case Sfx::Go:           return {kBold,  kHall, {{Mallet, C5, 0, 520}, {Bell, G5, 0, 520, 0.5},
                                                    {Bell, C6, 15, 520, 0.3}, {Reed, C4, 0, 380, 0.4}}};
    case Sfx::RoundOver:    return {kPlain, kHall, {{Mallet, G5, 0, 300}, {Mallet, D5, 120, 300},
                                                    {Bell, E5, 240, 620}, {Reed, C4, 240, 560, 0.4}}};
    case Sfx::Win:          return {kBold,  kHall, {{Mallet, G4, 0, 280}, {Mallet, C5, 100, 280},
                                                    {Mallet, E5, 200, 280}, {Mallet, G5, 300, 360},
                                                    {Bell, C6, 460, 950}, {Reed, E5, 460, 850, 0.3},
                                                    {Reed, G4, 460, 850, 0.3}, {Reed, C4, 460, 850, 0.4}}};
    case Sfx::Lose:         return {kPlain, kHall, {{Reed, E4, 0, 260}, {Reed, D4, 190, 260}, {Reed, C4, 380, 280},
                                                    {Reed, A3, 600, 760, 1, 0.7}, {Round, A2, 600, 760, 0.6}}};
    case Sfx::Record:       return {kBold,  kHall, {{Bell, C5, 0, 260}, {Bell, E5, 70, 260}, {Bell, G5, 140, 260},
                                                    {Bell, A5, 210, 260}, {Bell, C6, 280, 320},
                                                    {Bell, E6, 420, 900}, {Bell, G6, 520, 800, 0.5},
                                                    {Bell, C7, 620, 700, 0.3}, {Reed, C5, 420, 900, 0.4},
                                                    {Reed, G4, 420, 900, 0.3}}};
    case Sfx::Pause:        return {kQuiet, kDry,  {{Mallet, E5, 0, 140}, {Mallet, A4, 80, 240}}};
    case Sfx::Join:         return {kQuiet, kRoom, {{Round, C5, 0, 140, 0.8, -2}, {Bell, G5, 90, 320}}};
    case Sfx::Leave:        return {kQuiet, kRoom, {{Bell, G4, 0, 180}, {Round, C4, 100, 280, 1, 2}}};
    case Sfx::Warning:      return {kQuiet, kDry,  {{Reed, A4, 0, 120}, {Reed, D4, 0, 120, 0.5},
                                                    {Reed, A4, 160, 140}, {Reed, D4, 160, 140, 0.5}}};
    case Sfx::WallRise:     return {kQuiet, kRoom, {{Air, G4, 0, 260, 0.7, -17}, {Reed, C3, 0, 240, 0.6, -7},
                                                    {Mallet, C3, 160, 260}}};
    case Sfx::RivalAppears: return {kPlain, kHall, {{Reed, A3, 0, 200}, {Reed, A2, 0, 200, 0.6},
                                                    {Reed, E4, 150, 420, 1, -2}, {Air, E5, 100, 380, 0.3, -12}}};
    case Sfx::Expire:       return {kFaint, kRoom, {{Round, D4, 0, 200, 1, 7}, {Air, D5, 0, 160, 0.4, 10}}};
    case Sfx::KeyFound:     return {kPlain, kHall, {{Bell, E6, 0, 120, 0.6}, {Bell, A6, 45, 140, 0.5},
                                                    {Bell, G6, 95, 160, 0.6}, {Bell, C7, 170, 520}}};
    case Sfx::DoorOpens:    return {kPlain, kHall, {{Mallet, A4, 0, 60}, {Mallet, D4, 70, 90},
                                                    {Reed, A3, 150, 420, 0.35, -5}, {Air, C4, 150, 420, 0.4, -7}}};
    case Sfx::DoorRattles:  return {kQuiet, kRoom, {{Mallet, D3, 0, 70}, {Air, A4, 0, 50, 0.4}, {Mallet, C3, 90, 70},
                                                    {Mallet, D3, 170, 110, 0.7}}};
    case Sfx::ExitOpens:    return {kPlain, kHall, {{Reed, C4, 300, 800, 0.6}, {Reed, G4, 420, 720, 0.6},
                                                    {Bell, E5, 540, 700}, {Round, C3, 0, 700, 0.3}}};
    case Sfx::Spotted:      return {kPlain, kHall, {{Reed, A5, 0, 260, 0.8, -5}, {Reed, G5, 0, 260, 0.7, -4},
                                                    {Round, A2, 0, 220, 0.9, 7}}};
    case Sfx::Howl:         return {kPlain, kHall, {{Reed, A4, 0, 520, 0.9, -9}, {Round, A4, 220, 760, 1, -1},
                                                    {Reed, E4, 620, 560, 0.6, 5}, {Air, A4, 80, 900, 0.2}}};
    case Sfx::Caught:       return {kBold,  kHall, {{Reed, D6, 0, 480, 0.7, 1}, {Reed, C6, 0, 520, 0.7, 3},
                                                    {Air, A5, 0, 600, 0.8, 12}}};
    case Sfx::Summon:       return {kBold,  kHall, {{Air, A4, 0, 800, 1, -24}, {Reed, A2, 0, 900, 0.9, -5},
                                                    {Reed, E3, 60, 800, 0.6, -5}, {Bell, A5, 180, 700, 0.25}}};
    case Sfx::Flare:        return {kQuiet, kRoom, {{Air, D4, 0, 420, 1, -14}, {Round, D3, 0, 200, 0.4, 5}}};
    case Sfx::Inferno:      return {kBold,  kHall, {{Round, A2, 0, 700, 1, 19}, {Air, A2, 0, 1500, 1, 12},
                                                    {Air, A4, 40, 1100, 0.7, -19}, {Reed, A3, 140, 900, 0.35},
                                                    {Reed, E4, 220, 900, 0.3}, {Bell, A5, 300, 800, 0.25}}};
    case Sfx::Raze:         return {kPlain, kRoom, {{Round, C3, 0, 260, 1, 12}, {Air, G3, 0, 480, 0.9, 17},
                                                    {Mallet, D4, 60, 70, 0.4}, {Mallet, A3, 150, 80, 0.35},
                                                    {Mallet, E4, 230, 60, 0.2}}};
    case Sfx::VillagerFalls:return {kQuiet, kRoom, {{Round, E4, 0, 150, 1, 9}, {Air, E5, 0, 200, 0.5, 7}}};
    case Sfx::WindUp:       return {kQuiet, kRoom, {{Bell, D6, 0, 110, 0.5}, {Bell, E6, 110, 110, 0.7},
                                                    {Bell, A6, 220, 200}}};
    case Sfx::Throw:        return {kQuiet, kDry,  {{Air, E5, 0, 240, 1, 10}}};
    case Sfx::Shatter:      return {kFaint, kRoom, {{Bell, A6, 0, 80}, {Bell, E6, 30, 90, 0.7},
                                                    {Bell, C7, 65, 110, 0.5}}};
    case Sfx::Deflect:      return {kPlain, kHall, {{Bell, G5, 0, 380}, {Bell, D6, 20, 380, 0.7, -3},
                                                    {Air, G5, 0, 260, 0.5, -17}}};
    case Sfx::TailBreaks:   return {kPlain, kRoom, {{Bell, A6, 0, 120, 0.5}, {Mallet, A4, 0, 90},
                                                    {Mallet, E4, 70, 90, 0.9}, {Mallet, C4, 130, 90, 0.8},
                                                    {Mallet, G3, 200, 110, 0.7}, {Round, A2, 0, 320, 0.6, 9}}};
    case Sfx::TailRejoins:  return {kPlain, kHall, {{Mallet, G3, 0, 80, 0.7}, {Mallet, C4, 50, 80, 0.8},
                                                    {Mallet, E4, 95, 80, 0.9}, {Mallet, A4, 135, 90},
                                                    {Bell, E5, 180, 420, 0.7}, {Air, A4, 60, 420, 0.5, -14}}};
    case Sfx::Freeze:       return {kBold,  kHall, {{Bell, A6, 0, 300, 0.6}, {Bell, E6, 70, 340, 0.6},
                                                    {Bell, A5, 150, 620, 0.7}, {Air, A5, 0, 700, 0.5, 7},
                                                    {Round, A2, 0, 420, 1, 12}}};
    case Sfx::Parry:        return {kPlain, kRoom, {{Air, C5, 0, 480, 1, -19}, {Reed, C4, 0, 420, 0.5, -3},
                                                    {Reed, G4, 30, 400, 0.4, -3}}};
    case Sfx::Charge:       return {kPlain, kRoom, {{Air, G4, 0, 620, 1, -22}, {Reed, G3, 0, 520, 0.8, -12}}};
    case Sfx::Refuse:       return {kQuiet, kDry,  {{Round, D3, 0, 90}, {Round, C3, 90, 140}}};
    case Sfx::Heartbeat:    return {kPlain, kDry,  {{Round, A2, 0, 120, 1, 5}, {Round, A2, 150, 150, 0.7, 3}}};
    case Sfx::MenuMove:     return {kFaint, kDry,  {{Mallet, E5, 0, 70}}};
    case Sfx::MenuAccept:   return {kQuiet, kRoom, {{Mallet, G5, 0, 110, 0.8}, {Mallet, C6, 55, 220}}};
    }
    // clang-format on
    return {};
}

} // namespace coil
