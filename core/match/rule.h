#pragma once

#include "core/level/level.h"
#include "core/match/body_spec.h"
#include "core/match/terms.h"
#include "core/scene/change.h"

#include <memory>

namespace coil {

class Enclosure;

/// One piece of behaviour. A match calls each hook on all its rules, in the mode's order.
class Rule {
public:
    virtual ~Rule() = default;

    /// The map is laid, and no round has begun.
    virtual void onOpen(World& /*world*/) {}
    /// A round begins, on a board without snakes or items.
    virtual void onRound(World& /*world*/) {}
    /// An Input that was submitted between ticks.
    virtual void onInput(World& /*world*/, int /*seat*/, Input /*input*/) {}
    /// The person or bot in a seat is about to give it up, or to have its snake withdrawn.
    virtual void onVacating(World& /*world*/, int /*seat*/) {}
    /// A person has just taken a seat that was new or a bot's.
    virtual void onJoined(World& /*world*/, int /*seat*/) {}

    /// Makes the moves of all the snakes that fall due at this instant.
    virtual void move(World& /*world*/, std::span<Snake* const> /*due*/) {}
    virtual void onSnakeSpawned(World& /*world*/, Snake& /*snake*/) {}
    /// The item is still there.
    virtual void onAte(World& /*world*/, Snake& /*snake*/, EntityId /*item*/) {}
    /// `hit` is the other snake that it ran into, if any, which may have died at the same instant.
    /// Do not spawn here: the new snake could take the place of one whose death is still to be told.
    virtual void onDied(World& /*world*/, Snake& /*snake*/, Snake* /*hit*/) {}
    /// A snake has closed a loop round at least one cell.
    virtual void onLoop(World& /*world*/, Snake& /*snake*/, const Enclosure& /*inside*/) {}
    /// Something harmful has hit one of a snake's nodes.
    virtual void onStruck(World& /*world*/, Snake& /*snake*/, Trail::Serial /*node*/) {}
    /// Something has made a noise that carries so many cells.
    virtual void onNoise(World& /*world*/, Cell /*cell*/, int /*range*/) {}
    /// Every move of this instant has been made, with all its deaths and meals.
    virtual void afterMoves(World& /*world*/) {}

    /// A wall has risen, or has been levelled.
    virtual void onTileChanged(World& /*world*/, Cell /*cell*/) {}
    /// The end of a tick.
    virtual void onTick(World& /*world*/) {}
    /// The match is over, whatever the reason.
    virtual void onFinish(World& /*world*/) {}

    /// For the search overlay: how many of this rule's actors search, and the search of one of them.
    virtual int searcherCount() const { return 0; }
    virtual void explain(const World& /*world*/, int /*searcher*/, SearchTrace& /*trace*/) const {}
};

/// What a rule is made from.
struct RuleContext {
    const SettingValues& settings;
    Random random;

    int operator[](const Setting& setting) const { return valueOf(setting, settings); }
};

struct Finding;
struct ThingSpec;

/// A rule's entry in the rule book.
struct RuleSpec {
    std::string_view name;
    std::string_view help;
    std::span<const Setting* const> settings;
    std::unique_ptr<Rule> (*make)(const RuleContext&);
    const BodySpec* body = nullptr;  ///< Only for a rule that moves snakes. A match runs exactly one.
    const RuleSpec* needs = nullptr; ///< A rule without which it cannot run.
    std::span<const ThingSpec* const> things;
    /// Adds what is wrong with a level for this rule, beyond what checkMap() finds.
    void (*check)(const Level&, std::vector<Finding>&) = nullptr;
    /// Adds the things that a level lacks for this rule, or throws a Refusal that says why it cannot.
    void (*addMissingThings)(Level&, Random&) = nullptr;
    /// Adds its part to a level's terms, given the value of every setting.
    void (*declare)(const Level&, const SettingValues&, Terms&) = nullptr;
    /// It runs before the mode's rules, so that it can change a course before the move is made, or clear the
    /// board before a round's snakes are laid.
    bool runsFirst = false;
};

/// The rules of one match, in the order in which they run.
struct RuleSet {
    const BodySpec* body;
    std::vector<std::unique_ptr<Rule>> rules;
};

/// A rule that needs no settings and no random numbers needs no constructor.
template <class ConcreteRule>
std::unique_ptr<Rule> makeRule([[maybe_unused]] const RuleContext& context) {
    if constexpr (std::is_constructible_v<ConcreteRule, const RuleContext&>)
        return std::make_unique<ConcreteRule>(context);
    else
        return std::make_unique<ConcreteRule>();
}

} // namespace coil
