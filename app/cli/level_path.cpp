#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/formats/path_queries.h"
#include "app/storage/level_library.h"

namespace coil::cli {

ExitStatus run(const LevelPathRequest& request) {
    const Level level = openLevel(request.level);
    const PathAnswers answers = answer(level, openPathQueries(request.queries, level.surface));
    if (request.json) {
        QJsonArray lengths;
        std::ranges::copy(answers.lengths, std::back_inserter(lengths));
        printJsonLine({{"lengths", lengths}, {"search_seconds", answers.searchSeconds}});
    } else {
        for (const int length : answers.lengths)
            std::cout << length << '\n';
    }
    return Done;
}

} // namespace coil::cli
