#include "core/frame/pixel_font.h"

#include <algorithm>
#include <array>

namespace coil {
namespace {

constexpr int kGlyphWidth = 3;
constexpr int kGlyphHeight = 5;
constexpr int kAdvance = kGlyphWidth + 1;
constexpr int kLeading = kGlyphHeight + 1;

// One octal digit for each row, top first; its high bit is the left pixel.
constexpr std::array kDigits{075557, 026227, 071747, 071317, 055711, 074717, 074757, 071222, 075757, 075717};
constexpr std::array kCapitals{025755, 065656, 034443, 065556, 074647, 074644, 034553, 055755, 072227,
                               011152, 055655, 044447, 057755, 065555, 025552, 065644, 025563, 065655,
                               034216, 072222, 055557, 055552, 055775, 055255, 055222, 071247};

int glyphOf(char letter) {
    if (letter >= '0' && letter <= '9')
        return kDigits[letter - '0'];
    for (const char first : {'A', 'a'})
        if (letter >= first && letter < first + std::ssize(kCapitals))
            return kCapitals[letter - first];
    constexpr std::string_view kMarks = "-.:,!?'";
    constexpr std::array kMarkGlyphs{000700, 000002, 002020, 000024, 022202, 061202, 022000};
    const std::size_t mark = kMarks.find(letter);
    return mark == std::string_view::npos ? 0 : kMarkGlyphs[mark];
}

bool isInk(const std::string& line, int x, int y) {
    if (x < 0 || x / kAdvance >= std::ssize(line) || x % kAdvance == kGlyphWidth || y >= kGlyphHeight)
        return false;
    const int glyph = glyphOf(line[x / kAdvance]);
    return glyph >> ((kGlyphHeight - y) * kGlyphWidth - 1 - x % kAdvance) & 1;
}

int widthOf(const std::string& line) {
    return static_cast<int>(line.size()) * kAdvance - 1;
}

void stamp(std::vector<bool>& pixels, int width, const std::string& line, int left, int top, int scale) {
    const int bottom = std::min(top + kGlyphHeight * scale, static_cast<int>(pixels.size()) / width);
    for (int y = std::max(top, 0); y < bottom; ++y)
        for (int x = std::max(left, 0); x < std::min(left + widthOf(line) * scale, width); ++x)
            pixels[y * width + x] = isInk(line, (x - left) / scale, (y - top) / scale);
}

int heightOf(std::span<const std::string> lines) {
    return static_cast<int>(lines.size()) * kLeading - 1;
}

/// 0 if the lines do not fit.
int scaleOf(std::span<const std::string> lines, int width, int height) {
    return std::min(width / widthOf(std::ranges::max(lines, {}, widthOf)), height / heightOf(lines));
}

std::string tickerOf(std::span<const std::string> lines) {
    std::string ticker;
    for (const std::string& line : lines)
        ticker += line + ' ';
    return ticker;
}

} // namespace

std::vector<bool> textPixels(std::span<const std::string> lines, int width, int height, int progress) {
    std::vector<bool> pixels(width * height);
    if (const int scale = scaleOf(lines, width, height); scale > 0) {
        for (int top = (height - heightOf(lines) * scale) / 2; const std::string& line : lines) {
            stamp(pixels, width, line, (width - widthOf(line) * scale) / 2, top, scale);
            top += kLeading * scale;
        }
        return pixels;
    }
    stamp(pixels, width, tickerOf(lines), -scrollLength(lines, width, height) * progress / 1000,
          (height - kGlyphHeight) / 2, 1);
    return pixels;
}

int scrollLength(std::span<const std::string> lines, int width, int height) {
    return scaleOf(lines, width, height) > 0 ? 0 : std::max(widthOf(tickerOf(lines)) - width, 0);
}

} // namespace coil
