#pragma once

#include "app/formats/films/film.h"
#include "app/storage/output_file.h"
#include "core/look/palette.h"

namespace coil {

/// A Film's format. It writes to a file that outlives it, and refuses through that file.
class Encoder {
public:
    virtual ~Encoder() = default;

    virtual void add(std::span<const Rgb> picture) = 0;
    /// After one picture at least.
    virtual void finish() = 0;
};

std::unique_ptr<Encoder> makeGifEncoder(OutputFile& file, FilmShape shape);
std::unique_ptr<Encoder> makeMp4Encoder(OutputFile& file, FilmShape shape, const QString& soundPath);
/// Empty if it is not installed.
QString findFfmpeg();

} // namespace coil
