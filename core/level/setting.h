#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <string>
#include <string_view>

namespace coil {

/// Decimal settings are held in thousandths, so that rules need no floating point.
inline constexpr int kMilli = 1000;

enum class SettingType : std::uint8_t {
    Flag,    ///< 0 or 1.
    Whole,   ///< A whole number in its range.
    Decimal, ///< Thousandths, in its range.
    Choice,  ///< One of its named values.
};

struct NamedValue {
    std::string_view name;
    int value;
};

/// A rule's declaration of one setting. Level files, `--set` and the reference page all read this.
struct Setting {
    std::string_view name;
    SettingType type = SettingType::Whole;
    std::string_view unit;
    int min = 0;
    int max = 1;
    int standard = 0; ///< Holds where neither mode nor level says otherwise.
    std::string_view help;
    std::span<const NamedValue> names; ///< Words that may stand for values.
    bool isCosmetic = false; ///< It never changes how a match goes, so best scores take no notice of it.
};

/// Values by setting name. Only those that were given are held.
using SettingValues = std::map<std::string, int, std::less<>>;

inline int valueOf(const Setting& setting, const SettingValues& values) {
    const auto found = values.find(setting.name);
    return found == values.end() ? setting.standard : found->second;
}

} // namespace coil
