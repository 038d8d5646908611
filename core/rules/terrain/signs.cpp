#include "core/rules/terrain/signs.h"

#include "core/base/wording.h"
#include "core/level/level_check.h"
#include "core/level/thing_spec.h"
#include "core/match/world.h"
#include "core/search/distance.h"
#include "core/search/sight.h"

namespace coil::rules {
namespace {

constexpr Setting kSignReach{.name = "reach",
                             .unit = "cells",
                             .max = 16,
                             .standard = 3,
                             .help = "How near a head must come, with no wall between."};
constexpr std::array kSignSettings{&kSignReach};

Entity signEntity(const Level& level, const Thing& sign) {
    return Entity{.kind = Kind::Prop, .place = level.surface.placeOf({sign.cell})}.with(Field::Figure,
                                                                                        Figure::Sign);
}

constexpr ThingSpec kSign{.type = kSignType,
                          .help = "It shows its text when a head comes near, and is in nobody's way.",
                          .settings = kSignSettings,
                          .limit = 100,
                          .textKey = "text",
                          .makeEntity = signEntity};
constexpr std::array kSignThings{&kSign};

Tick readingTime(std::string_view text) {
    return ticksIn(2000 + 50 * std::ssize(text));
}

class Signs : public Rule {
public:
    void onOpen(World& world) override {
        for (const Thing* sign : thingsOf(world.setup().level, kSign))
            world.spawn(signEntity(world.setup().level, *sign));
    }
};

void checkSigns(const Level& level, std::vector<Finding>& findings) {
    for (const Thing* sign : thingsOf(level, kSign))
        if (sign->text.empty())
            findings.push_back({Finding::Severity::Warning, sign->cell,
                                worded(Phrase("Checks", "the sign at %1 says nothing; give it a text"),
                                       textOf(level.surface.mapPoint(sign->cell)))});
}

} // namespace

const RuleSpec kSigns{.name = "signs",
                      .help = "Signs speak to players. They change neither a match nor its table of scores.",
                      .make = makeRule<Signs>,
                      .things = kSignThings,
                      .check = checkSigns};

SignReader::SignReader(const Level& level) {
    for (const Thing* sign : thingsOf(level, kSign))
        if (!sign->text.empty())
            m_signs.push_back(*sign);
}

std::string_view SignReader::follow(const Scene& scene) {
    if (m_signs.empty())
        return {};
    const std::vector<Standing> seats = standingsOf(scene);
    const bool hasPeople = std::ranges::any_of(seats, &Standing::isPerson);
    std::pair nearest{INT_MAX, -1}; // steps, sign
    for (const Standing& seat : seats) {
        const Entity* body = seat.isPerson() || !hasPeople ? scene.body(seat.seat) : nullptr;
        const Cell head = body ? scene.surface().cellAt(body->place) : kNoCell;
        for (int index = 0; index < std::ssize(m_signs) && body; ++index)
            if (const Thing& sign = m_signs[index];
                canSee({scene.surface(), scene.tiles()}, head, sign.cell, sign[kSignReach]))
                nearest = std::min(nearest, {stepsBetween(scene.surface(), head, sign.cell), index});
    }
    const Tick age = scene.tick() - m_since;
    const bool isUnread = m_speaker >= 0 && age >= 0 && age < readingTime(m_signs[m_speaker].text);
    if (nearest.second != m_speaker && (nearest.second >= 0 || !isUnread)) {
        m_speaker = nearest.second;
        m_since = scene.tick();
    }
    return m_speaker < 0 ? std::string_view() : m_signs[m_speaker].text;
}

} // namespace coil::rules
