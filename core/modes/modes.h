#pragma once

#include "core/match/match.h"

namespace coil {

/// A setting that the home screen offers, with a few of its values.
struct Dial {
    struct Stop {
        Phrase label;
        std::string_view value; ///< As for `--set`.
    };

    Phrase label;
    std::string_view setting;
    std::vector<Stop> stops;
};

/// An ordered list of rules, with defaults for their settings.
struct Mode {
    std::string_view name;
    Phrase title;
    std::vector<const RuleSpec*> rules;
    SettingValues defaults;
    /// Draws a map on a level's empty surface. Null for a mode that plays on it as it is.
    void (*generate)(Level&, Random&) = nullptr;
    std::string_view mapName; ///< What such a map is called, as in "school".
    bool padsTurn = false;    ///< Unless a seat has chosen otherwise, its pad steers left and right.
    bool isTwoButton = false; ///< So do its keys and shoulder buttons, and the mouse does not steer.
    std::vector<Dial> dials;
};

/// In the order of the home screen.
std::span<const Mode> modes();
/// Null for an unknown name.
const Mode* findMode(std::string_view name);

/// Every rule that a level can switch on, whether or not a mode has it.
std::span<const RuleSpec* const> ruleBook();
/// Null for an unknown name.
const RuleSpec* findRule(std::string_view name);
/// Every type of thing that a level can hold.
std::span<const ThingSpec* const> thingBook();
/// Of a thing whose type is in the book.
const ThingSpec& specOf(const Thing& thing);
/// The rule that declares a type from the book.
const RuleSpec& ruleOf(const ThingSpec& thing);

/// Why a rule cannot run beside others, or nothing if it can.
std::string objectionTo(const RuleSpec& rule, std::span<const RuleSpec* const> running);

// These need a level whose mode and extra rules exist.

/// The mode's rules, then those of the level's extra ones that can run beside them.
std::vector<const RuleSpec*> rulesOf(const Level& level);
bool usesRule(const Level& level, const RuleSpec& rule);
/// Of the one rule that moves the level's snakes.
const BodySpec& bodyOf(const Level& level);
/// The value that holds for every setting of the level's rules.
SettingValues settingsOf(const Level& level);
Terms termsOf(const Level& level);

RuleSet makeRules(const Setup& setup);
/// Throws Refusal when the level has no room for what the setup asks.
inline Match startMatch(const Setup& setup) {
    return {setup, makeRules(setup)};
}

} // namespace coil
