#pragma once

#include "app/desktop/render/solid/detail.h"
#include "app/desktop/render/solid/parts.h"

namespace coil {

/// It is built on first use, and is empty for a Model that has no shape.
const ModelMesh& meshOf(Model model, Detail::Level level);

} // namespace coil
