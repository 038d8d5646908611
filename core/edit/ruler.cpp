#include "core/edit/ruler.h"

namespace coil {

Ruler::Ruler(const Level& level)
    : m_terrain(level.surface, level.tiles, level.warps), m_open(m_terrain), m_search(m_terrain, m_open) {}

SearchTrace Ruler::measure(Cell from, Cell to) {
    SearchTrace trace;
    if (!m_open.contains(from) || !m_open.contains(to))
        return trace;
    m_search.find(from, to, m_route);
    trace.path.assign(m_route.cells().begin(), m_route.cells().end());
    m_route.listSearched(m_terrain.surface(), trace.searched);
    return trace;
}

} // namespace coil
