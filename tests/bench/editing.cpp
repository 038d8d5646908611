#include "app/formats/formats.h"
#include "core/edit/copied_area.h"
#include "core/edit/generators.h"
#include "core/edit/level_delta.h"
#include "core/edit/paint.h"
#include "core/edit/shapes.h"
#include "core/edit/symmetry.h"
#include "core/level/surface_text.h"
#include "core/modes/configure.h"
#include "tests/bench/report.h"

#include <QTemporaryDir>

#include <chrono>

using namespace coil;

namespace {

// Milliseconds.
constexpr double kFrame = 1000.0 / 60;
constexpr double kFill = 50;
constexpr double kOpenOrSave = 200;

/// Milliseconds by the clock, since files are written too: the median of five.
double timeOf(const std::function<void()>& work) {
    std::array<double, 5> times{};
    for (double& time : times) {
        const auto start = std::chrono::steady_clock::now();
        work();
        time = std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
    }
    std::ranges::sort(times);
    return times[times.size() / 2];
}

/// As a command does it: with a copy before, and a delta after.
LevelDelta painted(const Level& before, const std::vector<Cell>& cells) {
    Level after = before;
    paint(after, cells, Tile::Wall);
    return {before, after};
}

void measureEdits(bench::Report& report, const std::string& name, const Level& maze) {
    const Surface& surface = maze.surface;
    report.atMost(name + ": a mirrored stroke of 200 cells, 5 wide", timeOf([&] {
                      painted(maze, withSymmetricCopies(surface, Symmetry::BothMirrors,
                                                        lineCells(surface, {0, {160, 40}}, 5)));
                  }),
                  kFrame, "ms");

    const Level blank = generateLevel("blank", "classic", surface, 1);
    report.atMost(name + ": filling the whole map", timeOf([&] { painted(blank, bucketCells(blank, 0)); }),
                  kFill, "ms");
    const LevelDelta fill = painted(maze, bucketCells(maze, maze.starts.front().cell));
    Level level = maze;
    report.atMost(name + ": a maze's fill, redone and undone", timeOf([&] {
                      fill.redo(level);
                      fill.undo(level);
                  }),
                  kFill, "ms");

    bench::Report::note(name + ": turning it all",
                        timeOf([&] { turnArea(level, wholeMap(surface), FlipOrTurn::Clockwise); }), "ms");
    bench::Report::note(name + ": copying and pasting it all",
                        timeOf([&] { paste(level, copyArea(maze, wholeMap(surface)), 0); }), "ms");
    bench::Report::note(name + ": checking it", timeOf([&] { checkLevel(maze); }), "ms");
    bench::Report::note(name + ": generating a maze",
                        timeOf([&] { generateLevel("maze", "classic", surface, 1); }), "ms");
}

void measureFiles(bench::Report& report, const std::string& name, const Level& maze) {
    const QTemporaryDir folder;
    for (const std::string_view suffix : kExportSuffixes) {
        const std::string path = folder.filePath("maze.").toStdString().append(suffix);
        exportLevel(maze, path);
        Imported opened;
        report.atMost((name + ": opening ").append(suffix), timeOf([&] { opened = importLevel(path); }),
                      kOpenOrSave, "ms");
        paint(opened.level, lineCells(maze.surface, {0, {100, 100}}), Tile::Wall);
        report.atMost((name + ": saving ").append(suffix),
                      timeOf([&] { exportLevel(opened.level, path, opened.text); }), kOpenOrSave, "ms");
    }
}

} // namespace

int main() {
    bench::Report report;
    for (const Surface& surface : {Surface::plane(kMaxFlatSide, kMaxFlatSide), Surface::cube(kMaxCubeSide)}) {
        const Level maze = generateLevel("maze", "classic", surface, 1);
        measureEdits(report, textOf(surface), maze);
        measureFiles(report, textOf(surface), maze);
    }
    return report.exitStatus();
}
