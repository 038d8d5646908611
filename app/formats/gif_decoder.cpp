#include "app/formats/gif_decoder.h"

#include "core/base/refusal.h"

#include <gif_lib.h>

#include <memory>

namespace coil {
namespace {

/// Over all of a file's pictures.
constexpr std::int64_t kMostGifPixels = 500'000'000;
constexpr int kMostGifPictures = 10'000;
constexpr GraphicsControlBlock kPlainControl{.TransparentColor = NO_TRANSPARENT_COLOR};

class GifReader {
public:
    GifReader(std::string_view bytes, std::string file) : m_rest(bytes), m_file(std::move(file)) {
        const auto read = [](GifFileType* gif, GifByteType* into, int count) {
            std::string_view& rest = *static_cast<std::string_view*>(gif->UserData);
            const std::size_t copied = rest.copy(reinterpret_cast<char*>(into), count);
            rest.remove_prefix(copied);
            return static_cast<int>(copied);
        };
        m_gif.reset(DGifOpen(&m_rest, read, nullptr));
        require(m_gif && m_gif->SWidth > 0 && m_gif->SHeight > 0);
    }

    int width() const { return m_gif->SWidth; }
    int height() const { return m_gif->SHeight; }
    const GifImageDesc& image() const { return m_gif->Image; }

    /// Reads up to the pixels of the next image. Nothing at the end.
    std::optional<GraphicsControlBlock> nextImage() {
        GraphicsControlBlock control = kPlainControl;
        for (GifRecordType type{}; !m_rest.empty();) {
            require(DGifGetRecordType(m_gif.get(), &type) == GIF_OK);
            if (type == TERMINATE_RECORD_TYPE)
                break;
            if (type == IMAGE_DESC_RECORD_TYPE) {
                require(DGifGetImageDesc(m_gif.get()) == GIF_OK);
                return control;
            }
            int code = 0;
            GifByteType* block = nullptr;
            require(DGifGetExtension(m_gif.get(), &code, &block) == GIF_OK);
            if (code == GRAPHICS_EXT_FUNC_CODE && block)
                DGifExtensionToGCB(block[0], block + 1, &control);
            while (block)
                require(DGifGetExtensionNext(m_gif.get(), &block) == GIF_OK);
        }
        return std::nullopt;
    }

    void drawImage(Bitmap& screen, int transparent) {
        const ColorMapObject* colours = image().ColorMap ? image().ColorMap : m_gif->SColorMap;
        require(colours && image().Width > 0);
        using Passes = std::vector<std::pair<int, int>>; // each one's first row and step
        std::vector<GifPixelType> row(image().Width);
        for (const auto& [first, step] :
             image().Interlace ? Passes{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : Passes{{0, 1}}) {
            for (int y = image().Top + first; y < image().Top + image().Height; y += step) {
                require(DGifGetLine(m_gif.get(), row.data(), image().Width) == GIF_OK);
                for (int x = 0; x < std::min(image().Width, screen.width - image().Left) && y < screen.height;
                     ++x) {
                    if (row[x] == transparent || row[x] >= colours->ColorCount)
                        continue;
                    const GifColorType colour = colours->Colors[row[x]];
                    screen.pixels[y * screen.width + image().Left + x] = {
                        {colour.Red, colour.Green, colour.Blue}, 255};
                }
            }
        }
    }

    void require(bool holds) const {
        if (!holds)
            throw Refusal(m_file + ": this GIF is damaged or cut short");
    }

private:
    std::string_view m_rest;
    std::string m_file;
    std::unique_ptr<GifFileType, void (*)(GifFileType*)> m_gif{
        nullptr, [](GifFileType* gif) { DGifCloseFile(gif, nullptr); }};
};

void clearImage(Bitmap& screen, const GifImageDesc& image) {
    for (int y = image.Top; y < std::min(image.Top + image.Height, screen.height); ++y)
        for (int x = image.Left; x < std::min(image.Left + image.Width, screen.width); ++x)
            screen.pixels[y * screen.width + x] = {};
}

} // namespace

void decodeGif(std::string_view bytes, const std::string& file, int maxSide,
               const std::function<void(const Bitmap&, std::chrono::milliseconds)>& take) {
    GifReader reader(bytes, file);
    if (std::max(reader.width(), reader.height()) > maxSide)
        throw Refusal(file + ": a picture may have at most " + std::to_string(maxSide) + " pixels a side");
    Bitmap screen{reader.width(), reader.height()};
    screen.pixels.resize(static_cast<std::size_t>(screen.width) * screen.height);
    std::int64_t pixels = 0;
    for (int count = 1; const auto control = reader.nextImage(); ++count) {
        pixels += std::max<std::int64_t>(std::ssize(screen.pixels),
                                         std::int64_t{reader.image().Width} * reader.image().Height);
        if (pixels > kMostGifPixels || count > kMostGifPictures)
            throw Refusal(file + ": a GIF may have at most 10,000 pictures, and 500 million pixels in all");
        const std::vector<Pixel> before =
            control->DisposalMode == DISPOSE_PREVIOUS ? screen.pixels : std::vector<Pixel>();
        reader.drawImage(screen, control->TransparentColor);
        // As in browsers, a picture with next to no time stands for a tenth of a second.
        take(screen, std::chrono::milliseconds(control->DelayTime < 2 ? 100 : 10 * control->DelayTime));
        if (control->DisposalMode == DISPOSE_PREVIOUS)
            screen.pixels = before;
        else if (control->DisposalMode == DISPOSE_BACKGROUND)
            clearImage(screen, reader.image());
    }
    reader.require(pixels > 0);
}

} // namespace coil
