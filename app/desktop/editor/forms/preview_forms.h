#pragma once

#include "app/desktop/editor/forms/preview_form.h"

namespace coil {

class CampaignFile;
class LevelFiles;

/// From a generator or a built-in level.
std::unique_ptr<PreviewForm> makeNewLevelForm(LevelDocument& document, LevelFiles& files);
std::unique_ptr<PreviewForm> makeResizeForm(LevelDocument& document);
/// Orders levels into the campaign that `file` holds, or into a new one if it holds none.
std::unique_ptr<PreviewForm> makeCampaignForm(LevelDocument& document, CampaignFile& file);

} // namespace coil
