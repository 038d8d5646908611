#pragma once

#include "core/level/level_file.h"

namespace coil {

/// In the order in which they are offered. A mode's first level bears the mode's name. No level is read.
/// Without a mode it gives them all.
std::vector<std::string> builtInLevelNames(std::string_view mode = {});

/// A built-in name comes before a file of that name, which `./NAME` opens. A `.map` file is read as Moving
/// AI's. Throws Refusal.
Level openLevel(const std::string& nameOrPath);
/// The same, as it is written.
LevelFile openLevelFile(const std::string& nameOrPath);
/// Its name and mode. As a rule this reads no more than the lines up to those, and so checks nothing else.
LevelHeader openLevelHeader(const std::string& nameOrPath);
/// The bytes of its file.
std::string openLevelText(const std::string& nameOrPath);

} // namespace coil
