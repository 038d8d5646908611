#include "app/cli/commands.h"
#include "app/common/json_line.h"
#include "app/common/level_library.h"
#include "app/common/path_queries.h"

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
