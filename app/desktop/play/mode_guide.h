#pragma once

#include "core/modes/modes.h"

#include <QString>

#include <vector>

namespace coil {

/// How the application presents a mode. The rules themselves know none of this.
struct ModeGuide {
    /// One of the mode's settings that the home screen offers.
    struct Dial {
        struct Stop {
            QString label;
            std::string value; ///< As for `--set`. Empty leaves it to the level.
        };
        QString label;
        std::string setting;
        std::vector<Stop> stops;
        int standard = 0;
    };

    std::string mode;
    QString title;
    QString goal;
    QString goalTogether;  ///< With several seats.
    bool padsTurn = false; ///< Unless a seat has chosen otherwise, its pad steers left and right.
    std::vector<Dial> dials;

    // For a mode whose levels are won against the clock:
    QString campaign; ///< The name of the campaign that its built-in levels form.
    QString victory;
    QString goalGlyph = "check"; ///< Icons for the stage's Goal and a player's Lives.
    QString lifeGlyph = "heart";

    bool ranksTime() const { return findMode(mode)->ranksTime; }
};

/// In the order of the home screen.
const std::vector<ModeGuide>& modeGuides();
/// Every mode has one.
const ModeGuide& guideTo(std::string_view mode);

} // namespace coil
