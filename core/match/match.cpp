#include "core/match/match.h"

#include "core/match/on_grid.h"

#include <algorithm>

namespace coil {

bool Match::prepare() {
    bool ready = true;
    for (const Snake& snake : m_world.snakes())
        if (Pilot* pilot = pilotOf(snake); snake.alive && pilot && !m_world.isFrozen())
            ready &= pilot->prepare(m_world, snake);
    return ready;
}

void Match::step() {
    m_world.m_changes.clear();
    m_world.apply(change::Clock{m_world.tick() + 1});
    m_answers.clear();
    m_taken.clear();
    std::swap(m_taken, m_submitted);
    for (const auto& [seat, input] : m_taken)
        if (!isOver())
            takeInput(seat, input);

    const Instant end = m_world.tick() * kInstantsPerTick;
    while (!m_world.isFrozen() && gatherDue(end)) {
        m_world.m_now = m_due.front()->due;
        for (Snake* snake : m_due)
            steer(*snake);
        m_world.notifyRules(&Rule::move, m_due);
        m_world.notifyRules(&Rule::afterMoves);
    }
    m_world.m_now = end;
    m_world.removeExpired();
    if (!isOver())
        m_world.notifyRules(&Rule::onTick);
}

bool Match::explain(const Snake& snake, SearchTrace& trace) const {
    const Pilot* pilot = snake.alive ? pilotOf(snake) : nullptr;
    return pilot && pilot->explain(m_world, atNextCentre(m_world, snake), trace);
}

int Match::searcherCount() const {
    int count = 0;
    for (const auto& rule : m_world.m_rules)
        count += rule->searcherCount();
    return count;
}

void Match::explain(int searcher, SearchTrace& trace) const {
    for (const auto& rule : m_world.m_rules) {
        if (searcher < rule->searcherCount())
            return rule->explain(m_world, searcher, trace);
        searcher -= rule->searcherCount();
    }
}

Pilot* Match::pilotOf(const Snake& snake) const {
    return snake.pilot || snake.seat == kNoSeat ? snake.pilot : m_pilots[snake.seat];
}

void Match::takeInput(int seat, Input input) {
    const int seats = std::min(m_world.seatCount() + (input.action == Input::Action::Join), kMaxSeats);
    const bool hasSeat = seat >= 0 && seat < seats;
    if (input.action == Input::Action::Quit)
        m_world.finish(Outcome::Abandoned, Reason::Quit);
    else if (input.action == Input::Action::ShowSearch)
        m_world.noteHelp();
    else if (hasSeat && input.action == Input::Action::TakeOver)
        takeOver(seat);
    else if (hasSeat)
        m_world.notifyRules(&Rule::onInput, seat, input);
}

void Match::takeOver(int seat) {
    m_world.noteHelp();
    for (int each = 0; each < m_world.seatCount(); ++each)
        m_world.setControl(each, each == seat ? Control::Person : Control::Bot);
}

bool Match::gatherDue(Instant end) {
    m_due.clear();
    for (Snake& snake : m_world.snakes()) {
        if (snake.due < end) {
            end = snake.due;
            m_due.clear();
        }
        if (snake.due == end)
            m_due.push_back(&snake);
    }
    return !m_due.empty();
}

void Match::steer(Snake& snake) {
    Pilot* pilot = pilotOf(snake);
    Input input;
    if (pilot && m_world.nodesPerCell() > 1 && pilot->thinksInCells())
        input = steerOnGrid(*pilot, m_world, snake);
    else if (pilot)
        input = pilot->steer(m_world, snake);
    snake.asked = input;
    if (snake.seat != kNoSeat && !snake.pilot)
        m_answers.push_back({snake.seat, input});
    snake.course = input.appliedTo(snake.head.heading);
    snake.waiting &= input.action == Input::Action::None;
    if (snake.seat != kNoSeat && !snake.waiting)
        ++m_world.seat(snake.seat).moves;
}

} // namespace coil
