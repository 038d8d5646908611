#include "core/rules/haunt/monsters/monster_kinds.h"

#include "core/rules/haunt/monsters/behaviours.h"
#include "core/rules/measures.h"
#include "core/scene/scene.h"
#include "core/search/distance.h"
#include "core/search/sight.h"

#include <climits>

namespace coil::rules {
namespace {

constexpr int kFastest = 60 * kMilli;

constexpr NamedValue kLooks[]{{"ghost", static_cast<int>(Figure::Ghost)},
                              {"runner", static_cast<int>(Figure::Runner)},
                              {"glower", static_cast<int>(Figure::Glower)},
                              {"hound", static_cast<int>(Figure::Hound)}};
constexpr Setting kLook{.name = "look",
                        .type = SettingType::Choice,
                        .standard = static_cast<int>(Figure::Ghost),
                        .help = "Its picture.",
                        .names = kLooks};
constexpr Setting kWanders{
    .name = "wander", .type = SettingType::Flag, .help = "It walks to waypoints drawn at random."};
constexpr Setting kChases{.name = "chase",
                          .type = SettingType::Flag,
                          .help = "It heads for where its prey was last seen, or was howled at."};
constexpr Setting kLurks{.name = "lurk",
                         .type = SettingType::Flag,
                         .help = "It heeds no howl, and no prey beyond its reach, and returns to its post."};
constexpr Setting kAlarms{
    .name = "alarm", .type = SettingType::Flag, .help = "It howls at its prey, which calls the others."};
constexpr Setting kSpeed = cellsASecond("speed", 3500, "While it does not chase.", kFastest);
constexpr Setting kChaseSpeed = cellsASecond("chase-speed", 3500, "While it chases.", kFastest);
constexpr Setting kSight{
    .name = "sight", .unit = "cells", .min = 1, .max = kMostSight, .standard = 6, .help = "How far it sees."};
constexpr Setting kReach{.name = "reach",
                         .unit = "cells",
                         .min = 1,
                         .max = kMostSight,
                         .standard = 3,
                         .help = "How close prey must come to rouse it, if it lurks."};
constexpr Setting kCone{.name = "cone",
                        .unit = "degrees",
                        .min = 10,
                        .max = Cone::kAllRound,
                        .standard = Cone::kAllRound,
                        .help = "The width of its sight, until it hunts. Players see a cone below 360."};
constexpr NamedValue kTintNames[kTintCount + 1]{{"usual", 0},  {"red", 1},    {"orange", 2},
                                                {"yellow", 3}, {"green", 4},  {"cyan", 5},
                                                {"blue", 6},   {"violet", 7}, {"pink", 8}};
constexpr Setting kTint{.name = "tint",
                        .type = SettingType::Choice,
                        .help = "Its colour.",
                        .names = kTintNames,
                        .isCosmetic = true};
constexpr std::array kKindSettings{&kLook,       &kWanders, &kChases, &kLurks, &kAlarms, &kSpeed,
                                   &kChaseSpeed, &kSight,   &kReach,  &kCone,  &kTint};

/// The same setting for one monster, where 0 leaves it to its kind.
constexpr NamedValue kAsItsKind[]{{"usual", 0}};
constexpr Setting ownOf(Setting setting) {
    setting.min = setting.standard = 0;
    setting.names = kAsItsKind;
    return setting;
}
constexpr std::array kOwn{ownOf(kSpeed), ownOf(kChaseSpeed), ownOf(kSight), ownOf(kReach), ownOf(kCone)};

constexpr NamedValue kPatrols[]{{"wander", static_cast<int>(RouteShape::Scatter)},
                                {"loop", static_cast<int>(RouteShape::Loop)},
                                {"back-and-forth", static_cast<int>(RouteShape::BackAndForth)}};
constexpr Setting kPatrol{
    .name = "patrol",
    .type = SettingType::Choice,
    .standard = static_cast<int>(RouteShape::Scatter),
    .help = "How it goes through its waypoints: at random if its kind wanders, or in order from its post.",
    .names = kPatrols};
constexpr NamedValue kUsualWait[]{{"usual", -1}};
constexpr Setting kWait{.name = "wait",
                        .type = SettingType::Decimal,
                        .unit = "seconds",
                        .max = 300 * kMilli,
                        .standard = -1,
                        .help = "How long it stands at each waypoint. The usual time is `waypoint-time`.",
                        .names = kUsualWait};
constexpr std::array kOwnSettings{&kPatrol, &kWait, &kOwn[0], &kOwn[1], &kOwn[2], &kOwn[3], &kOwn[4], &kTint};

Thing kind(std::string name, Figure look, std::initializer_list<const Setting*> behaviours, int speed,
           int chaseSpeed) {
    Thing thing{.type = std::string(kMonsterKind.type), .name = std::move(name)};
    thing.values.emplace(kLook.name, static_cast<int>(look));
    thing.values.emplace(kSpeed.name, speed);
    thing.values.emplace(kChaseSpeed.name, chaseSpeed);
    for (const Setting* behaviour : behaviours)
        thing.values.emplace(behaviour->name, 1);
    return thing;
}

/// A level's own kinds come first, so that they can replace those built in.
std::vector<const Thing*> kindsOf(const Level& level) {
    std::vector<const Thing*> kinds = thingsOf(level, kMonsterKind);
    for (const Thing& builtIn : builtInKinds())
        if (std::ranges::count(kinds, builtIn.name, &Thing::name) == 0)
            kinds.push_back(&builtIn);
    return kinds;
}

std::vector<std::string> namesOfKinds(const Level& level) {
    std::vector<std::string> names;
    std::ranges::transform(kindsOf(level), std::back_inserter(names), &Thing::name);
    return names;
}

Entity entityOf(const Level& level, const Thing& monster) {
    const MonsterTraits traits = traitsOf(level, monster).value_or(MonsterTraits{});
    Entity entity{.kind = Kind::Monster, .place = level.surface.placeOf({monster.cell})};
    if (traits.cone < Cone::kAllRound) {
        entity.place.angle = angleOf(firstHeadingOf(level, monster));
        entity.with(Field::Cone, traits.cone).with(Field::Sight, traits.calmSight);
    }
    return entity.with(Field::Figure, traits.look).with(Field::Tint, traits.tint);
}

} // namespace

const ThingSpec kMonster{
    .type = "monster",
    .help =
        "A ghost, runner, glower, hound, or one of the level's own kinds. Its cell is its start and post.",
    .settings = kOwnSettings,
    .limit = kMostMonsters,
    .nameKey = "kind",
    .names = namesOfKinds,
    .routeKey = "waypoints",
    .routeShape = patrolOf,
    .makeEntity = entityOf};
const ThingSpec kMonsterKind{
    .type = "monster-kind",
    .help = "A combination of behaviours. One that has the name of a built-in kind replaces it.",
    .settings = kKindSettings,
    .limit = 32,
    .nameKey = "name"};

std::span<const Thing> builtInKinds() {
    static const std::array kinds{kind("ghost", Figure::Ghost, {&kWanders, &kChases}, 3500, 3500),
                                  kind("runner", Figure::Runner, {&kWanders, &kChases}, 2500, 7000),
                                  kind("glower", Figure::Glower, {&kLurks, &kChases}, 2500, 4500),
                                  kind("hound", Figure::Hound, {&kWanders, &kAlarms}, 3000, 3000)};
    return kinds;
}

RouteShape patrolOf(const Thing& monster) {
    return static_cast<RouteShape>(monster[kPatrol]);
}

Heading firstHeadingOf(const Level& level, const Thing& monster) {
    const auto first =
        std::ranges::find_if(monster.route, [&monster](Cell stop) { return stop != monster.cell; });
    if (first == monster.route.end())
        return Heading::East;
    const Surface& surface = level.surface;
    const MapPoint from = surface.mapPoint(monster.cell);
    const MapPoint to = surface.mapPoint(*first);
    // Of two steps that bring it nearer, it takes the one along which it has further to go.
    return std::ranges::min(kHeadings, {}, [&](Heading heading) {
        const Cell next = surface.step({monster.cell, heading}).cell;
        return std::pair(next == kNoCell ? INT_MAX : stepsBetween(surface, next, *first),
                         (from.x - to.x) * stepX(heading) + (from.y - to.y) * stepY(heading));
    });
}

std::optional<MonsterTraits> traitsOf(const Level& level, const Thing& monster) {
    const std::vector<const Thing*> kinds = kindsOf(level);
    const auto found = std::ranges::find(kinds, monster.name, &Thing::name);
    if (found == kinds.end())
        return std::nullopt;
    const Thing& kind = **found;
    const auto number = [&](const Setting& setting) {
        const int own = monster[ownOf(setting)];
        return own == 0 ? kind[setting] : std::max(own, setting.min);
    };
    MonsterTraits traits{.look = static_cast<Figure>(kind[kLook]),
                         .speed = number(kSpeed),
                         .chaseSpeed = number(kChaseSpeed),
                         .sight = number(kSight),
                         .reach = number(kReach),
                         .cone = number(kCone),
                         .tint = monster[kTint] != 0 ? monster[kTint] : kind[kTint],
                         .wanders = kind[kWanders] != 0,
                         .reacts = kind[kChases] != 0 || kind[kAlarms] != 0};
    traits.calmSight = kind[kLurks] != 0 ? std::min(traits.sight, traits.reach) : traits.sight;
    if (monster[kWait] >= 0)
        traits.wait = ticksIn(monster[kWait]);
    if (patrolOf(monster) != RouteShape::Scatter)
        traits.behaviours.push_back(&patrol());
    for (const auto& [setting, behaviour] :
         {std::pair{&kWanders, &wander()}, {&kChases, &chase()}, {&kLurks, &lurk()}, {&kAlarms, &howl()}})
        if (kind[*setting])
            traits.behaviours.push_back(behaviour);
    return traits;
}

} // namespace coil::rules
