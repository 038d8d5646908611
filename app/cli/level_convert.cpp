#include "app/cli/commands.h"
#include "core/base/editable_toml.h"
#include "core/base/wording.h"

#include <iostream>

namespace coil::cli {
namespace {

Imported importNamingTheOption(const LevelConvertRequest& request) {
    try {
        return importLevel(request.input, request.options);
    } catch (const WallsUnknown& refusal) {
        throw Refusal(refusal.what() + std::string(", with --walls"));
    }
}

} // namespace

ExitStatus run(const LevelConvertRequest& request) {
    const std::string suffix = suffixOf(request.output);
    if (std::ranges::count(kExportSuffixes, suffix) == 0)
        throw UsageError("the name of OUT must end in " + alternatives(kExportSuffixes) + ", which " +
                         inQuotes(request.output) + " does not");

    OutputFile output = openLevelOutput(request.output, request.input);
    Imported imported = importNamingTheOption(request);
    if (const std::string loss = exportLevel(imported.level, output, imported.text); !loss.empty())
        std::cerr << loss << '\n';
    if (suffix != "coil" && !imported.text.empty())
        if (const auto comments = std::ranges::count(EditableToml(imported.text).commentLines(), '\n');
            comments > 0)
            imported.ignored.push_back("comments (" + std::to_string(comments) + ')');
    for (const std::string& line : imported.ignored)
        std::cerr << request.input << ": ignored " << line << '\n';
    for (const std::string& line : imported.changes)
        std::cerr << request.input << ": " << line << '\n';
    return Done;
}

} // namespace coil::cli
