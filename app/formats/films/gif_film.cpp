#include "app/formats/films/colour_table.h"
#include "app/formats/films/film.h"
#include "app/formats/films/lzw_packer.h"

#include <QRect>

#include <gif_lib.h>

#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>

namespace coil {
namespace {

constexpr int kHundredths = 100; // to a second
/// In hundredths. Browsers show a picture with a shorter delay for a tenth of a second.
constexpr int kLeastDelay = 2;
/// One of a table's 256 entries is for pixels that stay as they were.
constexpr int kMostColours = 255;

int gatherBytes(GifFileType* gif, const GifByteType* bytes, int count) {
    static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
    return count;
}

/// Each picture holds only the pixels that differ from the one before, in colours chosen for just those.
class GifFilm : public Film {
public:
    GifFilm(const QString& path, FilmShape shape)
        : Film(path, FileKind::Gif, shape),
          m_gif(EGifOpen(&m_bytes, gatherBytes, nullptr),
                [](GifFileType* gif) { EGifCloseFile(gif, nullptr); }) {
        if (!m_gif)
            throw std::bad_alloc();
        EGifSetGifVersion(m_gif.get(), true);
        require(EGifPutScreenDesc(m_gif.get(), shape.width * shape.scale, shape.height * shape.scale, 8, 0,
                                  nullptr));
        constexpr std::string_view kLooper = "NETSCAPE2.0";
        constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
        require(EGifPutExtensionLeader(m_gif.get(), APPLICATION_EXT_FUNC_CODE));
        require(EGifPutExtensionBlock(m_gif.get(), kLooper.size(), kLooper.data()));
        require(EGifPutExtensionBlock(m_gif.get(), kForEver.size(), kForEver.data()));
        require(EGifPutExtensionTrailer(m_gif.get()));
    }

    void encode(std::span<const Rgb> picture) override {
        const std::int64_t end = ++m_added * kHundredths / m_shape.framesPerSecond;
        if (end - m_shownUntil < kLeastDelay && !m_shown.empty())
            return;
        const int delay = std::max<int>(end - m_shownUntil, kLeastDelay);
        m_shownUntil += delay;
        const QRect area = gatherChanges(picture);
        m_table.choose(m_changed, kMostColours);
        putHead(area, delay);
        putPixels(area, picture);
        m_shown.assign(picture.begin(), picture.end());
        m_file.write(std::exchange(m_bytes, {}));
    }

    void finishEncoding() override {
        m_gif.reset();
        m_file.write(m_bytes);
    }

private:
    bool hasChanged(std::span<const Rgb> picture, int index) const {
        return m_shown.empty() || picture[index] != m_shown[index];
    }

    /// Returns what holds them all, and one pixel at least.
    QRect gatherChanges(std::span<const Rgb> picture) {
        m_changed.clear();
        QRect area;
        for (int y = 0; y < m_shape.height; ++y) {
            const int row = y * m_shape.width;
            if (!m_shown.empty() &&
                std::memcmp(&picture[row], &m_shown[row], m_shape.width * sizeof(Rgb)) == 0)
                continue;
            int left = m_shape.width;
            int right = 0;
            for (int x = 0; x < m_shape.width; ++x) {
                if (hasChanged(picture, row + x)) {
                    m_changed.push_back(picture[row + x]);
                    left = std::min(left, x);
                    right = x;
                }
            }
            area |= QRect(QPoint(left, y), QPoint(right, y));
        }
        return area.isEmpty() ? QRect(0, 0, 1, 1) : area;
    }

    int transparent() const { return static_cast<int>(m_table.colours().size()); }
    int indexBits() const { return std::max<int>(std::bit_width(m_table.colours().size()), 2); }

    void putHead(QRect area, int delay) {
        const GraphicsControlBlock control{DISPOSE_DO_NOT, false, delay, transparent()};
        std::array<GifByteType, 4> extension{};
        const auto size = static_cast<int>(EGifGCBToExtension(&control, extension.data()));
        require(EGifPutExtension(m_gif.get(), GRAPHICS_EXT_FUNC_CODE, size, extension.data()));

        std::array<GifColorType, kMostColours + 1> colours{};
        std::ranges::transform(m_table.colours(), colours.begin(),
                               [](Rgb rgb) { return GifColorType{rgb.red, rgb.green, rgb.blue}; });
        const int scale = m_shape.scale;
        const ColorMapObject map{1 << indexBits(), indexBits(), false, colours.data()};
        require(EGifPutImageDesc(m_gif.get(), area.x() * scale, area.y() * scale, area.width() * scale,
                                 area.height() * scale, false, &map));
    }

    void putPixels(QRect area, std::span<const Rgb> picture) {
        m_packer.begin(indexBits(), transparent());
        std::vector<std::pair<std::uint8_t, int>> runs;
        for (int y = area.top(); y <= area.bottom(); ++y) {
            runs.clear();
            for (int index = y * m_shape.width + area.left(); index <= y * m_shape.width + area.right();
                 ++index) {
                const int pixel =
                    hasChanged(picture, index) ? m_table.indexOf(picture[index]) : transparent();
                if (runs.empty() || runs.back().first != pixel)
                    runs.emplace_back(pixel, 0);
                runs.back().second += m_shape.scale;
            }
            for (int copy = 0; copy < m_shape.scale; ++copy)
                for (const auto& [pixel, count] : runs)
                    m_packer.add(pixel, count);
        }
        std::array<GifByteType, 256> block{}; // Its length comes first.
        for (std::string_view bytes = m_packer.finish(); !bytes.empty(); bytes.remove_prefix(block[0])) {
            block[0] = std::min(bytes.size(), block.size() - 1);
            std::memcpy(&block[1], bytes.data(), block[0]);
            require(EGifPutCodeNext(m_gif.get(), block.data()));
        }
        require(EGifPutCodeNext(m_gif.get(), nullptr));
    }

    void require(int status) const {
        if (status == GIF_ERROR)
            m_file.refuse("the GIF could not be encoded (error " + std::to_string(m_gif->Error) + ')');
    }

    std::string m_bytes; ///< Not yet written.
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_gif;
    std::int64_t m_added = 0;
    std::int64_t m_shownUntil = 0; ///< Hundredths.
    std::vector<Rgb> m_shown;
    std::vector<Rgb> m_changed;
    ColourTable m_table;
    LzwPacker m_packer;
};

} // namespace

std::unique_ptr<Film> startGif(const QString& path, FilmShape shape) {
    return std::make_unique<GifFilm>(path, shape);
}

} // namespace coil
