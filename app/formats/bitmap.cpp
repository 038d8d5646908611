#include "app/formats/bitmap.h"

#include "core/base/refusal.h"

#include <png.h>

namespace coil {
namespace {

static_assert(sizeof(Pixel) == PNG_IMAGE_PIXEL_SIZE(PNG_FORMAT_RGBA));

/// Uses libpng's full interface, since the simplified one garbles interlaced pictures of 16 bits. That
/// reports errors by longjmp(), so the functions that read hold nothing with a destructor.
class PngReader {
public:
    explicit PngReader(std::string_view bytes) : m_rest(bytes) {
        if (!m_info)
            throw std::bad_alloc();
        png_set_read_fn(m_png, this, supply);
    }
    ~PngReader() { png_destroy_read_struct(&m_png, &m_info, nullptr); }
    Q_DISABLE_COPY_MOVE(PngReader)

    const std::string& error() const { return m_error; }
    QSize size() const {
        return {static_cast<int>(png_get_image_width(m_png, m_info)),
                static_cast<int>(png_get_image_height(m_png, m_info))};
    }

    bool readHeader() {
        if (setjmp(png_jmpbuf(m_png)))
            return false;
        // Other chunks, such as compressed texts, would only cost time and memory.
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
        png_set_keep_unknown_chunks(m_png, PNG_HANDLE_CHUNK_AS_DEFAULT,
                                    reinterpret_cast<png_const_bytep>("gAMA\0sRGB"), 2);
        png_read_info(m_png, m_info);
        return true;
    }

    /// The bitmap must have the picture's size.
    bool readPixels(Bitmap& bitmap) {
        if (setjmp(png_jmpbuf(m_png)))
            return false;
        png_set_alpha_mode(m_png, PNG_ALPHA_PNG, PNG_DEFAULT_sRGB);
        png_set_expand(m_png);
        png_set_scale_16(m_png);
        png_set_gray_to_rgb(m_png);
        png_set_add_alpha(m_png, 255, PNG_FILLER_AFTER);
        for (int passes = png_set_interlace_handling(m_png); passes > 0; --passes)
            for (int y = 0; y < bitmap.height; ++y)
                png_read_row(m_png, reinterpret_cast<png_bytep>(&bitmap.pixels[y * bitmap.width]), nullptr);
        return true;
    }

private:
    static void supply(png_structp png, png_bytep into, std::size_t count) {
        std::string_view& rest = static_cast<PngReader*>(png_get_io_ptr(png))->m_rest;
        if (count > rest.size())
            png_error(png, "it is cut short");
        rest.remove_prefix(rest.copy(reinterpret_cast<char*>(into), count));
    }
    static void fail(png_structp png, png_const_charp cause) {
        static_cast<PngReader*>(png_get_error_ptr(png))->m_error = cause;
        png_longjmp(png, 1);
    }

    std::string_view m_rest;
    std::string m_error;
    png_structp m_png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, this, fail, [](png_structp, png_const_charp) {});
    png_infop m_info = png_create_info_struct(m_png);
};

} // namespace

std::string encodePng(const Bitmap& bitmap) {
    png_image image{.version = PNG_IMAGE_VERSION,
                    .width = static_cast<png_uint_32>(bitmap.width),
                    .height = static_cast<png_uint_32>(bitmap.height),
                    .format = PNG_FORMAT_RGBA};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::string bytes(size, '\0');
    if (!png_image_write_to_memory(&image, bytes.data(), &size, 0, bitmap.pixels.data(), 0, nullptr))
        throw Refusal(std::string("the picture could not be encoded: ") + image.message);
    bytes.resize(size);
    return bytes;
}

QSize sizeOfPng(std::string_view bytes) {
    PngReader reader(bytes);
    return reader.readHeader() ? reader.size() : QSize();
}

Bitmap decodePng(std::string_view bytes, const std::string& file, int maxSide) {
    PngReader reader(bytes);
    const auto require = [&](bool succeeded) {
        if (!succeeded)
            throw Refusal(file + ": this is not a readable PNG picture: " + reader.error());
    };
    require(reader.readHeader());
    Bitmap bitmap{reader.size().width(), reader.size().height()};
    if (std::max(bitmap.width, bitmap.height) > maxSide)
        throw Refusal(file + ": the picture is " + std::to_string(bitmap.width) + 'x' +
                      std::to_string(bitmap.height) + ", but each side may have at most " +
                      std::to_string(maxSide) + " pixels");
    bitmap.pixels.resize(static_cast<std::size_t>(bitmap.width) * bitmap.height);
    require(reader.readPixels(bitmap));
    return bitmap;
}

} // namespace coil
