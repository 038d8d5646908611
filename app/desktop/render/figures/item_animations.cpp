#include "app/desktop/render/figures/item_animations.h"

#include <QEasingCurve>

#include <cmath>

namespace coil {
namespace {

constexpr float kComingSeconds = 0.3F;
/// An item is eaten as the head sets off into its cell, and should be gone as the head arrives.
constexpr float kGoingSeconds = 0.12F;

} // namespace

void ItemAnimations::update(const Scene& scene, float elapsed, bool isCut) {
    const std::span<const Entity> entities = scene.entities();
    if (isCut)
        *this = {};
    for (Known& going : m_going)
        going.age += elapsed;
    std::erase_if(m_going, [](const Known& going) { return going.age >= kGoingSeconds; });

    m_present.resize(entities.size());
    for (std::size_t id = 0; id < entities.size(); ++id) {
        Known& known = m_present[id];
        const bool isItem = entities[id].kind == Kind::Item;
        const bool wasItem = known.item.kind == Kind::Item;
        const bool stays = isItem && wasItem && entities[id].place == known.item.place;
        const bool isSame = stays || (isItem && wasItem && entities[id][Field::Speed] != 0);
        const float cellsASecond =
            static_cast<float>(entities[id][Field::Speed]) * kTicksPerSecond / kUnitsPerCell;
        known.lag = stays ? std::max(known.lag - elapsed * cellsASecond, 0.0F) : isSame ? 1.0F : 0.0F;
        if (wasItem && !isSame)
            m_going.push_back({known.item});
        known.age = isSame ? known.age + elapsed : isCut ? kComingSeconds : 0;
        known.item = isItem ? entities[id] : Entity{};
    }

    static const QEasingCurve pop(QEasingCurve::OutBack);
    m_shown.clear();
    for (const Known& going : m_going)
        m_shown.push_back({&going.item, 1 - std::pow(going.age / kGoingSeconds, 2.0F), 0});
    for (const Known& known : m_present)
        if (known.item.kind == Kind::Item)
            m_shown.push_back({&known.item,
                               static_cast<float>(pop.valueForProgress(known.age / kComingSeconds)),
                               known.lag});
}

} // namespace coil
