#pragma once

namespace coil {

/// Has screen readers take each Pressable for what its `role` and `marked` say, and tells them if it is
/// disabled. Qt 6.4 would call them all plain buttons. Call it before any is made.
void installAccessibleButtons();

} // namespace coil
