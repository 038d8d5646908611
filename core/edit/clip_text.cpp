#include "core/base/text_lines.h"
#include "core/edit/clip.h"
#include "core/level/drawn_map.h"
#include "core/level/level_file.h"
#include "core/level/level_text.h"
#include "core/level/surface_text.h"
#include "core/modes/modes.h"

// A clip's first line is a comment that holds what a level file cannot: its width and height, its handle, and
// the lengths of its runs of cells and of blanks, by turns.

namespace coil {
namespace {

constexpr std::string_view kHeading = "# Coil clip";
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

Clip readClip(const Level& content, std::string_view numbers) {
    const auto next = [&numbers](int least, int most) {
        const auto number = parseInteger<int>(takeWord(numbers));
        if (!number || *number < least || *number > most)
            SourcePlace{kSource}.refuse("the first line of the clip does not fit its map");
        return *number;
    };
    const int width = next(1, content.surface.faceWidth());
    const int height = next(1, content.surface.faceHeight());
    Clip clip = copyArea(content, {0, {}, {width - 1, height - 1}});
    clip.handle.x = next(-kFarthestHandle, kFarthestHandle);
    clip.handle.y = next(-kFarthestHandle, kFarthestHandle);
    clip.isBlank.clear();
    for (bool blank = false; std::ssize(clip.isBlank) < clip.content.surface.cellCount(); blank = !blank)
        clip.isBlank.resize(
            clip.isBlank.size() + next(0, width * height - static_cast<int>(clip.isBlank.size())), blank);
    return clip;
}

} // namespace

std::string textOf(const Clip& clip) {
    const Surface& sheet = clip.content.surface;
    std::string text(kHeading);
    for (const int number : {sheet.faceWidth(), sheet.faceHeight(), clip.handle.x, clip.handle.y})
        text += ' ' + std::to_string(number);
    for (const int run : runsOf(clip.isBlank))
        text += ' ' + std::to_string(run);

    Level level = clip.content;
    level.name = "Clip";
    level.mode = kStandardMode;
    if (sheet.cellCount() < kMinPlaneCells) {
        level.surface = Surface::plane(kMinPlaneCells, 1);
        level.tiles.resize(kMinPlaneCells);
    }
    return text + '\n' + levelText(level, {}, thingBook());
}

Clip parseClip(std::string_view text) {
    const Level content = readContent(text);
    const std::string_view first = TextLines(text, kSource).next();
    return first.starts_with(kHeading) ? readClip(content, trimmed(first.substr(kHeading.size())))
                                       : copyArea(content, wholeMap(content.surface));
}

} // namespace coil
