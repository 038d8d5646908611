#pragma once

#include "core/edit/symmetry.h"
#include "core/level/thing_spec.h"

// Edits of things, which know them only by their ThingSpec. `index` counts in Level::things. To move or
// remove a placed thing or a point of its route, see pieces.h. All throw Refusal, and then have changed
// nothing.

namespace coil {

/// A thing of this type has a name of its own, by which others can refer to it.
inline bool givesName(const ThingSpec& spec) {
    return !spec.nameKey.empty() && !spec.names;
}

/// Of a type that one of the level's rules declares.
const ThingSpec& specOf(const Level& level, std::string_view type);

/// Adds a thing of a type that the level's rules declare, with standard values and a name of its own if it
/// needs one. A definition takes kNoCell. Returns its index; those of its copies follow.
int addThing(Level& level, std::string_view type, Cell cell, Symmetry symmetry = Symmetry::None);
/// The same for a copy of a thing, such as one that was picked. Its route comes along.
int addThing(Level& level, Thing thing, Symmetry symmetry = Symmetry::None);
/// Adds a thing just as it is, whatever shares its cell and whether or not what it names is there yet.
void appendThing(Level& level, Thing thing);
/// Things that name it go too.
void removeThing(Level& level, int index);
/// Removes the things that name something which the level lacks. Returns a line for each.
std::vector<std::string> dropThingsWithUnknownNames(Level& level);

/// The name, or else the same with a number, such that no other thing of this type has it.
std::string unusedName(const Level& level, std::string_view type, std::string_view name);

/// The value is spelt as in a level file.
void setThingValue(Level& level, int index, std::string_view setting, std::string_view value);
/// Things that name it follow.
void setThingName(Level& level, int index, std::string_view name);
void setThingText(Level& level, int index, std::string_view text);
void extendRoute(Level& level, int index, Cell cell);

} // namespace coil
