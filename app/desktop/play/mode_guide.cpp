#include "app/desktop/play/mode_guide.h"

#include <QCoreApplication>

#include <algorithm>

namespace coil {
namespace {

struct Guides {
    Q_DECLARE_TR_FUNCTIONS(ModeGuide)

public:
    static ModeGuide::Dial speed() {
        return {tr("Speed"),
                "speed",
                {{tr("Slow"), "slow"}, {tr("Normal"), ""}, {tr("Fast"), "fast"}, {tr("Frantic"), "frantic"}},
                1};
    }

    static ModeGuide classic() {
        return {.mode = "classic",
                .title = tr("Classic"),
                .goal = tr("Eat apples and grow. Fill the board to win."),
                .goalTogether = tr("The last snake alive takes the round."),
                .dials = {speed()}};
    }

    static ModeGuide rivals() {
        return {.mode = "rivals",
                .title = tr("Rivals"),
                .goal = tr("Collect power-ups, and make the rivals crash into you."),
                .goalTogether = tr("Collect power-ups and trap rivals. The best score wins."),
                .dials = {speed()}};
    }

    static ModeGuide glide() {
        return {.mode = "glide",
                .title = tr("Glide"),
                .goal = tr("Turn anywhere. Reach the food before its ring runs out."),
                .goalTogether = tr("Reach the food in time. The best score wins."),
                .dials = {
                    {tr("Speed"), "speed", {{tr("Slow"), "8"}, {tr("Normal"), ""}, {tr("Fast"), "16"}}, 1}}};
    }

    static ModeGuide cube() {
        const QString goal = tr("Grow long on all six faces. Make the others run into you.");
        return {.mode = "cube",
                .title = tr("Cube"),
                .goal = goal,
                .goalTogether = goal,
                .padsTurn = true,
                .dials = {{tr("Time"),
                           "time-limit",
                           {{tr("Endless"), ""},
                            {tr("1 minute"), "60"},
                            {tr("3 minutes"), "180"},
                            {tr("5 minutes"), "300"}}}}};
    }

    static ModeGuide haunt() {
        return {.mode = "haunt",
                .title = tr("Haunt"),
                .goal = tr("Find every key and reach the exit. Stay out of sight."),
                .goalTogether = tr("Find every key together. The first at the exit wins."),
                .dials = {{tr("Monsters"),
                           "monster-pace",
                           {{tr("Drowsy"), "75"}, {tr("Normal"), ""}, {tr("Restless"), "120"}},
                           1}},
                .campaign = tr("Night School"),
                .victory = tr("You got out"),
                .goalGlyph = "door_key",
                .lifeGlyph = "heart"};
    }

    static ModeGuide blaze() {
        return {
            .mode = "blaze",
            .title = tr("Blaze"),
            .goal = tr("Touch your own body to close a loop, and burn every building inside it."),
            .goalTogether = tr("Close loops round the buildings. Burn the whole town together."),
            .dials = {{tr("Flames"), "flames", {{tr("Five"), "5"}, {tr("Three"), ""}, {tr("One"), "1"}}, 1}},
            .campaign = tr("The Long Winter"),
            .victory = tr("The town has fallen!"),
            .goalGlyph = "house",
            .lifeGlyph = "flame"};
    }
};

} // namespace

const std::vector<ModeGuide>& modeGuides() {
    static const std::vector guides{Guides::classic(), Guides::rivals(), Guides::glide(),
                                    Guides::cube(),    Guides::haunt(),  Guides::blaze()};
    return guides;
}

const ModeGuide& guideTo(std::string_view mode) {
    return *std::ranges::find(modeGuides(), mode, &ModeGuide::mode);
}

} // namespace coil
