#include "core/bots/pocket_check.h"

namespace coil {
namespace {

/// The claimant after those of the steps.
constexpr int kThreat = kHeadings.size();

/// A snake that winds to and fro does not manage to use every cell.
int cellsToLast(int moves) {
    return moves + moves / 4;
}

} // namespace

PocketCheck::PocketCheck(Scratch& scratch, int limit) : m_claims(scratch.claims), m_limit(limit) {
    for (Flood& flood : m_floods)
        flood.cells.reserve(limit + kHeadings.size());
}

PerStep<PocketCheck::Safety> PocketCheck::check(const BoardView& view, const Steps& steps) {
    m_claims.clear();
    markThreats(view);
    PerStep<Safety> safeties = weighThreats(view, steps);
    spread(view, steps);
    for (int index = 0; index < steps.size(); ++index) {
        const Region& region = m_regions[m_floods[index].region];
        safeties[index].room = region.isRoomy || region.floods > 0 ? kRoomy : region.size;
    }
    return safeties;
}

void PocketCheck::markThreats(const BoardView& view) {
    for (const Snake& other : view.world().snakes())
        if (other.alive && &other != &view.snake())
            for (const Heading heading : kHeadings)
                if (const Cell cell = view.board().step({other.head.cell, heading}).cell; view.isOpen(cell))
                    m_claims.claim(cell, kThreat);
}

PerStep<PocketCheck::Safety> PocketCheck::weighThreats(const BoardView& view, const Steps& steps) const {
    PerStep<Safety> safeties;
    PerStep<int> waysOn{};
    bool isThreatened = false;
    for (int index = 0; index < steps.size(); ++index) {
        const Cell cell = steps[index].to.cell;
        safeties[index].isUncontested = m_claims.claimantOf(cell) != kThreat;
        isThreatened |= !safeties[index].isUncontested;
        for (const Heading heading : kHeadings) {
            if (const Cell next = view.board().step({cell, heading}).cell; view.isOpen(next)) {
                isThreatened |= m_claims.claimantOf(next) == kThreat;
                waysOn[index] += m_claims.claimantOf(next) != kThreat;
            }
        }
    }
    for (int index = 0; index < steps.size(); ++index)
        safeties[index].hasWaysOn = !isThreatened || waysOn[index] >= 2;
    return safeties;
}

void PocketCheck::spread(const BoardView& view, const Steps& steps) {
    m_enough = std::min(cellsToLast(view.length() + 2), m_limit);
    m_contenders = steps.size();
    for (int index = 0; index < steps.size(); ++index) {
        const Cell cell = steps[index].to.cell;
        const EntityId meal = view.board().itemAt(cell);
        m_floods[index].cells.assign(1, cell);
        m_floods[index].expanded = 0;
        m_floods[index].region = index;
        // A meal holds the tail back, which is as bad as having less room.
        m_regions[index] = {.size = 1 - (meal == kNoEntity ? 0 : view.world().scene()[meal][Field::Value]),
                            .floods = 1};
        m_claims.claim(cell, index);
    }

    for (bool isSpreading = true; isSpreading && m_contenders > 1;) {
        isSpreading = false;
        for (int index = 0; index < steps.size() && m_contenders > 1; ++index) {
            const Flood& flood = m_floods[index];
            if (flood.expanded < std::ssize(flood.cells) && !m_regions[flood.region].isRoomy) {
                expand(view, index);
                isSpreading = true;
            }
        }
    }
}

void PocketCheck::expand(const BoardView& view, int index) {
    Flood& flood = m_floods[index];
    Region& region = m_regions[flood.region];
    const Cell cell = flood.cells[flood.expanded++];
    // Only the cells found so far can be spent in waiting: a corridor has no way back to an exit once passed.
    const int spendable = region.size;
    for (const Heading heading : kHeadings) {
        const Cell next = view.board().step({cell, heading}).cell;
        if (next == kNoCell)
            continue;
        if (const int claimant = m_claims.claimantOf(next); claimant != Claims::kNobody) {
            if (claimant != kThreat && m_floods[claimant].region != flood.region)
                merge(flood.region, m_floods[claimant].region);
        } else if (view.isOpen(next)) {
            m_claims.claim(next, index);
            flood.cells.push_back(next);
            ++region.size;
        } else if (next != view.snake().head.cell) {
            region.isRoomy |= cellsToLast(view.opensAt(next) - 1) <= spendable;
        }
    }
    region.isRoomy |= region.size >= m_enough;
    if (flood.expanded == std::ssize(flood.cells) && --region.floods == 0 && !region.isRoomy)
        --m_contenders;
}

void PocketCheck::merge(int into, int from) {
    const Region other = m_regions[from];
    m_regions[into].size += other.size;
    m_regions[into].floods += other.floods;
    m_regions[into].isRoomy |= other.isRoomy;
    m_contenders -= other.isRoomy || other.floods > 0;
    for (Flood& flood : m_floods)
        if (flood.region == from)
            flood.region = into;
}

} // namespace coil
