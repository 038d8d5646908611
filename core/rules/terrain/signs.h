#pragma once

#include "core/match/rule.h"
#include "core/scene/scene.h"

namespace coil::rules {

extern const RuleSpec kSigns;

/// Follows a match or a replay, and knows which of the level's signs is speaking.
class SignReader {
public:
    SignReader() = default;
    explicit SignReader(const Level& level);

    bool hasSigns() const { return !m_signs.empty(); }
    /// The words of the nearest sign that a person's head can see within its reach, or any seat's if only
    /// bots play. They stay for as long as they take to read. Empty while no sign speaks.
    std::string_view follow(const Scene& scene);

private:
    std::vector<Thing> m_signs;
    int m_speaker = -1;
    Tick m_since = 0;
};

} // namespace coil::rules
