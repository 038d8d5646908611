#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <span>

namespace coil {

enum class FilmFormat : std::uint8_t { Png, Gif, Mp4 };

/// By the ending of a file's name, in any letter case.
std::optional<FilmFormat> filmFormatOf(const QString& path);
/// MP4 needs the ffmpeg program.
bool canEncode(FilmFormat format);

struct FilmShape {
    int width = 0; ///< Pixels, up to kLongestFilmSide.
    int height = 0;
    int framesPerSecond = 25; ///< A GIF counts in hundredths of a second, and shows at most 50 a second.
    int scale = 1;            ///< In a GIF or MP4, each pixel becomes a square of this side.
};
inline constexpr int kLongestFilmSide = 8192;
inline constexpr int kFilmSampleRate = 48000;

/// Encodes pictures into a file, which appears whole at finish(), or not at all: destroying it sooner
/// cancels. It blocks, and must be made, fed and destroyed on one thread. Everything throws Refusal.
class Film {
public:
    virtual ~Film() = default;

    /// Red, green and blue bytes, row by row from the top left, without padding. A PNG keeps the last.
    virtual void add(std::span<const std::uint8_t> rgb) = 0;
    virtual void finish() = 0;
};

/// The ending of the name chooses the format. An MP4 may have a file of sound: floats for left and right in
/// turn, at kFilmSampleRate.
std::unique_ptr<Film> startFilm(const QString& path, FilmShape shape, const QString& soundPath = {});

} // namespace coil
