#pragma once

#include "core/level/level.h"

#include <QString>

// The words of built-in levels and campaigns, translated for showing. Levels, scores and replays hold them in
// English, and so the English text is what finds the translation. Anyone else's words come back as they are.

namespace coil {

/// A description, a sign, or a campaign's story or ending.
QString levelText(std::string_view written);
/// Where no more is known of a level than this, as in the list of replays.
QString levelTitle(std::string_view name, std::string_view mode);
/// Of a level as openLevel() names it. Throws Refusal.
QString levelTitleAt(const std::string& source);
/// A level that only shares its name with a built-in one is told from it by its description.
QString levelTitle(const Level& level);
/// Likewise by its ending.
QString campaignTitle(std::string_view name, std::string_view ending);

} // namespace coil
