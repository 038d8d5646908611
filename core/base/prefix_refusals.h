#pragma once

#include "core/base/refusal.h"

#include <string>

namespace coil {

/// Runs something that knows nothing of files, and puts a place, such as a file's name, before its refusal.
template <class Action>
auto prefixRefusals(const std::string& place, Action action) {
    try {
        return action();
    } catch (const Refusal& refusal) {
        throw Refusal(place + ": " + refusal.what());
    }
}

} // namespace coil
