#include "core/level/campaign.h"

#include "core/base/wording.h"
#include "core/level/file_head.h"
#include "core/level/level_text.h"

namespace coil {
namespace {

std::string readStory(const TomlValue* value) {
    if (!value)
        return {};
    constexpr std::string_view kBlanks = " \t\r\n";
    std::string text = value->text();
    text.erase(text.find_last_not_of(kBlanks) + 1);
    text.erase(0, text.find_first_not_of(kBlanks));
    if (text.size() > kMaxStoryBytes)
        value->demand("a text of at most " + std::to_string(kMaxStoryBytes) + " bytes");
    return text;
}

Campaign::Step readCampaignStep(const TomlValue& value) {
    if (!value.node().is_table())
        return {std::string(trimmed(value.text()))};
    const TomlTable table(value);
    table.allowOnly({"level", "text"});
    return {std::string(trimmed(table.require("level", R"("first.coil")").text())),
            readStory(table.find("text"))};
}

std::string campaignLine(const std::string& key, const std::string& text) {
    return text.empty() ? "" : key + " = " + literalOf(text) + '\n';
}

} // namespace

Campaign parseCampaign(std::string_view text, const std::string& file) {
    const toml::table document = parseToml(text, file);
    const TomlTable root({document, file});
    checkHead(root, kCampaignFormat, {.onTop = {"format", "name", "author", "id", "levels", "ending"}});

    Campaign campaign{.name = readTitle(root, file), .ending = readStory(root.find("ending"))};
    if (const TomlValue* author = root.find("author"))
        campaign.author = readName(*author);
    if (const TomlValue* id = root.find("id"))
        campaign.id = readName(*id);
    const TomlValue& levels = root.require("levels", R"(["first.coil", "second.coil"])");
    for (const TomlValue& level : levels.items())
        campaign.steps.push_back(readCampaignStep(level));
    if (campaign.steps.empty() || std::ssize(campaign.steps) > kMaxCampaignLevels)
        levels.demand("a list of 1 to " + std::to_string(kMaxCampaignLevels) + " levels");
    return campaign;
}

std::string campaignText(const Campaign& campaign) {
    std::string file = "format = " + std::to_string(kCampaignFormat) + '\n' +
                       campaignLine("name", campaign.name) + campaignLine("author", campaign.author) +
                       campaignLine("id", campaign.id) + "levels = [\n";
    for (const auto& [level, text] : campaign.steps)
        file += text.empty() ? "    " + literalOf(level) + ",\n"
                             : "    { level = " + literalOf(level) + ", text = " + literalOf(text) + " },\n";
    return file + "]\n" + campaignLine("ending", campaign.ending);
}

} // namespace coil
