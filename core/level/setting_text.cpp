#include "core/level/setting_text.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/base/wording.h"

#include <algorithm>

namespace coil {
namespace {

constexpr std::size_t kDecimals = 3;
constexpr NamedValue kFlagWords[]{{"false", 0}, {"true", 1}, {"off", 0}, {"on", 1},
                                  {"no", 0},    {"yes", 1},  {"0", 0},   {"1", 1}};

std::span<const NamedValue> wordsOf(const Setting& setting) {
    return setting.type == SettingType::Flag ? std::span(kFlagWords) : setting.names;
}

std::string textOfNumber(const Setting& setting, int value) {
    if (setting.type != SettingType::Decimal)
        return std::to_string(value);
    std::string decimals = std::to_string(kMilli + value % kMilli).substr(1);
    decimals.erase(decimals.find_last_not_of('0') + 1);
    return std::to_string(value / kMilli) + (decimals.empty() ? "" : ".") + decimals;
}

std::optional<std::int64_t> parseNumber(const Setting& setting, std::string_view text) {
    const auto thousandths = parseThousandths(text);
    if (setting.type == SettingType::Decimal)
        return thousandths;
    // 1.000 is a thousand to many people.
    if (setting.type == SettingType::Choice || text.ends_with(".000") || !thousandths ||
        *thousandths % kMilli != 0)
        return std::nullopt;
    return *thousandths / kMilli;
}

} // namespace

std::optional<std::int64_t> parseThousandths(std::string_view text) {
    const std::size_t point = std::min(text.find('.'), text.size());
    std::string decimals(text.substr(std::min(point + 1, text.size())));
    if (text.starts_with('-') || (point == 0 && decimals.empty()) ||
        decimals.find_first_not_of('0', kDecimals) != std::string::npos)
        return std::nullopt;
    decimals.resize(kDecimals, '0');
    return parseInteger<std::int64_t>(std::string(text.substr(0, point)) + decimals);
}

std::optional<bool> parseFlag(std::string_view text) {
    const std::string name = canonicalName(text);
    const auto* word = std::ranges::find(kFlagWords, name, &NamedValue::name);
    return word == std::end(kFlagWords) ? std::nullopt : std::optional(word->value == 1);
}

int parseValue(const Setting& setting, std::string_view text) {
    const auto words = wordsOf(setting);
    const std::string name = canonicalName(text);
    if (const auto word = std::ranges::find(words, name, &NamedValue::name); word != words.end())
        return word->value;
    const auto number = parseNumber(setting, trimmed(text));
    if (number && *number >= setting.min && *number <= setting.max)
        return static_cast<int>(*number);

    const Phrase complaint =
        setting.type == SettingType::Whole
            ? Phrase("Edits", "%1 cannot be %2; it takes a whole number from %3")
        : setting.type == SettingType::Decimal
            ? Phrase("Edits", "%1 cannot be %2; it takes a number with up to three decimals from %3")
            : Phrase("Edits", "%1 cannot be %2; it takes %3");
    throw Refusal(worded(complaint, wordedName(setting.name), inQuotes(text), allowedValues(setting)));
}

std::string textOfValue(const Setting& setting, int value) {
    const auto words = wordsOf(setting);
    const auto word = std::ranges::find(words, value, &NamedValue::value);
    return word == words.end() ? textOfNumber(setting, value) : std::string(word->name);
}

std::string allowedValues(const Setting& setting) {
    if (setting.type == SettingType::Flag)
        return "true or false";
    if (setting.type == SettingType::Choice)
        return alternatives(namesOf(setting.names, &NamedValue::name));
    std::string allowed = worded(Phrase("Edits", "%1 to %2"), textOfNumber(setting, setting.min),
                                 textOfNumber(setting, setting.max));
    for (const auto& [name, value] : setting.names) {
        allowed += ", " + wordedName(name);
        if (value >= setting.min) // Below that, a word such as `auto` stands for no number.
            allowed += " (" + textOfNumber(setting, value) + ')';
    }
    return allowed;
}

} // namespace coil
