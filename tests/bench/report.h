#pragma once

#include <cmath>
#include <cstdio>
#include <string>

namespace coil::bench {

/// Prints measured figures beside their targets. A benchmark returns exitStatus() from main().
class Report {
public:
    void atMost(const std::string& what, double value, double target, const char* unit) {
        print(what, value, unit, "at most", target, value <= target);
    }
    void atLeast(const std::string& what, double value, double target, const char* unit) {
        print(what, value, unit, "at least", target, value >= target);
    }
    /// A figure that has no target.
    static void note(const std::string& what, double value, const char* unit) {
        std::printf("        %-64s %10.6g %s\n", what.c_str(), rounded(value), unit);
        std::fflush(stdout);
    }

    int exitStatus() const { return m_missed ? 1 : 0; }

private:
    static double rounded(double value) { return std::round(value * 100) / 100; }

    void print(const std::string& what, double value, const char* unit, const char* relation, double target,
               bool met) {
        std::printf("%-7s %-64s %10.6g %s (%s %g)\n", met ? "met" : "MISSED", what.c_str(), rounded(value),
                    unit, relation, target);
        std::fflush(stdout);
        m_missed |= !met;
    }

    bool m_missed = false;
};

} // namespace coil::bench
