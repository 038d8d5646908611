#pragma once

#include <stdexcept>

namespace coil {

/// Input that cannot be used. The message is for the user, and names the place and the cause.
class Refusal : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

} // namespace coil
