#include "app/desktop/editor/forms/inspector.h"

#include "app/desktop/editor/canvas/picking.h"
#include "app/desktop/forms/words.h"
#include "core/base/refusal.h"
#include "core/edit/things.h"
#include "core/level/surface_text.h"
#include "core/level/thing_spec.h"
#include "core/modes/modes.h"

#include <QRegularExpression>

#include <ranges>
#include <set>

namespace coil {
namespace {

MapPoint parsePoint(const std::string& text) {
    static const QRegularExpression pair(R"(^[\s\[]*(\d{1,9})[\s,]+(\d{1,9})[\s\]]*$)");
    const QRegularExpressionMatch found = pair.match(shownText(text));
    if (!found.hasMatch())
        throw Refusal(Inspector::tr("a place is two whole numbers, as in 3, 4").toStdString());
    return {found.captured(1).toInt(), found.captured(2).toInt()};
}

} // namespace

Inspector::Inspector(LevelDocument& document, CanvasModel& canvas) : LevelForm(document), m_canvas(canvas) {
    connect(&document, &LevelDocument::loaded, this, [this] { m_picked.clear(); });
    connect(&document, &LevelDocument::editFinished, this, [this] { inspectAll(findAgain()); });
}

std::optional<Piece> Inspector::piece() const {
    return m_picked.size() == 1 ? std::optional(m_picked.begin()->first) : std::nullopt;
}

void Inspector::inspect(std::optional<Piece> piece) {
    inspectAll(piece ? std::vector{*piece} : std::vector<Piece>());
}

void Inspector::inspectAll(const std::vector<Piece>& pieces) {
    CanvasMarkers& markers = m_canvas.markers();
    m_picked.clear();
    markers.picked.clear();
    for (const Piece each : pieces)
        if (m_picked.emplace(each, cellOf(level(), each)).second)
            markers.picked.push_back(each);
    markers.inspected = piece();
    m_pieceCount = pieces.empty() ? 0 : piecesOf(level()).size();
    refresh();
}

void Inspector::inspectAt(Cell cell) {
    inspect(pieceSeenAt(level(), cell));
}

void Inspector::toggle(const std::vector<Piece>& pieces) {
    const bool drops = std::ranges::all_of(pieces, [this](Piece each) { return isPicked(each); });
    for (const Piece each : pieces)
        m_picked.erase(each);
    std::vector<Piece> wanted = drops ? std::vector<Piece>() : pieces;
    for (const auto& [each, cell] : m_picked)
        wanted.push_back(each);
    inspectAll(wanted);
}

/// A piece that has left its cell has moved, unless something was added or removed.
std::vector<Piece> Inspector::findAgain() const {
    std::vector<Piece> found;
    if (m_picked.empty())
        return found;
    const std::vector<Piece> pieces = piecesOf(level());
    std::map<std::tuple<Piece::Sort, int, Cell>, Piece> byPlace;
    for (const Piece each : pieces)
        byPlace.emplace(std::tuple(each.sort, each.part, cellOf(level(), each)), each);
    for (const auto& [old, cell] : m_picked) {
        const auto there = byPlace.find({old.sort, old.part, cell});
        if (hasPiece(level(), old) &&
            (cellOf(level(), old) == cell || (there == byPlace.end() && pieces.size() == m_pieceCount)))
            found.push_back(old);
        else if (there != byPlace.end())
            found.push_back(there->second);
    }
    return found;
}

void Inspector::removePieces() {
    if (m_picked.empty())
        return;
    const std::optional<Piece> only = piece();
    document().edit(
        only ? tr("Remove %1").arg(shownText(coil::describe(level(), *only)))
             : tr("Remove %n pieces", nullptr, static_cast<int>(m_picked.size())),
        [this](Level& level) { removePiecesIf(level, [this](Piece each) { return isPicked(each); }); });
}

void Inspector::addLines() {
    const std::optional<Piece> only = piece();
    if (!only)
        return describeSeveral();
    switch (only->sort) {
    case Piece::Sort::Start: return describeStart(only->index);
    case Piece::Sort::Warp: return describeWarp(only->index);
    case Piece::Sort::Thing: return describeThing(only->index);
    case Piece::Sort::Food:
        addTitle(tr("Food"), tr("Where the first food lies."));
        return addPlace(tr("At"), *only);
    }
}

/// Offers what they all have.
void Inspector::describeSeveral() {
    if (m_picked.empty())
        return;
    addTitle(tr("%n pieces", nullptr, static_cast<int>(m_picked.size())),
             tr("A change here applies to them all."));
    const Piece first = m_picked.begin()->first;
    if (m_picked.rbegin()->first.sort != first.sort)
        return;
    if (first.sort == Piece::Sort::Warp) {
        const auto isOneWayWarp = [this](const auto& entry) {
            return level().warps[entry.first.index].oneWay;
        };
        addFlag(tr("One way"), std::ranges::all_of(m_picked, isOneWayWarp),
                step(tr("Change the warps"), [this](Level& level, bool isOn) {
                    for (const auto& [warp, cell] : m_picked)
                        level.warps[warp.index].oneWay = isOn;
                }));
    }
    if (first.sort != Piece::Sort::Thing)
        return;
    std::set<std::string_view> types;
    for (const auto& [thing, cell] : m_picked)
        types.insert(typeOf(level(), thing));
    const ThingSpec& spec = specOf(level(), *types.begin());
    if (types.size() == 1 && spec.names) {
        const std::vector<std::string> names = spec.names(level());
        addChoice(shownName(spec.nameKey),
                  QStringList{tr("Choose for all")} + shownLines(names | std::views::transform(wordedName)),
                  0, step(tr("Change the pieces"), [this, names](Level& level, int choice) {
                      for (const auto& [thing, cell] : m_picked)
                          if (choice > 0)
                              setThingName(level, thing.index, names[choice - 1]);
                  }));
    }
    if (types.size() == 1 && !spec.textKey.empty())
        addEntry(shownName(spec.textKey), {},
                 step(tr("Change the pieces"),
                      [this](Level& level, const std::string& text) {
                          for (const auto& [thing, cell] : m_picked)
                              setThingText(level, thing.index, text);
                      }))
            .example = tr("Type for all");
    for (const Setting* setting : spec.settings)
        if (std::ranges::all_of(types, [&](std::string_view type) {
                return std::ranges::count(specOf(level(), type).settings, setting) > 0;
            }))
            addSharedSetting(*setting);
}

void Inspector::addSharedSetting(const Setting& setting) {
    std::set<int> values;
    for (const auto& [thing, cell] : m_picked)
        values.insert(level().things[thing.index][setting]);
    FormLine& line =
        addSetting(setting, *values.begin(),
                   step(tr("Change the pieces"), [this, &setting](Level& level, const std::string& value) {
                       for (const auto& [thing, cell] : m_picked)
                           setThingValue(level, thing.index, setting.name, value);
                   }));
    if (values.size() > 1) {
        line.value = line.type == Type::Choice ? "-1" : "";
        line.example = tr("Mixed");
    }
}

void Inspector::describeStart(int seat) {
    addTitle(tr("Start"), tr("Where a seat begins."));
    addPlace(tr("At"), {Piece::Sort::Start, seat});
    addChoice(tr("Heading"), {tr("East"), tr("South"), tr("West"), tr("North")},
              indexOf(level().starts[seat].heading),
              step(tr("Turn a start"), [seat](Level& level, int choice) {
                  placeStart(level, {level.starts[seat].cell, kHeadings[choice]});
              }));
    QStringList seats;
    while (seats.size() < std::ssize(level().starts))
        seats.append(QString::number(seats.size() + 1));
    addChoice(tr("Seat"), seats, seat,
              step(tr("Swap seats"), [seat](Level& level, int other) { swapSeats(level, seat, other); }));
}

void Inspector::describeWarp(int index) {
    addTitle(tr("Warp %1").arg(index + 1), tr("What steps onto one end comes out on the other."));
    addPlace(tr("From"), {Piece::Sort::Warp, index, 0});
    addPlace(tr("To"), {Piece::Sort::Warp, index, 1});
    addFlag(
        tr("One way"), level().warps[index].oneWay,
        step(tr("Change a warp"), [index](Level& level, bool isOn) { level.warps[index].oneWay = isOn; }));
}

void Inspector::describeThing(int index) {
    const Thing& thing = level().things[index];
    const ThingSpec& spec = specOf(thing);
    addHeading(shownName(spec.type), shownHelp(spec.help));
    const auto offerRemoval = [this, index](const QString& text, int part) {
        addButton("trash", text, step(text, [index, part](Level& level) {
                      coil::removePiece(level, {Piece::Sort::Thing, index, part});
                  }));
    };
    offerRemoval(tr("Remove the %1").arg(shownWord(spec.type)), 0);
    addPlace(tr("At"), {Piece::Sort::Thing, index, 0});
    addThingLines(index);
    if (spec.routeKey.empty())
        return;
    addHeading(shownName(spec.routeKey), tr("The route tool (W) adds a point with each click."));
    for (int part = 1; part <= std::ssize(thing.route); ++part) {
        addPlace(tr("Point %1").arg(part), {Piece::Sort::Thing, index, part});
        offerRemoval(tr("Remove point %1").arg(part), part);
    }
}

void Inspector::addTitle(const QString& title, const QString& help) {
    addHeading(title, help);
    addButton("trash", tr("Remove"), [this] { removePieces(); });
}

void Inspector::addPlace(const QString& label, Piece piece) {
    addEntry(label, shownPlace(level().surface, cellOf(level(), piece)),
             step(tr("Move"), [piece](Level& level, const std::string& text) {
                 movePiece(level, piece, checkedCell(level.surface, parsePoint(text)));
             }));
}

} // namespace coil
