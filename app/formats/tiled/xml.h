#pragma once

#include <QJsonObject>

#include <string>

// Tiled's XML says what its JSON says, in another shape. These turn one into the other, so that all else
// knows only the JSON's. Attributes stay strings, and a layer's `data` stays its text.

namespace coil::tiled {

/// Tilesets, layers, objects and the like in one file.
inline constexpr int kMaxElements = 100'000;
/// Of groups within groups.
inline constexpr int kMaxNesting = 32;
/// Under this key, each element from XML has its line.
inline constexpr const char* kLineKey = "(line)";

/// The text must not be blank. Throws Refusal.
QJsonObject parseXml(std::string_view text, const std::string& file);
std::string xmlOf(const QJsonObject& map);

} // namespace coil::tiled
