#include "app/cli/led/session.h"
#include "core/base/wording.h"
#include "hardware/calibration/patterns.h"

#include <iostream>

namespace coil::cli {
namespace {

using namespace std::chrono_literals;

constexpr auto kTimePerPattern = 5s;

/// White draws so much current that it is shown only when it is asked for.
std::vector<led::PatternGuide> patternsNamed(const std::string& name) {
    std::vector<led::PatternGuide> guides;
    std::ranges::copy_if(led::kPatterns, std::back_inserter(guides), [&name](const led::PatternGuide& guide) {
        return name.empty() ? guide.pattern != led::Pattern::White : guide.name == canonicalName(name);
    });
    if (guides.empty())
        throw UsageError(unknownName("pattern", name, namesOf(led::kPatterns, &led::PatternGuide::name)));
    return guides;
}

} // namespace

ExitStatus run(const LedTestRequest& request) {
    const std::vector<led::PatternGuide> guides = patternsNamed(request.pattern);
    LedSession session(request.led);
    led::Clock::duration time{};
    const led::PatternGuide* shown = nullptr;
    std::vector<Rgb> pixels;
    const auto draw = [&] {
        const led::PatternGuide& guide = guides[time / kTimePerPattern % guides.size()];
        if (std::exchange(shown, &guide) != &guide)
            std::cerr << guide.name << ": " << guide.whenRight << '\n';
        led::drawPattern(guide.pattern, session.output().surface(),
                         static_cast<Tick>(time % 24h * kTicksPerSecond / 1s), pixels);
        return std::span(pixels);
    };
    return session.run({.advance =
                            [&time](led::Clock::duration elapsed) {
                                time += elapsed;
                                return true;
                            },
                        .draw = draw,
                        .isTest = true});
}

} // namespace coil::cli
