#include "app/formats/bitmap.h"
#include "app/formats/films/encoder.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"

#include <QSaveFile>

#include <algorithm>

namespace coil {
namespace {

class PngEncoder : public Encoder {
public:
    PngEncoder(QIODevice& file, FilmShape shape) : m_file(file), m_bitmap{shape.width, shape.height} {}

    void add(std::span<const Rgb> picture) override {
        m_bitmap.pixels.resize(picture.size());
        std::ranges::transform(picture, m_bitmap.pixels.begin(), [](Rgb rgb) { return Pixel{rgb, 255}; });
    }
    void finish() override { writeAll(m_file, encodePng(m_bitmap)); }

private:
    QIODevice& m_file;
    Bitmap m_bitmap;
};

class SavedFilm : public Film {
public:
    SavedFilm(const QString& path, FilmShape shape) : m_file(path), m_shape(shape) {
        attempt([this] { m_encoder = start(); });
    }

    void add(std::span<const std::uint8_t> rgb) override {
        attempt([&] {
            const std::size_t pixels = std::size_t{1} * m_shape.width * m_shape.height;
            if (rgb.size() != pixels * sizeof(Rgb))
                throw Refusal("a picture differs in size from the film");
            m_encoder->add({reinterpret_cast<const Rgb*>(rgb.data()), pixels});
            m_isEmpty = false;
        });
    }

    void finish() override {
        attempt([this] {
            if (m_isEmpty)
                throw Refusal("there is no picture to save");
            m_encoder->finish();
            requireOfFile(m_file.commit());
        });
    }

private:
    std::unique_ptr<Encoder> start() {
        const std::optional<FilmFormat> format = filmFormatOf(m_file.fileName());
        if (!format)
            throw Refusal("the name must end in .png, .gif or .mp4");
        if (std::min({m_shape.width, m_shape.height, m_shape.framesPerSecond}) < 1 ||
            std::max(m_shape.width, m_shape.height) > kLongestFilmSide)
            throw Refusal("each side must have from 1 to " + std::to_string(kLongestFilmSide) + " pixels");
        requireOfFile(m_file.open(QIODevice::WriteOnly | QIODevice::Unbuffered));
        if (format == FilmFormat::Png)
            return std::make_unique<PngEncoder>(m_file, m_shape);
        return format == FilmFormat::Gif ? makeGifEncoder(m_file, m_shape) : makeMp4Encoder(m_file, m_shape);
    }

    void requireOfFile(bool succeeded) const {
        if (!succeeded)
            throw Refusal(m_file.errorString().toStdString());
    }

    /// Puts the file's name before the cause.
    void attempt(const auto& work) const {
        try {
            work();
        } catch (const Refusal& refusal) {
            throw Refusal(m_file.fileName().toStdString() + ": " + refusal.what());
        }
    }

    QSaveFile m_file;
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

std::unique_ptr<Film> startFilm(const QString& path, FilmShape shape) {
    return std::make_unique<SavedFilm>(path, shape);
}

} // namespace coil
