#pragma once

#include <string>
#include <string_view>

namespace coil {

/// The file appears whole or not at all. Throws Refusal.
void writeFile(const std::string& path, std::string_view bytes);

} // namespace coil
