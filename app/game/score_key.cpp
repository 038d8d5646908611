#include "app/game/score_key.h"

#include "app/game/game_speed.h"
#include "core/level/thing_spec.h"
#include "core/modes/modes.h"
#include "core/rules/food/timed_food.h"
#include "core/rules/seats/drop_in.h"
#include "core/rules/seats/seats.h"
#include "core/scene/hash.h"

#include <algorithm>

// Users' scores are filed under these hashes. Whatever is added must add nothing while it is at its default.

namespace coil {
namespace {

void addMap(Hasher& hasher, const Level& level) {
    std::string tiles(level.tiles.size(), 0);
    std::ranges::transform(level.tiles, tiles.begin(),
                           [](Tile tile) { return static_cast<char>(plainOf(tile)); });
    hasher << nameOf(level.surface.shape()) << level.surface.faceWidth() << level.surface.faceHeight()
           << tiles;
    for (const Pose start : level.starts)
        hasher << "start" << start.cell << indexOf(start.heading);
    for (const Cell cell : level.food)
        hasher << "food" << cell;

    std::map<Cell, Cell> jumps; // the same in whichever order and direction the warps were written
    for (const Warp& warp : level.warps) {
        jumps[warp.from] = warp.to;
        if (!warp.oneWay)
            jumps[warp.to] = warp.from;
    }
    for (const auto& [from, to] : jumps)
        hasher << "warp" << from << to;
}

void addThing(Hasher& hasher, const Thing& thing) {
    if (thing.type == rules::kFoodKind.type) { // How it looks makes no score easier.
        hasher << "kind" << thing[rules::kKindWorth] << thing[rules::kKindLifetime];
        return;
    }
    if (thing.type == kSignType)
        return;
    const std::span settings = specOf(thing).settings;
    hasher << "thing" << thing.type << thing.name << thing.cell;
    for (const Cell cell : thing.route)
        hasher << "stop" << cell;
    for (const auto& [name, value] : thing.values)
        if (std::ranges::none_of(settings, [&key = name](const Setting* setting) {
                return setting->isCosmetic && setting->name == key;
            }))
            hasher << "value" << name << value;
}

void addRules(Hasher& hasher, const Level& level) {
    hasher << level.mode;
    for (const std::string& rule : level.extraRules)
        hasher << "rule" << rule;
    for (const Thing& thing : level.things)
        addThing(hasher, thing);

    SettingValues values = settingsOf(level);
    values.erase(std::string(rules::kSeatCount.name)); // the seats that are really filled count instead
    for (const RuleSpec* rule : rulesOf(level))
        for (const Setting* setting : rule->settings)
            if (setting->isCosmetic || valueOf(*setting, values) == setting->standard)
                values.erase(std::string(setting->name));
    for (const auto& [name, value] : values)
        hasher << "setting" << name << value;
}

void addSeats(Hasher& hasher, const Setup& setup, const MatchOptions& options) {
    // Where people come and go, any seat may be a bot's.
    const auto bots = usesRule(setup.level, rules::kDropIn) ? std::ssize(setup.seats)
                                                            : std::ranges::count(setup.seats, Control::Bot);
    hasher << "seats" << std::ssize(setup.seats);
    if (bots > 0)
        hasher << "bots" << bots << options.kindOfBot(0).name;
    for (int bot = 1; bot < bots; ++bot)
        if (&options.kindOfBot(bot) != &options.kindOfBot(0))
            hasher << "bot" << bot << options.kindOfBot(bot).name;
    if (setup.parade > 0)
        hasher << "parade" << setup.parade;
}

} // namespace

std::string scoreKey(const Level& level, const MatchOptions& options, std::vector<Control> seats) {
    const Setup setup{.level = adjusted(level, options), .seats = std::move(seats), .parade = options.parade};
    Hasher hasher;
    addMap(hasher, setup.level);
    addRules(hasher, setup.level);
    addSeats(hasher, setup, options);
    return keyAtSpeed(QString::fromStdString(hasher.hex()), options.gameSpeed.value_or(kFullSpeed))
        .toStdString();
}

std::optional<int> pointsOf(const change::Effect& effect, const Entity& stage) {
    const bool ranksTime = stage.as<Ranking>(Field::Ranking) == Ranking::Time;
    const bool counts =
        ranksTime ? effect.cue == Cue::Cleared : effect.cue == Cue::Result || effect.cue == Cue::BotRecord;
    // To have met a goal is worth keeping, even without a point.
    const bool isWorthKeeping =
        effect.value > 0 || (!ranksTime && stage.as<Goal>(Field::GoalKind) != Goal::Mode);
    return counts && isWorthKeeping ? std::optional(ranksTime ? -effect.value : effect.value) : std::nullopt;
}

} // namespace coil
