#pragma once

#include <QString>

#include <string>

namespace coil {

/// All of a file's bytes. `name` stands for it in messages. Throws Refusal, also when it is too large.
std::string readFile(const QString& path, const std::string& name, int maxMegabytes);

} // namespace coil
