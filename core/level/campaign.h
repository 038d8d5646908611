#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coil {

inline constexpr int kCampaignFormat = 1;
inline constexpr int kMaxCampaignLevels = 100;
inline constexpr std::string_view kCampaignSuffix = ".coilcampaign";

/// Levels to be played one after another.
struct Campaign {
    std::string name;
    std::vector<std::string> levels; ///< Built-in names, or paths from the campaign's own folder.

    bool operator==(const Campaign&) const = default;
};

/// `file` names the text in messages, and names a campaign that has no name. Throws Refusal.
Campaign parseCampaign(std::string_view text, const std::string& file);
std::string campaignText(const Campaign& campaign);

} // namespace coil
