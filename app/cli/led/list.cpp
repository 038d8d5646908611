#include "app/cli/led/session.h"
#include "hardware/rig/presets.h"

#include <iomanip>
#include <iostream>

namespace coil::cli {

ExitStatus run(const LedListRequest& /*request*/) {
    constexpr int kColumn = 32;
    const LedProgram program;
    for (const bool showsPictures : {true, false}) {
        std::cout << (showsPictures ? "Destinations, for --to:\n" : "\nInputs, for --input:\n") << std::left;
        for (const led::Plugins::Entry& entry : program.plugins().all())
            if (entry.traits.showsPictures == showsPictures)
                std::cout << "  " << std::setw(kColumn) << entry.traits.example << entry.traits.title << '\n';
    }
    std::cout << "\nPresets, for --rig:\n";
    for (const led::Preset& preset : led::presets())
        std::cout << "  " << std::setw(kColumn) << preset.name << preset.title << '\n';
    return Done;
}

} // namespace coil::cli
