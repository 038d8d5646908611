#include "app/formats/path_queries.h"

#include "app/base/thread_time.h"
#include "app/storage/read_file.h"
#include "core/base/text_lines.h"
#include "core/level/surface_text.h"
#include "core/search/a_star.h"

namespace coil {
namespace {

constexpr int kMaxQueryMegabytes = 64;
/// A scenario's line begins with a bucket, and the map's name, width and height. It ends with a length.
constexpr int kScenarioColumnsBefore = 4;

Cell takeCell(std::string_view& line, const Surface& surface) {
    const auto takeNumber = [&line] {
        const std::string_view word = takeWord(line);
        const auto number = parseInteger<int>(word);
        if (!number)
            throw Refusal("a query is four whole numbers, x0 y0 x1 y1, but " +
                          (word.empty() ? "this line has fewer" : "here is " + inQuotes(word)));
        return *number;
    };
    const int x = takeNumber();
    return checkedCell(surface, {x, takeNumber()});
}

} // namespace

std::vector<PathQuery> openPathQueries(const std::string& path, const Surface& surface) {
    const std::string text = readFile(QString::fromStdString(path), path, kMaxQueryMegabytes);
    TextLines lines(text, path);
    std::string_view line = lines.next();
    const bool isScenario = line.starts_with("version ");
    std::vector<PathQuery> queries;
    for (line = isScenario ? lines.next() : line; !line.empty(); line = lines.next()) {
        for (int column = 0; isScenario && column < kScenarioColumnsBefore; ++column)
            takeWord(line);
        queries.push_back(lines.place().prefixRefusals(
            [&] { return PathQuery{takeCell(line, surface), takeCell(line, surface)}; }));
        if (!isScenario && !line.empty())
            lines.place().refuse("a query is four whole numbers, x0 y0 x1 y1, but this line has more");
    }
    return queries;
}

PathAnswers answer(const Level& level, std::span<const PathQuery> queries) {
    const Terrain terrain(level.surface, level.tiles, level.warps);
    const OpenCells open(terrain);
    AStar search(terrain, open);
    Route route;
    PathAnswers answers{.lengths = std::vector(queries.size(), -1)};
    const double before = threadSeconds();
    for (std::size_t index = 0; index < queries.size(); ++index)
        if (const auto [start, goal] = queries[index];
            open.contains(start) && search.find(start, goal, route))
            answers.lengths[index] = route.steps();
    answers.searchSeconds = threadSeconds() - before;
    return answers;
}

} // namespace coil
