#include "app/cli/cell_bitmap.h"
#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "app/formats/films/film.h"
#include "app/game/replay_feed.h"
#include "app/storage/replay_file.h"
#include "core/base/refusal.h"
#include "core/base/wording.h"
#include "core/frame/frame.h"

namespace coil::cli {
namespace {

struct Range {
    Tick from;
    Tick to;
};

Range rangeOf(const ReplayExportRequest& request, const Summary& summary) {
    if (request.from > summary.ticks())
        throw Refusal(
            request.file + ": --from lies after the end of the replay, at " +
            QString::number(static_cast<double>(summary.ticks()) / kTicksPerSecond, 'f', 2).toStdString() +
            " s");
    return {summary.firstTick + request.from.value_or(0),
            summary.firstTick + std::min(request.to.value_or(summary.ticks()), summary.ticks())};
}

/// The film takes one pixel for each cell, and enlarges it.
void saveFilm(const Surface& surface, const std::function<std::span<const Rgb>(Tick)>& cellsAt, Range range,
              const QString& path, int framesPerSecond) {
    const int width = surface.mapWidth();
    const std::unique_ptr<Film> film =
        startFilm(path, {width, surface.mapHeight(), framesPerSecond, cellPixelsFor(surface)});
    const std::int64_t count = std::int64_t{range.to - range.from} * framesPerSecond / kTicksPerSecond + 1;
    std::vector<Rgb> map(static_cast<std::size_t>(width) * surface.mapHeight());
    ProgressLine showProgress;
    for (std::int64_t index = 0; index < count; ++index) {
        const std::span<const Rgb> cells = cellsAt(range.from + index * kTicksPerSecond / framesPerSecond);
        for (Cell row = 0; row < surface.cellCount(); row += surface.faceWidth()) {
            const MapPoint at = surface.mapPoint(row);
            std::copy_n(&cells[row], surface.faceWidth(), &map[at.y * width + at.x]);
        }
        film->add({&map.front().red, map.size() * sizeof(Rgb)});
        showProgress(static_cast<double>(index) / count);
    }
    film->finish();
}

} // namespace

ExitStatus run(const ReplayExportRequest& request) {
    const QString input = QString::fromStdString(request.file);
    const QString output = QString::fromStdString(request.output);
    const FileKind kind = pictureKindOf(output);
    if (kind == FileKind::Unknown && !isReplayFile(output))
        throw UsageError("the name must end in .png, .gif, .mp4 or .coilreplay, which " +
                         inQuotes(request.output) + " does not");
    if (request.to && request.from > request.to)
        throw UsageError("--to lies before --from");
    if (isSameFile(input, output))
        throw UsageError("the export would replace the replay itself; choose another name");

    const Replay replay = openReplay(input);
    const Range range = rangeOf(request, replay.summary());
    ReplayFeed feed(replay);
    Frame frame;
    frame.setLightsOn(request.lights);
    const Surface& surface = replay.summary().surface;
    const auto cellsAt = [&](Tick tick) {
        feed.jumpTo(tick);
        return feed.drawOn(frame);
    };
    if (isReplayFile(output))
        saveClip(replay, range.from, range.to, output);
    else if (kind == FileKind::Png)
        savePng(request.output, surface, cellsAt(request.from && !request.to ? range.from : range.to));
    else
        saveFilm(surface, cellsAt, range, output, request.framesPerSecond);
    if (const std::string& damage = feed.playback().damage(); !damage.empty())
        std::cerr << request.file << ": " << damage << '\n';
    return Done;
}

} // namespace coil::cli
