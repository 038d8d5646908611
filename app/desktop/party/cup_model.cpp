#include "app/desktop/party/cup_model.h"

#include "app/game/match_words.h"

namespace coil {

void CupModel::show(const Cup* cup) {
    m_isActive = cup != nullptr;
    if (cup) {
        m_isOver = cup->isOver();
        m_headline = cup->headline();
        m_nextMode = m_isOver ? QString() : translated(cup->nextMode().title);
        std::vector<CupRow> rows;
        rows.reserve(cup->table().size());
        for (const Cup::Side& side : cup->table())
            rows.push_back({side.name, side.colour, side.best.team, side.points, side.gained});
        m_table.setRows(rows);
    }
    Q_EMIT changed();
}

} // namespace coil
