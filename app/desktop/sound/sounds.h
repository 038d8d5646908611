#pragma once

#include "core/look/sound.h"

// The sounds that belong to no cue. The others are in core/look/cues.cpp.

namespace coil::sounds {

// clang-format off
inline constexpr Sound kCount{kPlain, kRoom, {{Mallet, G4, 0, 280}, {Round, G3, 0, 160, 0.3}}};
inline constexpr Sound kGo{kBold, kHall, {{Mallet, C5, 0, 520}, {Bell, G5, 0, 520, 0.5},
    {Bell, C6, 15, 520, 0.3}, {Reed, C4, 0, 380, 0.4}}};
inline constexpr Sound kWin{kBold, kHall, {{Mallet, G4, 0, 280}, {Mallet, C5, 100, 280},
    {Mallet, E5, 200, 280}, {Mallet, G5, 300, 360}, {Bell, C6, 460, 950}, {Reed, E5, 460, 850, 0.3},
    {Reed, G4, 460, 850, 0.3}, {Reed, C4, 460, 850, 0.4}}};
inline constexpr Sound kMedal{kBold, kHall, {{Reed, G4, 0, 120}, {Reed, G4, 130, 120}, {Reed, C5, 260, 700},
    {Reed, E4, 260, 700, 0.5}, {Bell, E6, 380, 500, 0.5}, {Bell, G6, 480, 500, 0.5}, {Bell, C7, 580, 800, 0.4}}};
inline constexpr Sound kLose{kPlain, kHall, {{Reed, E4, 0, 260}, {Reed, D4, 190, 260}, {Reed, C4, 380, 280},
    {Reed, A3, 600, 760, 1, 0.7}, {Round, A2, 600, 760, 0.6}}};
inline constexpr Sound kHeartbeat{kPlain, kDry, {{Round, A2, 0, 120, 1, 5}, {Round, A2, 150, 150, 0.7, 3}}};
inline constexpr Sound kPause{kQuiet, kDry, {{Mallet, E5, 0, 140}, {Mallet, A4, 80, 240}}, true};
inline constexpr Sound kJoin{kQuiet, kRoom, {{Round, C5, 0, 140, 0.8, -2}, {Bell, G5, 90, 320}}, true};
inline constexpr Sound kLeave{kQuiet, kRoom, {{Bell, G4, 0, 180}, {Round, C4, 100, 280, 1, 2}}, true};
inline constexpr Sound kMenuMove{kFaint, kDry, {{Mallet, E5, 0, 70}}, true};
inline constexpr Sound kMenuAccept{kQuiet, kRoom, {{Mallet, G5, 0, 110, 0.8}, {Mallet, C6, 55, 220}}, true};
// clang-format on

} // namespace coil::sounds
