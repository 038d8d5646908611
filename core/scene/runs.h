#pragma once

#include "core/surface/geometry.h"

#include <algorithm>
#include <span>

namespace coil {

/// Given a value for each cell, calls `visit(Cell first, int count, Value)` for each run of equal ones.
template <class Value, class Visit>
void forEachRun(std::span<const Value> values, Visit visit) {
    for (auto run = values.begin(); run != values.end();) {
        const auto end = std::find_if(run, values.end(), [run](Value value) { return value != *run; });
        visit(static_cast<Cell>(run - values.begin()), static_cast<int>(end - run), *run);
        run = end;
    }
}

} // namespace coil
