#include "app/formats/bitmap.h"
#include "app/formats/films/encoder.h"
#include "core/base/refusal.h"

#include <algorithm>

namespace coil {
namespace {

class PngEncoder : public Encoder {
public:
    PngEncoder(OutputFile& file, FilmShape shape) : m_file(file), m_bitmap{shape.width, shape.height} {}

    void add(std::span<const Rgb> picture) override {
        m_bitmap.pixels.resize(picture.size());
        std::ranges::transform(picture, m_bitmap.pixels.begin(), [](Rgb rgb) { return Pixel{rgb, 255}; });
    }
    void finish() override { m_file.write(encodePng(m_bitmap)); }

private:
    OutputFile& m_file;
    Bitmap m_bitmap;
};

FileKind kindOfFilm(const QString& path) {
    const std::optional<FilmFormat> format = filmFormatOf(path);
    if (!format)
        throw Refusal(path.toStdString() + ": the name must end in .png, .gif or .mp4");
    return format == FilmFormat::Png   ? FileKind::Png
           : format == FilmFormat::Gif ? FileKind::Gif
                                       : FileKind::Mp4;
}

class SavedFilm : public Film {
public:
    SavedFilm(const QString& path, FileKind kind, FilmShape shape, const QString& soundPath)
        : m_file(path, kind), m_shape(shape) {
        if (std::min({shape.width, shape.height, shape.framesPerSecond, shape.scale}) < 1 ||
            std::max(shape.width, shape.height) * shape.scale > kLongestFilmSide)
            m_file.refuse("each side must have from 1 to " + std::to_string(kLongestFilmSide) + " pixels");
        if (kind == FileKind::Png)
            m_encoder = std::make_unique<PngEncoder>(m_file, shape);
        else
            m_encoder = kind == FileKind::Gif ? makeGifEncoder(m_file, shape)
                                              : makeMp4Encoder(m_file, shape, soundPath);
    }

    void add(std::span<const std::uint8_t> rgb) override {
        const std::size_t pixels = std::size_t{1} * m_shape.width * m_shape.height;
        if (rgb.size() != pixels * sizeof(Rgb))
            m_file.refuse("a picture differs in size from the film");
        m_encoder->add({reinterpret_cast<const Rgb*>(rgb.data()), pixels});
        m_isEmpty = false;
    }

    void finish() override {
        if (m_isEmpty)
            m_file.refuse("there is no picture to save");
        m_encoder->finish();
        m_file.commit();
    }

private:
    OutputFile m_file;
    FilmShape m_shape;
    std::unique_ptr<Encoder> m_encoder;
    bool m_isEmpty = true;
};

} // namespace

std::optional<FilmFormat> filmFormatOf(const QString& path) {
    for (const auto& [ending, format] :
         {std::pair{u".png", FilmFormat::Png}, {u".gif", FilmFormat::Gif}, {u".mp4", FilmFormat::Mp4}})
        if (path.endsWith(QStringView(ending), Qt::CaseInsensitive))
            return format;
    return std::nullopt;
}

bool canEncode(FilmFormat format) {
    return format != FilmFormat::Mp4 || !findFfmpeg().isEmpty();
}

std::unique_ptr<Film> startFilm(const QString& path, FilmShape shape, const QString& soundPath) {
    return std::make_unique<SavedFilm>(path, kindOfFilm(path), shape, soundPath);
}

} // namespace coil
