#pragma once

#include "core/level/level_file.h"

#include <QString>

namespace coil {

/// The files in resources/levels, mode by mode. First comes the level that bears the mode's name, then those
/// of built-in campaigns in their order, and then the rest. Without a mode it gives them all.
std::vector<std::string> builtInLevelNames(std::string_view mode = {});
/// One of those, or a daily level.
bool isBuiltInLevel(std::string_view name);

/// A built-in name comes before a file of that name, which `./NAME` opens. A level in a pack is
/// `FILE.coilpack/LEVEL`, or `SHORT-NAME/LEVEL` once that is installed. A `.map` file is read as Moving AI's.
/// Throws Refusal.
Level openLevel(const std::string& nameOrPath);
/// The same, as it is written.
LevelFile openLevelFile(const std::string& nameOrPath);
/// Its name and mode. As a rule this reads no more than the lines up to those, and so checks nothing else.
LevelHeader openLevelHeader(const std::string& nameOrPath);
/// The bytes of its file.
std::string openLevelText(const std::string& nameOrPath);
/// What those bytes say. The name's ending decides how they are read.
LevelFile levelFileOf(const std::string& text, const std::string& name);
/// The file that holds it, which may be a pack. Empty for a built-in level.
QString fileOfLevel(const std::string& nameOrPath);

} // namespace coil
