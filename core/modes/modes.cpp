#include "core/modes/modes.h"

#include "core/base/wording.h"
#include "core/rules/blaze/abilities.h"
#include "core/rules/blaze/buildings.h"
#include "core/rules/blaze/ice.h"
#include "core/rules/blaze/serpents.h"
#include "core/rules/blaze/tails.h"
#include "core/rules/blaze/town_plan.h"
#include "core/rules/food/food_places.h"
#include "core/rules/food/timed_food.h"
#include "core/rules/goals/goal.h"
#include "core/rules/haunt/girls.h"
#include "core/rules/haunt/monsters/monsters.h"
#include "core/rules/haunt/school/school.h"
#include "core/rules/movement/gliders.h"
#include "core/rules/movement/parade.h"
#include "core/rules/movement/snakes.h"
#include "core/rules/seats/drop_in.h"
#include "core/rules/seats/seats.h"
#include "core/rules/terrain/floor_rules.h"
#include "core/rules/terrain/gates.h"
#include "core/rules/terrain/scenery.h"
#include "core/rules/terrain/signs.h"
#include "core/rules/trails/trails.h"
#include "core/rules/twists/portals.h"

#include <algorithm>

namespace coil {

namespace rules {
/// The rules that no other code needs to name, and that therefore have no header.
extern const RuleSpec kBestLife, kBounty, kDarkness, kFlames, kFood, kHiding, kIceTowers, kKeys, kLengthScore,
    kLives, kLoopCapture, kMarbles, kOneLife, kPowerUps, kQuickRestart, kRespawn, kRisingWalls, kRivals,
    kOutliving, kPickUps, kRounds, kSpeedUp, kSummoning, kVertebrae, kVillagers;
extern const RuleSpec kManyApples, kMovingFood, kPoison, kPowers, kShrinkingArena, kStoneSkin, kSwapEnds,
    kTwin;
} // namespace rules

using namespace rules;

namespace {

/// Puts a level's terms on the stage, where replays keep them.
class CopyTermsToStage : public Rule {
public:
    void onOpen(World& world) override {
        const Terms terms = termsOf(world.setup().level);
        world.set(kStage, Field::Ranking, terms.ranking);
        world.set(kStage, Field::Challenge, terms.challenge);
        world.set(kStage, Field::Par, terms.par);
    }
};

} // namespace

std::span<const Mode> modes() {
    static const Dial speed{Phrase("Modes", "Speed"),
                            "speed",
                            {{Phrase("Modes", "Slow"), "slow"},
                             {Phrase("Modes", "Normal"), "normal"},
                             {Phrase("Modes", "Fast"), "fast"},
                             {Phrase("Modes", "Frantic"), "frantic"}}};
    static const std::vector<Mode> all{
        {.name = "classic",
         .title = Phrase("Modes", "Classic"),
         .rules = {&kScenery, &kSigns, &kSeats, &kSnakes, &kFoodPlaces, &kFood, &kGoal, &kRounds},
         .dials = {speed}},
        {.name = "rivals",
         .title = Phrase("Modes", "Rivals"),
         .rules = {&kScenery, &kSigns, &kSeats, &kSnakes, &kFoodPlaces, &kPowerUps, &kRisingWalls, &kRivals,
                   &kGoal, &kOneLife},
         .defaults = {{"theme", static_cast<int>(Theme::Neon)}},
         .dials = {speed}},
        {.name = "glide",
         .title = Phrase("Modes", "Glide"),
         .rules = {&kScenery, &kSigns, &kSeats, &kGliders, &kFoodPlaces, &kTimedFood, &kLengthScore, &kGoal,
                   &kOneLife, &kQuickRestart},
         .defaults = {{"theme", static_cast<int>(Theme::Ribbon)},
                      {"start-length", 1},
                      {"speed", 12 * kMilli}},
         .dials = {{Phrase("Modes", "Speed"),
                    "speed",
                    {{Phrase("Modes", "Slow"), "8"},
                     {Phrase("Modes", "Normal"), "12"},
                     {Phrase("Modes", "Fast"), "16"}}}}},
        {.name = "cube",
         .title = Phrase("Modes", "Cube"),
         .rules = {&kScenery, &kSigns, &kSeats, &kSnakes, &kFoodPlaces, &kFood, &kSpeedUp, &kBounty, &kDropIn,
                   &kRespawn, &kGoal, &kBestLife},
         .defaults = {{"theme", static_cast<int>(Theme::Glow)},
                      {"seats", kMaxSeats},
                      {"start-length", 5},
                      {"speed", 10 * kMilli},
                      {"foods", 16},
                      {"food-growth", 2},
                      {"food-points", 0},
                      {"food-look", static_cast<int>(Figure::Orb)}},
         .padsTurn = true,
         .dials = {{Phrase("Modes", "Time"),
                    "time-limit",
                    {{Phrase("Modes", "Endless"), "0"},
                     {Phrase("Modes", "1 minute"), "60"},
                     {Phrase("Modes", "3 minutes"), "180"},
                     {Phrase("Modes", "5 minutes"), "300"}}}}},
        {.name = "haunt",
         .title = Phrase("Modes", "Haunt"),
         .rules = {&kScenery, &kSigns, &kSeats, &kGirls, &kGoal, &kKeys, &kMonsters, &kLives, &kDarkness},
         .defaults = {{"theme", static_cast<int>(Theme::School)}, {"monsters-reset", 1}},
         .generate = buildSchool,
         .mapName = "school",
         .dials = {{Phrase("Modes", "Monsters"),
                    "monster-pace",
                    {{Phrase("Modes", "Drowsy"), "75"},
                     {Phrase("Modes", "Normal"), "100"},
                     {Phrase("Modes", "Restless"), "120"}}}}},
        {.name = "blaze",
         .title = Phrase("Modes", "Blaze"),
         .rules = {&kScenery, &kSigns, &kSeats, &kSummoning, &kAbilities, &kBuildings, &kSerpents,
                   &kFoodPlaces, &kVertebrae, &kTails, &kLoopCapture, &kVillagers, &kIce, &kFlames, &kGoal},
         .defaults = {{"theme", static_cast<int>(Theme::Snow)}, {"start-length", 40}, {"speed", 11 * kMilli}},
         .generate = drawCountryside,
         .mapName = "town",
         .dials = {{Phrase("Modes", "Flames"),
                    "flames",
                    {{Phrase("Modes", "Five"), "5"},
                     {Phrase("Modes", "Three"), "3"},
                     {Phrase("Modes", "One"), "1"}}}}},
        {.name = "trails",
         .title = Phrase("Modes", "Trails"),
         .rules = {&kScenery, &kSigns, &kSeats, &kTrails, &kPickUps, &kGoal, &kOutliving},
         .defaults = {{"theme", static_cast<int>(Theme::Stars)}, {"seats", 4}},
         .padsTurn = true,
         .isTwoButton = true,
         .dials = {{Phrase("Modes", "Speed"),
                    "speed",
                    {{Phrase("Modes", "Slow"), "6"},
                     {Phrase("Modes", "Normal"), "8"},
                     {Phrase("Modes", "Fast"), "12"}}}}},
    };
    return all;
}

const Mode* findMode(std::string_view name) {
    const auto found = std::ranges::find(modes(), name, &Mode::name);
    return found == modes().end() ? nullptr : &*found;
}

std::span<const RuleSpec* const> ruleBook() {
    static const std::array all{
        &kScenery,        &kSeats,     &kSnakes,   &kFood,       &kRounds,     &kPowerUps,
        &kRisingWalls,    &kRivals,    &kOneLife,  &kGliders,    &kTimedFood,  &kLengthScore,
        &kQuickRestart,   &kSpeedUp,   &kBounty,   &kDropIn,     &kRespawn,    &kBestLife,
        &kGirls,          &kKeys,      &kMonsters, &kLives,      &kDarkness,   &kSummoning,
        &kAbilities,      &kBuildings, &kSerpents, &kVertebrae,  &kTails,      &kLoopCapture,
        &kVillagers,      &kIce,       &kFlames,   &kIceTowers,  &kHiding,     &kMarbles,
        &kGoal,           &kGates,     &kSigns,    &kFoodPlaces, &kManyApples, &kPortals,
        &kMovingFood,     &kPoison,    &kPowers,   &kTwin,       &kSwapEnds,   &kStoneSkin,
        &kShrinkingArena, &kTrails,    &kPickUps,  &kOutliving};
    return all;
}

const RuleSpec* findRule(std::string_view name) {
    const auto found = std::ranges::find(ruleBook(), name, &RuleSpec::name);
    return found == ruleBook().end() ? nullptr : *found;
}

std::span<const ThingSpec* const> thingBook() {
    static const std::vector<const ThingSpec*> all = [] {
        std::vector<const ThingSpec*> specs;
        for (const RuleSpec* rule : ruleBook())
            specs.insert(specs.end(), rule->things.begin(), rule->things.end());
        return specs;
    }();
    return all;
}

const ThingSpec& specOf(const Thing& thing) {
    return *findThing(thingBook(), thing.type);
}

const RuleSpec& ruleOf(const ThingSpec& thing) {
    return **std::ranges::find_if(
        ruleBook(), [&thing](const RuleSpec* rule) { return std::ranges::count(rule->things, &thing) > 0; });
}

std::string objectionTo(const RuleSpec& rule, std::span<const RuleSpec* const> running) {
    const auto mover = std::ranges::find_if(running, &RuleSpec::body);
    if (rule.body && mover != running.end())
        return "the rule " + inQuotes(rule.name) + " moves snakes, which " + inQuotes((*mover)->name) +
               " does already; choose another mode instead";
    if (rule.needs && std::ranges::count(running, rule.needs) == 0)
        return "the rule " + inQuotes(rule.name) + " runs only in a mode that has the rule " +
               inQuotes(rule.needs->name);
    return {};
}

std::vector<const RuleSpec*> rulesOf(const Level& level) {
    std::vector<const RuleSpec*> specs = findMode(level.mode)->rules;
    for (const std::string& name : level.extraRules)
        if (std::ranges::find(specs, name, &RuleSpec::name) == specs.end() &&
            objectionTo(*findRule(name), specs).empty())
            specs.push_back(findRule(name));
    return specs;
}

bool usesRule(const Level& level, const RuleSpec& rule) {
    return std::ranges::count(rulesOf(level), &rule) > 0;
}

const BodySpec& bodyOf(const Level& level) {
    return *(*std::ranges::find_if(findMode(level.mode)->rules, &RuleSpec::body))->body;
}

SettingValues settingsOf(const Level& level) {
    SettingValues values = level.settings;
    const SettingValues& defaults = findMode(level.mode)->defaults;
    for (const RuleSpec* spec : rulesOf(level))
        for (const Setting* setting : spec->settings)
            values.emplace(setting->name, valueOf(*setting, defaults));
    return values;
}

Terms termsOf(const Level& level) {
    const SettingValues settings = settingsOf(level);
    Terms terms;
    for (const RuleSpec* spec : rulesOf(level))
        if (spec->declare)
            spec->declare(level, settings, terms);
    terms.rankBy(Ranking::Score);
    return terms;
}

RuleSet makeRules(const Setup& setup) {
    std::vector<const RuleSpec*> specs = rulesOf(setup.level);
    SettingValues settings = settingsOf(setup.level);
    std::ranges::stable_partition(specs, &RuleSpec::runsFirst);
    if (setup.parade > 0)
        addParade(specs, settings);
    RuleSet made{&bodyOf(setup.level), {}};
    made.rules.push_back(std::make_unique<CopyTermsToStage>());
    for (const RuleSpec* spec : specs)
        made.rules.push_back(spec->make({settings, Random(setup.seed, spec->name)}));
    addFloorRules(made, setup);
    return made;
}

} // namespace coil
