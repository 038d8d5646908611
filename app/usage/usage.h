#pragma once

#include <string>
#include <vector>

namespace CLI {
class App;
}

// What a program can say about its own command line, from the declarations that parse it.

namespace coil {

/// Adds --version, and the unlisted --man and `--complete LINE`, which print what the functions below return.
void addUsageOptions(CLI::App& program);

/// In roff, with all its commands.
std::string manPage(const CLI::App& program);
/// What the last word of a command line may become. Nothing where it is a file's name.
std::vector<std::string> completions(const CLI::App& program, const std::string& line);

} // namespace coil
