#pragma once

#include "app/formats/films/film.h"
#include "core/look/palette.h"

class QIODevice;

namespace coil {

/// A Film's format. It writes to a device that outlives it, and throws Refusal with the bare cause.
class Encoder {
public:
    virtual ~Encoder() = default;

    virtual void add(std::span<const Rgb> picture) = 0;
    /// After one picture at least.
    virtual void finish() = 0;
};

std::unique_ptr<Encoder> makeGifEncoder(QIODevice& file, FilmShape shape);
std::unique_ptr<Encoder> makeMp4Encoder(QIODevice& file, FilmShape shape);
/// Empty if it is not installed.
QString findFfmpeg();

} // namespace coil
