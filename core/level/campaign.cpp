#include "core/level/campaign.h"

#include "core/base/wording.h"
#include "core/level/file_head.h"
#include "core/level/level_text.h"

namespace coil {

Campaign parseCampaign(std::string_view text, const std::string& file) {
    const toml::table document = parseToml(text, file);
    const TomlTable root({document, file});
    checkHead(root, kCampaignFormat, {.onTop = {"format", "name", "levels"}});

    Campaign campaign{.name = readTitle(root, file)};
    const TomlValue& levels = root.require("levels", R"(["first.coil", "second.coil"])");
    for (const TomlValue& level : levels.items())
        campaign.levels.emplace_back(trimmed(level.text()));
    if (campaign.levels.empty() || std::ssize(campaign.levels) > kMaxCampaignLevels)
        levels.demand("a list of 1 to " + std::to_string(kMaxCampaignLevels) + " levels");
    return campaign;
}

std::string campaignText(const Campaign& campaign) {
    std::string text = "format = " + std::to_string(kCampaignFormat) +
                       "\nname = " + literalOf(campaign.name) + "\nlevels = [\n";
    for (const std::string& level : campaign.levels)
        text += "    " + literalOf(level) + ",\n";
    return text + "]\n";
}

} // namespace coil
