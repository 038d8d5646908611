#pragma once

#include "app/desktop/editor/forms/preview_form.h"

namespace coil {

class LevelFiles;

/// From a generator or a built-in level.
std::unique_ptr<PreviewForm> makeNewLevelForm(LevelDocument& document, LevelFiles& files,
                                              std::function<Surface()> ledSurface);
std::unique_ptr<PreviewForm> makeResizeForm(LevelDocument& document);

} // namespace coil
