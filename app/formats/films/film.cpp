#include "app/formats/films/film.h"

#include "core/base/refusal.h"

#include <algorithm>

namespace coil {

FileKind pictureKindOf(const QString& path) {
    for (const auto& [ending, kind] :
         {std::pair{u".png", FileKind::Png}, {u".gif", FileKind::Gif}, {u".mp4", FileKind::Mp4}})
        if (path.endsWith(QStringView(ending), Qt::CaseInsensitive))
            return kind;
    return FileKind::Unknown;
}

Film::Film(const QString& path, FileKind kind, FilmShape shape) : m_file(path, kind), m_shape(shape) {
    if (std::min({shape.width, shape.height, shape.framesPerSecond, shape.scale}) < 1 ||
        std::max(shape.width, shape.height) * shape.scale > kLongestFilmSide)
        m_file.refuse("each side must have from 1 to " + std::to_string(kLongestFilmSide) + " pixels");
}

void Film::add(std::span<const std::uint8_t> rgb) {
    const std::size_t pixels = std::size_t{1} * m_shape.width * m_shape.height;
    if (rgb.size() != pixels * sizeof(Rgb))
        m_file.refuse("a picture differs in size from the film");
    encode({reinterpret_cast<const Rgb*>(rgb.data()), pixels});
    m_isEmpty = false;
}

void Film::finish() {
    if (m_isEmpty)
        m_file.refuse("there is no picture to save");
    finishEncoding();
    m_file.commit();
}

std::unique_ptr<Film> startFilm(const QString& path, FilmShape shape, const QString& soundPath) {
    switch (pictureKindOf(path)) {
    case FileKind::Gif: return startGif(path, shape);
    case FileKind::Mp4: return startMp4(path, shape, soundPath);
    default: throw Refusal(path.toStdString() + ": a film's name must end in .gif or .mp4");
    }
}

} // namespace coil
