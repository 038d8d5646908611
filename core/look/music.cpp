#include "core/look/music.h"

#include "core/look/danger.h"
#include "core/look/figures.h"

#include <algorithm>
#include <cctype>

namespace coil {
namespace {

constexpr std::string_view kWhiteKeys = "cdefgabCDEFGAB";
constexpr std::string_view kChordTones = "1.3.5..8.0"; // each at its number of white keys above the root

/// Semitones from C to the white key that lies `degree` white keys above it, or at most an octave below.
int semitonesOf(int degree) {
    constexpr std::array kScale{0, 2, 4, 5, 7, 9, 11};
    return 12 * ((degree + 7) / 7 - 1) + kScale[(degree + 7) % 7];
}

std::string_view barOf(std::string_view line, int bar) {
    for (auto skipped = bar % (std::ranges::count(line, ' ') + 1); skipped > 0; --skipped)
        line.remove_prefix(line.find(' ') + 1);
    return line.substr(0, line.find(' '));
}

std::vector<int> keysOf(char symbol, char chord, int key) {
    // Roots from F up lie below the key, so that neighbouring chords stay close.
    const int root = (static_cast<int>(kWhiteKeys.find(chord)) + 4) % 7 - 4;
    const auto keyAt = [key](auto degree) { return key + semitonesOf(static_cast<int>(degree)); };
    if (symbol == '.')
        return {};
    if (symbol == '*')
        return {keyAt(root), keyAt(root + 2), keyAt(root + 4)};
    if (symbol == 'x' || symbol == 'o')
        return {key};
    if (std::isdigit(symbol))
        return {keyAt(root + static_cast<int>(kChordTones.find(symbol)))};
    return {keyAt(kWhiteKeys.find(symbol))};
}

} // namespace

int barsOf(const MusicPiece& piece) {
    return static_cast<int>(piece.form.size() * piece.sections.front().chords.size());
}

std::vector<MusicStep> stepsOf(const MusicPiece& piece, int bar, int intensity) {
    const int sectionBars = static_cast<int>(piece.sections.front().chords.size());
    const char letter = piece.form[bar % barsOf(piece) / sectionBars];
    const MusicSection& section = piece.sections[std::toupper(letter) - 'A'];
    const std::string_view tune = std::isupper(letter) ? section.tune : ".";

    std::vector<MusicStep> steps;
    for (int index = 0; const MusicPart& part : piece.parts) {
        const std::string_view word =
            part.intensity > intensity ? "." : barOf(part.line.empty() ? tune : part.line, bar);
        for (std::size_t step = 0; step < word.size(); ++step) {
            const bool isOnABeat = step * 4 % word.size() == 0;
            const int percent = word[step] == 'o' ? 60 : isOnABeat ? 100 : 88;
            if (word[step] != '-')
                steps.push_back({static_cast<double>(step) / word.size(), index,
                                 part.velocity * percent / 100,
                                 keysOf(word[step], section.chords[bar % sectionBars], part.key)});
        }
        ++index;
    }
    std::ranges::stable_sort(steps, {}, &MusicStep::time);
    return steps;
}

int intensityOf(const IndexedScene& indexed) {
    constexpr std::array kCellsForIntensity{8, 16, 32};
    const Scene& scene = indexed.scene();
    if (dangerIn(indexed) > 0)
        return kTopIntensity;
    if (const std::int64_t goal = scene.stage()[Field::Goal]; goal > 0)
        return static_cast<int>(std::clamp<std::int64_t>(
            std::int64_t{kTopIntensity + 1} * scene.stage()[Field::Progress] / goal, 0, kTopIntensity));
    int cells = 0;
    for (const EntityId id : indexed.all(Kind::Body))
        if (const Entity& body = scene[id]; body.seat() != kNoSeat && !body.isDying())
            cells = std::max(cells, body.trail.size() / lookOf(body.figure()).nodesPerCell);
    return static_cast<int>(std::ranges::upper_bound(kCellsForIntensity, cells) - kCellsForIntensity.begin());
}

} // namespace coil
