#include "app/desktop/play/gauges.h"

namespace coil {
namespace {

AbilityGauge gaugeOf(const Entity& ability, Tick now, const Controls& controls) {
    const bool parries = ability.figure() == Figure::Parry;
    const Tick since = ability[Field::Since];
    const Tick until = ability[Field::Until];
    return {.seat = ability.seat(),
            .title = parries ? Gauges::tr("Parry") : Gauges::tr("Charge"),
            .glyph = parries ? "parry" : "charge",
            .button = controls.buttonLabel(ability.seat(), parries ? kParryButton : kChargeButton),
            .cost = ability[Field::Value],
            .affordable = ability[Field::State] != 0,
            .readiness = now < until ? static_cast<double>(now - since) / (until - since) : 1};
}

} // namespace

void Gauges::open(const ModeGuide& guide) {
    m_figures = {guide.goalGlyph, guide.lifeGlyph};
    Q_EMIT changed();
}

void Gauges::follow(const LiveMatch& match, const Controls& controls) {
    const Scene& scene = match.scene();
    const std::span<const EntityId> abilities = match.indexedScene().all(Kind::Ability);
    const Snake* first = match.world().snakeOf(0);

    Figures figures = m_figures;
    figures.goal = scene.stage()[Field::Goal];
    figures.progress = scene.stage()[Field::Progress];
    figures.lives = scene[match.world().seat(0).player][Field::Lives];
    figures.mostLives = std::max(figures.mostLives, figures.lives);
    figures.length = first && !abilities.empty() ? match.world().lengthOf(*first) : 0;
    if (std::exchange(m_figures, figures) != figures)
        Q_EMIT changed();

    std::vector<AbilityGauge> gauges;
    for (const EntityId id : abilities)
        if (match.controlOf(scene[id].seat()) != Control::Bot)
            gauges.push_back(gaugeOf(scene[id], scene.tick(), controls));
    std::ranges::sort(gauges, {},
                      [](const AbilityGauge& gauge) { return std::pair(gauge.seat, gauge.glyph); });
    m_abilities.setRows(gauges);
}

} // namespace coil
