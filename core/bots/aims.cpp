#include "core/bots/aims.h"

#include "core/rules/goals/goal.h"

namespace coil {

Aims::Aims(const World& world) : m_world(world) {
    for (EntityId id = 0; id < std::ssize(world.scene().entities()); ++id)
        if (world.scene()[id].kind == Kind::Prop && world.scene()[id].figure() == Figure::Exit)
            m_exits.push_back(id);
}

void Aims::update(const Snake& snake) {
    using Sort = Aim::Sort;
    const Scene& scene = m_world.scene();
    m_isDark = scene.stage()[Field::Light] > 0;
    if (m_isDark)
        m_map.update(scene);
    const bool needsMeals = rules::awaitsMeals(m_world);
    const bool needsKeys = !m_exits.empty() && !needsMeals && m_world.itemCount(Figure::Key) > 0;

    m_aims.clear();
    if (!m_exits.empty() && isOpenExit(scene[m_exits.front()]))
        m_aims.push_back({Sort::Exit, true});
    if (needsKeys)
        m_aims.push_back({Sort::Key});
    if (needsKeys && m_isDark)
        m_aims.push_back({Sort::Unexplored});
    if (m_world.board().itemCount() > 0)
        m_aims.push_back({Sort::Item, needsMeals && isLastMeal(snake)});
    if (!needsKeys && m_isDark)
        m_aims.push_back({Sort::Unexplored});
}

/// An open exit shines through the dark.
bool Aims::isKeyOrExit(Aim::Sort sort, Cell cell) const {
    const Scene& scene = m_world.scene();
    if (sort == Aim::Sort::Exit)
        return std::ranges::any_of(
            m_exits, [&](EntityId exit) { return scene.surface().cellAt(scene[exit].place) == cell; });
    const EntityId item = m_world.board().itemAt(cell);
    return item != kNoEntity && scene[item].figure() == Figure::Key && isKnown(cell);
}

bool Aims::isLastMeal(const Snake& snake) const {
    const Entity& player = m_world.scene()[m_world.seat(snake.seat).player];
    return m_exits.empty() && player[Field::Progress] + 1 == player[Field::Goal];
}

} // namespace coil
