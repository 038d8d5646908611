#pragma once

#include "app/storage/output_file.h"
#include "core/look/palette.h"

namespace coil {

/// Png, Gif or Mp4, by the ending of a file's name in any letter case, or else Unknown.
FileKind pictureKindOf(const QString& path);
/// The program that an MP4 needs. Empty if it is not installed.
QString findFfmpeg();

struct FilmShape {
    int width = 0; ///< Pixels, up to kLongestFilmSide.
    int height = 0;
    int framesPerSecond = 25; ///< A GIF counts in hundredths of a second, and shows at most 50 a second.
    int scale = 1;            ///< Each pixel becomes a square of this side.
};
inline constexpr int kLongestFilmSide = 8192;
inline constexpr int kFilmSampleRate = 48000;

/// Encodes pictures into a file, which appears whole at finish(), or not at all: destroying it sooner
/// cancels. It blocks, and must be made, fed and destroyed on one thread. Everything throws Refusal.
class Film {
public:
    virtual ~Film() = default;

    /// Red, green and blue bytes, row by row from the top left, without padding.
    void add(std::span<const std::uint8_t> rgb);
    void finish();

protected:
    Film(const QString& path, FileKind kind, FilmShape shape);
    virtual void encode(std::span<const Rgb> picture) = 0;
    /// After one picture at least.
    virtual void finishEncoding() = 0;

    OutputFile m_file;
    const FilmShape m_shape;

private:
    bool m_isEmpty = true;
};

/// The ending of the name chooses the format. An MP4 may have a file of sound: floats for left and right in
/// turn, at kFilmSampleRate.
std::unique_ptr<Film> startFilm(const QString& path, FilmShape shape, const QString& soundPath = {});
std::unique_ptr<Film> startGif(const QString& path, FilmShape shape);
std::unique_ptr<Film> startMp4(const QString& path, FilmShape shape, const QString& soundPath);

} // namespace coil
