#pragma once

#include <QString>

namespace coil {

enum class FileKind : std::uint8_t { Unknown, Level, Campaign, Pack, Rig, TiledMap, Replay, Png, Gif, Mp4 };

/// Judged by what the start of an ordinary file holds, never by its name. A damaged file may still pass.
FileKind kindOfFile(const QString& path);
/// For messages: "a level".
std::string nameOf(FileKind kind);

} // namespace coil
