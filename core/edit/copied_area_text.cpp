#include "core/base/text_lines.h"
#include "core/edit/copied_area.h"
#include "core/level/drawn_map.h"
#include "core/level/level_file.h"
#include "core/level/level_text.h"
#include "core/level/surface_text.h"
#include "core/modes/modes.h"

// The first line is a comment that holds what a level file cannot: its width and height, its handle, and
// the lengths of its runs of cells and of blanks, by turns.

namespace coil {
namespace {

constexpr std::string_view kHeading = "# Coil area";
constexpr const char* kSource = "clipboard";
constexpr int kFarthestHandle = 4 * kMaxFlatSide;

std::vector<int> runsOf(const std::vector<bool>& isBlank) {
    std::vector<int> runs{0};
    for (const bool blank : isBlank) {
        if (blank != (runs.size() % 2 == 0))
            runs.push_back(0);
        ++runs.back();
    }
    return runs;
}

Level readContent(std::string_view text) {
    if (text.find_first_of("'\"") == std::string_view::npos) {
        Level level;
        readDrawnMap(level, Shape::Plane, text, {kSource}, true);
        return level;
    }
    LevelFile file = parseLevelFile(text, kSource, thingBook());
    if (!file.firstRow)
        throw Refusal("the level on the clipboard has no drawn map");
    return std::move(file.layout);
}

CopiedArea readCopiedArea(const Level& content, std::string_view numbers) {
    const auto next = [&numbers](int least, int most) {
        const auto number = parseInteger<int>(takeWord(numbers));
        if (!number || *number < least || *number > most)
            SourcePlace{kSource}.refuse("the first line does not fit its map");
        return *number;
    };
    const int width = next(1, content.surface.faceWidth());
    const int height = next(1, content.surface.faceHeight());
    CopiedArea copied = copyArea(content, {0, {}, {width - 1, height - 1}});
    copied.handle.x = next(-kFarthestHandle, kFarthestHandle);
    copied.handle.y = next(-kFarthestHandle, kFarthestHandle);
    copied.isBlank.clear();
    for (bool blank = false; std::ssize(copied.isBlank) < copied.content.surface.cellCount(); blank = !blank)
        copied.isBlank.resize(
            copied.isBlank.size() + next(0, width * height - static_cast<int>(copied.isBlank.size())), blank);
    return copied;
}

} // namespace

std::string textOf(const CopiedArea& copied) {
    const Surface& sheet = copied.content.surface;
    std::string text(kHeading);
    for (const int number : {sheet.faceWidth(), sheet.faceHeight(), copied.handle.x, copied.handle.y})
        text += ' ' + std::to_string(number);
    for (const int run : runsOf(copied.isBlank))
        text += ' ' + std::to_string(run);

    Level level = copied.content;
    level.name = "Copied area";
    level.mode = kStandardMode;
    if (sheet.cellCount() < kMinPlaneCells) {
        level.surface = Surface::plane(kMinPlaneCells, 1);
        level.tiles.resize(kMinPlaneCells);
    }
    return text + '\n' + textOf(sectionsOf(level, {}, thingBook()));
}

CopiedArea parseCopiedArea(std::string_view text) {
    const Level content = readContent(text);
    const std::string_view first = TextLines(text, kSource).next();
    return first.starts_with(kHeading) ? readCopiedArea(content, trimmed(first.substr(kHeading.size())))
                                       : copyArea(content, wholeMap(content.surface));
}

} // namespace coil
