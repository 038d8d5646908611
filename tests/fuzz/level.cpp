#include "app/formats/formats.h"
#include "app/formats/gif_decoder.h"
#include "core/edit/amend_level_text.h"
#include "core/edit/copied_area.h"
#include "core/edit/paint.h"
#include "core/edit/rule_edits.h"
#include "core/modes/configure.h"

// Hands the same bytes to every reader of levels. What follows the first "@@@" stands for any tileset or
// template that they refer to, so no file is opened.

using namespace coil;

namespace {

constexpr std::string_view kSeparator = "@@@";
constexpr int kMostCellsToEdit = 2000; // beyond this, the readers would get too little of the time

void expect(bool holds) {
    if (!holds)
        std::abort();
}

/// Whatever is imported can be checked, edited, saved and read back.
void use(Imported imported) {
    Level& level = imported.level;
    if (level.surface.cellCount() > kMostCellsToEdit)
        return;
    if (level.isDrawn)
        checkLevel(level);
    paint(level, std::array{level.surface.cellCount() / 2}, Tile::Wall);
    rename(level, "Fuzzed");
    expect(readLevel(amendLevelText(imported.text, "fuzzed", level), "fuzzed") == level);
}

template <class Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    unlessRefused([&bytes] {
        decodeGif(bytes, "a.gif", 64, [](const Bitmap&, std::chrono::milliseconds) {});
        return true;
    });
    const std::size_t split = bytes.find(kSeparator);
    for (const std::string name : {"a.coil", "a.tmx", "a.gnl", "a.map", "a.png"}) {
        const auto read = [&](const std::string& path) -> std::string {
            if (name != "a.tmx" || split == std::string::npos)
                return {data, data + size};
            return path == name ? bytes.substr(0, split) : bytes.substr(split + kSeparator.size());
        };
        if (auto imported = unlessRefused([&] { return importLevel(name, {}, read); }))
            use(std::move(*imported));
    }
    if (const auto copied = unlessRefused([&] { return parseCopiedArea(bytes); })) {
        Level level{.mode = kStandardMode, .surface = Surface::cube(3), .tiles = std::vector<Tile>(54)};
        paste(level, *copied, 4);
        use({level});
    }
    return 0;
}
