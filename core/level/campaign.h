#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace coil {

inline constexpr int kCampaignFormat = 2;
inline constexpr int kMaxCampaignLevels = 100;
inline constexpr int kMaxCampaignMegabytes = 1;
inline constexpr std::size_t kMaxStoryBytes = 2000;
inline constexpr std::string_view kCampaignSuffix = ".coilcampaign";

/// Levels to be played one after another.
struct Campaign {
    struct Step {
        std::string level; ///< A built-in name, or a path from the campaign's own folder.
        std::string text;  ///< Is shown before the level.

        bool operator==(const Step&) const = default;
    };

    std::string name;
    std::vector<Step> steps;
    std::string ending;
    std::string author;
    std::string id; ///< Packs with the same id are versions of one pack. It may be empty outside a pack.

    bool operator==(const Campaign&) const = default;
};

/// `file` names the text in messages, and names a campaign that has no name. Throws Refusal.
Campaign parseCampaign(std::string_view text, const std::string& file);
std::string campaignText(const Campaign& campaign);

} // namespace coil
