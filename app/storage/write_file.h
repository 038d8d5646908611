#pragma once

#include <string>
#include <string_view>

class QIODevice;

namespace coil {

/// The file appears whole or not at all. Throws Refusal.
void writeFile(const std::string& path, std::string_view bytes);

/// For a file that was opened Unbuffered. Qt takes a write that a full disk cuts short for a success, and
/// QSaveFile commits it. This throws a Refusal with the bare cause.
void writeAll(QIODevice& file, std::string_view bytes);

} // namespace coil
