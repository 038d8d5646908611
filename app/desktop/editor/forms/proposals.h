#pragma once

#include "app/desktop/editor/forms/proposal.h"

namespace coil {

class CampaignFile;
class LevelFiles;

/// From a generator or a built-in level.
std::unique_ptr<Proposal> newLevelProposal(LevelDocument& document, LevelFiles& files);
std::unique_ptr<Proposal> importProposal(LevelDocument& document, LevelFiles& files, const QString& path);
std::unique_ptr<Proposal> resizeProposal(LevelDocument& document);
/// Orders levels into the campaign that `file` holds, or into a new one if it holds none.
std::unique_ptr<Proposal> campaignProposal(LevelDocument& document, CampaignFile& file);

} // namespace coil
