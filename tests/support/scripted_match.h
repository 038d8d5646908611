#pragma once

#include "tests/support/drawn.h"

#include <algorithm>
#include <functional>

namespace coil::testing {

/// A scene in characters: `#` wall, `*` item, `o` prop, `A` and `a` the head and body of the first seat, `B`
/// and `b` of the second, `R` and `r` of a snake without a seat, `x` a dying body. A cube is its net.
struct TextPicture {
    std::vector<std::string> rows;

    bool operator==(const TextPicture&) const = default;
};

/// Lets QCOMPARE show a picture. Qt Test frees the text.
inline char* toString(const TextPicture& picture) {
    std::string text;
    for (const std::string& row : picture.rows)
        text += '\n' + row;
    char* copy = new char[text.size() + 1]{};
    text.copy(copy, text.size());
    return copy;
}

inline TextPicture drawn(std::initializer_list<std::string> rows) {
    return {rows};
}

inline TextPicture pictureOf(const Scene& scene) {
    const Surface& surface = scene.surface();
    TextPicture picture{std::vector(surface.mapHeight(), std::string(surface.mapWidth(), ' '))};
    const auto at = [&](Cell cell) -> char& {
        return picture.rows[surface.mapPoint(cell).y][surface.mapPoint(cell).x];
    };
    for (Cell cell = 0; cell < surface.cellCount(); ++cell)
        at(cell) = scene.tiles()[cell] == Tile::Floor ? '.' : '#';
    for (const Entity& entity : scene.entities())
        if (entity.kind == Kind::Item || entity.kind == Kind::Prop)
            at(surface.cellAt(entity.place)) = entity.kind == Kind::Item ? '*' : 'o';
    for (const bool dying : {true, false}) {
        for (const Entity& body : scene.entities()) {
            if (body.trail.empty() || body.isDying() != dying)
                continue;
            const std::string_view letters = dying ? "xxxxxxxxx" : "rabcdefgh";
            for (auto serial = body.trail.tailSerial(); serial <= body.trail.headSerial(); ++serial)
                at(surface.cellAt(body.trail.at(serial).place)) = letters[body.seat() + 1];
            if (!dying)
                at(surface.cellAt(body.trail.head().place)) = "RABCDEFGH"[body.seat() + 1];
        }
    }
    return picture;
}

/// Steers by a script of one character a move: `^ > v <` aim, `L` and `R` turn, `.` goes straight on, and
/// `P` and `C` do so with the button for a parry or a charge.
class Script : public Pilot {
public:
    void append(std::string_view moves) { m_moves += moves; }
    bool isDone() const { return m_next == m_moves.size(); }

    bool thinksInCells() const override { return false; }
    Input steer(const World& /*world*/, const Snake& /*snake*/) override {
        const char move = isDone() ? '.' : m_moves[m_next++];
        if (move == 'L' || move == 'R')
            return {move == 'L' ? Input::Action::TurnLeft : Input::Action::TurnRight};
        if (move == 'P' || move == 'C')
            return {.buttons = move == 'P' ? kSecondButton : kFirstButton};
        return move == '.' ? Input{} : Input::towards(kHeadings[std::string_view(">v<^").find(move)]);
    }

private:
    std::string m_moves;
    std::size_t m_next = 0;
};

/// A match that a test plays by scripts, and that remembers its cues:
///
///     ScriptedMatch game(drawnLevel({".>.", "..."}, {{"start-length", 2}, {"foods", 0}}));
///     game.play(">v");
///     QCOMPARE(game.picture(), drawn({"..a", "..A"}));
class ScriptedMatch {
public:
    /// Changes the world from inside the match, where a rule would.
    using Staging = std::function<void(World&)>;

    /// `opening` runs at the start of each round, after the level's rules.
    explicit ScriptedMatch(const Setup& setup, Staging opening = {})
        : m_match(setup, withStagingRule(makeRules(setup), std::move(opening))) {
        for (int seat = 0; seat < kMaxSeats; ++seat)
            m_match.setPilot(seat, &m_scripts[seat]);
        noteCues();
    }
    /// With a person for each of the level's starts.
    explicit ScriptedMatch(const Level& level, Staging opening = {})
        : ScriptedMatch(setupOf(level, std::max<int>(1, level.starts.size())), std::move(opening)) {}
    ScriptedMatch(const ScriptedMatch&) = delete;

    Match& match() { return m_match; }
    const World& world() const { return m_match.world(); }
    const Scene& scene() const { return m_match.scene(); }
    TextPicture picture() const { return pictureOf(scene()); }
    /// 0 when the seat has no living snake.
    int length(int seat = 0) const { return scene().body(seat) ? scene().body(seat)->trail.size() : 0; }

    /// Takes one Script for each seat, and runs until they are used up or their snakes cannot go on.
    template <class... Moves>
    void play(const Moves&... moves) {
        int seat = 0;
        (m_scripts[seat++].append(moves), ...);
        while (hasMovesToMake())
            run(1);
        m_scripts = {};
    }
    void run(Tick ticks) {
        for (; ticks > 0; --ticks) {
            m_match.step();
            noteCues();
        }
    }
    /// Submits an Input and runs the tick in which it takes effect.
    void submit(int seat, Input::Action action) {
        m_match.submit(seat, {action});
        run(1);
    }
    /// Runs one tick, and `staging` at its end.
    void stage(Staging staging) {
        m_staging = std::move(staging);
        run(1);
    }

    /// The seat and value of each cue of one kind so far, sorted.
    std::vector<std::pair<int, int>> cues(Cue cue) const {
        std::vector<std::pair<int, int>> found;
        for (const change::Effect& effect : m_effects)
            if (effect.cue == cue)
                found.emplace_back(effect.seat, effect.value);
        std::ranges::sort(found);
        return found;
    }

private:
    struct StagingRule : Rule {
        StagingRule(Staging atOpening, Staging& atTick) : opening(std::move(atOpening)), pending(atTick) {}

        void onRound(World& world) override {
            if (opening)
                opening(world);
        }
        void onTick(World& world) override {
            if (pending)
                pending(world);
            pending = nullptr;
        }

        Staging opening;
        Staging& pending;
    };

    RuleSet withStagingRule(RuleSet rules, Staging opening) {
        rules.rules.push_back(std::make_unique<StagingRule>(std::move(opening), m_staging));
        return rules;
    }

    bool hasMovesToMake() const {
        for (int seat = 0; seat < world().seatCount(); ++seat)
            if (!m_scripts[seat].isDone() && world().snakeOf(seat) && !world().isFrozen())
                return true;
        return false;
    }

    void noteCues() {
        for (const Change& change : m_match.changes())
            if (const auto* effect = std::get_if<change::Effect>(&change))
                m_effects.push_back(*effect);
    }

    Staging m_staging;
    Match m_match;
    std::array<Script, kMaxSeats> m_scripts;
    std::vector<change::Effect> m_effects;
};

using Cues = std::vector<std::pair<int, int>>;

} // namespace coil::testing
