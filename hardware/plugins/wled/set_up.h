#pragma once

#include "hardware/plugin/link.h"

#include <QJsonObject>

namespace coil::led::wled {

/// What a WLED says of itself.
struct SetUp {
    ReceiverFacts facts;
    /// For each LED of the facts' panels, panel after panel and row by row: its place in the stream.
    std::vector<int> places;
    int streamLeds = 0; ///< Those places lie below this.
    std::string words;  ///< For the user.
};

/// From its answers to `/json/info`, `/json/cfg` and `/json/state`. The last two may be empty, as when a PIN
/// guards them. Throws Refusal.
SetUp readSetUp(const QJsonObject& info, const QJsonObject& config, const QJsonObject& state);

} // namespace coil::led::wled
