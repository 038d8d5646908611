#pragma once

#include "app/desktop/editor/forms/proposal.h"

namespace coil {

class LevelFiles;

/// From a generator or a built-in level.
std::unique_ptr<Proposal> newLevelProposal(LevelDocument& document, LevelFiles& files);
std::unique_ptr<Proposal> importProposal(LevelDocument& document, LevelFiles& files, const QString& path);
std::unique_ptr<Proposal> resizeProposal(LevelDocument& document);
/// Orders levels into a campaign file, or with an empty path into a new one. Throws Refusal.
std::unique_ptr<Proposal> campaignProposal(LevelDocument& document, const QString& path);

} // namespace coil
