#include "app/usage/usage.h"

#include "app/usage/option_readers.h"

#include <iostream>

namespace coil {

void addUsageOptions(CLI::App& program) {
    const std::string unlisted;
    program.set_version_flag("--version", program.get_name() + " " COIL_VERSION);
    program
        .add_flag_callback("--man",
                           [&program] {
                               std::cout << manPage(program);
                               throw CLI::Success();
                           })
        ->group(unlisted);
    addOption(program, "--complete", "LINE", {}, [&program](const std::string& line) {
        for (const std::string& word : completions(program, line))
            std::cout << word << '\n';
        throw CLI::Success();
    })->group(unlisted);
}

} // namespace coil
