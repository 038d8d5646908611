#pragma once

#include "app/desktop/replay/films/film_plan.h"
#include "app/desktop/sound/volumes.h"

#include <QFileDevice>

namespace coil {

/// Writes a film's effects and music as startFilm() takes them. Without the music's instruments it has the
/// effects alone. False if it was cancelled. Throws Refusal.
bool writeFilmSound(QFileDevice& file, const Replay& replay, const FilmPlan& plan, const Volumes& volumes,
                    const OnProgress& progress);

} // namespace coil
