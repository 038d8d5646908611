#pragma once

#include "core/level/campaign.h"

#include <QString>

namespace coil {

/// Throws Refusal.
Campaign openCampaign(const QString& path);
/// What openLevel() takes for one of the levels of the campaign at `path`.
std::string campaignLevel(const QString& path, const std::string& entry);

} // namespace coil
