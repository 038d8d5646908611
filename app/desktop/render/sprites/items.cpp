#include "app/desktop/render/sprites/items.h"

#include "app/desktop/render/sprites/item_art.h"

#include <QEasingCurve>

namespace coil {
namespace {

constexpr float kComingSeconds = 0.3F;
/// An item is eaten as the head sets off into its cell, and should be gone as the head arrives.
constexpr float kGoingSeconds = 0.12F;

} // namespace

void Items::update(const IndexedScene& indexed, float elapsed, bool isCut) {
    const std::span<const Entity> entities = indexed.scene().entities();
    if (isCut)
        *this = {};
    for (Shown& going : m_going)
        going.age += elapsed;
    std::erase_if(m_going, [](const Shown& going) { return going.age >= kGoingSeconds; });

    m_present.resize(entities.size());
    for (std::size_t id = 0; id < entities.size(); ++id) {
        Shown& shown = m_present[id];
        const bool isItem = entities[id].kind == Kind::Item;
        const bool wasItem = shown.item.kind == Kind::Item;
        const bool isSame = isItem && wasItem && entities[id].place == shown.item.place;
        if (wasItem && !isSame)
            m_going.push_back({shown.item});
        shown.age = isSame ? shown.age + elapsed : isCut ? kComingSeconds : 0;
        shown.item = isItem ? entities[id] : Entity{};
    }
}

void Items::addTo(Sprites& sprites, const Moment& moment) const {
    static const QEasingCurve pop(QEasingCurve::OutBack);
    for (const Shown& going : m_going)
        addItem(sprites, going.item, moment, 1 - std::pow(going.age / kGoingSeconds, 2.0F));
    for (const Shown& shown : m_present)
        if (shown.item.kind == Kind::Item)
            addItem(sprites, shown.item, moment,
                    static_cast<float>(pop.valueForProgress(shown.age / kComingSeconds)));
}

} // namespace coil
