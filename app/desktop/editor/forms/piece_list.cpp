#include "app/desktop/editor/forms/piece_list.h"

#include "app/desktop/forms/words.h"
#include "core/edit/things.h"
#include "core/level/setting_text.h"

#include <QGuiApplication>

namespace coil {
namespace {

/// What tells a piece from others of its type: a number, a name, or a choice such as its colour.
QString listedTitleOf(const Level& level, Piece piece) {
    QString type = shownName(typeOf(level, piece));
    if (piece.sort == Piece::Sort::Food)
        return type;
    if (piece.sort != Piece::Sort::Thing)
        return type + ' ' + QString::number(piece.index + 1);
    const Thing& thing = level.things[piece.index];
    if (!thing.name.empty())
        return shownName(thing.name);
    const std::span settings = specOf(thing).settings;
    if (settings.empty() || settings.front()->type != SettingType::Choice)
        return type;
    return type + ", " + shownWord(textOfValue(*settings.front(), thing[*settings.front()]));
}

} // namespace

PieceList::PieceList(const LevelDocument& document, CanvasModel& canvas, Inspector& inspector)
    : m_document(document), m_canvas(canvas), m_inspector(inspector) {
    connect(&inspector, &FormModel::refreshed, this, &PieceList::list); // which follows every edit
}

void PieceList::setShown(bool isShown) {
    m_isShown = isShown;
    list();
}

void PieceList::list() {
    if (!m_isShown)
        return;
    const Level& level = m_document.committed();
    std::map<std::pair<Piece::Sort, std::string_view>, std::vector<Piece>> byType;
    for (const Piece piece : piecesOf(level))
        if (piece.part == 0)
            byType[{piece.sort, typeOf(level, piece)}].push_back(piece);

    std::vector<PieceRow> lines;
    for (const auto& [type, pieces] : byType) {
        lines.push_back({shownName(type.second), QString::number(pieces.size()), true, false, pieces});
        for (const Piece piece : pieces)
            lines.push_back({listedTitleOf(level, piece),
                             shownPlace(level.surface, cellOf(level, piece)),
                             false,
                             m_inspector.isPicked(piece),
                             {piece}});
    }
    m_rows.setRows(lines);
}

void PieceList::click(int row) {
    pick(row, QGuiApplication::keyboardModifiers());
}

void PieceList::pick(int row, Qt::KeyboardModifiers modifiers) {
    const std::vector<PieceRow>& all = m_rows.rows();
    std::vector<Piece> pieces = all.at(row).pieces;
    if (modifiers.testFlag(Qt::ShiftModifier)) {
        const int other = std::min(m_lastClicked, m_rows.rowCount() - 1);
        for (int between = std::min(row, other); between <= std::max(row, other); ++between)
            if (!all[between].isHeading)
                pieces.push_back(all[between].pieces.front());
    } else {
        m_lastClicked = row;
    }
    if (modifiers.testFlag(Qt::ControlModifier))
        return m_inspector.toggle(pieces);
    if (pieces.size() == 1)
        m_canvas.reveal(cellOf(m_document.committed(), pieces.front()));
    m_inspector.inspectAll(pieces);
}

} // namespace coil
