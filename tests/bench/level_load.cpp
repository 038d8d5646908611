#include "core/rules/configure.h"
#include "tests/bench/report.h"

#include <algorithm>
#include <ctime>

using namespace coil;

namespace {

/// CPU milliseconds from text to Level, for a map of 1,024 columns: the best of five.
double loadTime(const std::string& surface, int rows) {
    std::string text = "format = 1\nmode = 'classic'\nsurface = '" + surface + "'\nmap = '''\n";
    for (int row = 0; row < rows; ++row)
        text += std::string(kMaxFlatSide, row % 2 == 0 ? '.' : '#') + '\n';
    text += "'''\n";

    std::array<double, 5> times{};
    for (double& time : times) {
        const std::clock_t start = std::clock();
        readLevel(text, "largest.coil");
        time = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    }
    return std::ranges::min(times);
}

} // namespace

int main() {
    bench::Report report;
    report.atMost("Loading a plane of 1024x1024", loadTime("plane", kMaxFlatSide), 200, "ms");
    report.atMost("Loading a cube of 256", loadTime("cube", 3 * kMaxCubeSide), 200, "ms");
    return report.exitStatus();
}
