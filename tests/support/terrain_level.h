#pragma once

#include "core/modes/configure.h"
#include "core/rules/terrain/gate_things.h"

namespace coil::testing {

/// A level from the rows of a map as a file has them, with these further characters. `G` is a shut gate, `g`
/// an open one, `S` a switch and `P` a plate, all gold. `H`, `h`, `T` and `Q` are the same in red. `K` is a
/// key, and `E` an exit.
inline Level terrainLevel(std::vector<std::string> rows, const std::string& settings = "",
                          const std::string& mode = "classic", const std::string& surface = "plane") {
    constexpr std::string_view kMarks = "GgSPHhTQKE";
    constexpr std::array kTypes{"gate", "gate",   "switch", "plate", "gate",
                                "gate", "switch", "plate",  "key",   "exit"};
    std::string map;
    std::string things;
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            const std::size_t mark = kMarks.find(rows[y][x]);
            if (mark == std::string_view::npos)
                continue;
            rows[y][x] = '.';
            things += std::string("[[") + kTypes[mark] + "]]\nat = [" + std::to_string(x) + ", " +
                      std::to_string(y) + "]\n" + (mark / 4 == 1 ? "colour = 'red'\n" : "") +
                      (mark == 1 || mark == 5 ? "open = true\n" : "");
        }
        map += rows[y] + '\n';
    }
    const bool hasExit = things.find("[[exit]]") != std::string::npos;
    return readLevel("format = 1\nmode = '" + mode + "'\nsurface = '" + surface +
                         "'\nextra-rules = ['gates'" + (hasExit ? ", 'keys'" : "") + "]\nmap = '''\n" + map +
                         "'''\n" + things + "[rules]\n" + settings,
                     "terrain.coil");
}

} // namespace coil::testing
