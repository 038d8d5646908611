#pragma once

#include "app/storage/output_file.h"

#include <functional>

// The common uses of OutputFile. All throw its Refusals.

namespace coil {

void writeFile(const std::string& path, std::string_view bytes, FileKind kind = FileKind::Unknown);

/// Changes a small file that several programs share, starting from what it holds now. Copies of Coil take
/// turns. An empty text stands for no file, both ways. The folder is made if it is missing.
void amendFile(const QString& path, FileKind kind,
               const std::function<std::string(const std::string&)>& amend);

/// Copies a file to the first free name of `PATH.bak`, `PATH.2.bak` and so on, and returns that name.
QString keepCopy(const QString& path);

/// Moves a file to the desktop's trash, unless it is gone already.
void trashFile(const QString& path);

} // namespace coil
