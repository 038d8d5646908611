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

void saveFilm(const std::function<Bitmap(Tick)>& pictureAt, Range range, const QString& path,
              int framesPerSecond) {
    const Bitmap first = pictureAt(range.from);
    const std::unique_ptr<Film> film = startFilm(path, {first.width, first.height, framesPerSecond});
    const std::int64_t count = std::int64_t{range.to - range.from} * framesPerSecond / kTicksPerSecond + 1;
    std::vector<Rgb> colours(first.pixels.size());
    ProgressLine showProgress;
    for (std::int64_t index = 0; index < count; ++index) {
        const Tick tick = range.from + index * kTicksPerSecond / framesPerSecond;
        std::ranges::transform(pictureAt(tick).pixels, colours.begin(), &Pixel::colour);
        film->add({&colours.front().red, colours.size() * sizeof(Rgb)});
        showProgress(static_cast<double>(index) / count);
    }
    film->finish();
}

} // namespace

ExitStatus run(const ReplayExportRequest& request) {
    const QString input = QString::fromStdString(request.file);
    const QString output = QString::fromStdString(request.output);
    const std::optional<FilmFormat> format = filmFormatOf(output);
    if (!format && !isReplayFile(output))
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
    const auto pictureAt = [&](Tick tick) {
        feed.jumpTo(tick);
        return bitmapOf(replay.summary().surface, feed.drawOn(frame));
    };
    if (!format) {
        saveClip(replay, range.from, range.to, output);
    } else if (format == FilmFormat::Png) {
        OutputFile file(output, FileKind::Png);
        savePng(file, pictureAt(request.from && !request.to ? range.from : range.to));
    } else {
        saveFilm(pictureAt, range, output, request.framesPerSecond);
    }
    if (const std::string& damage = feed.playback().damage(); !damage.empty())
        std::cerr << request.file << ": " << damage << '\n';
    return Done;
}

} // namespace coil::cli
