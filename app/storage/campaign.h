#pragma once

#include "core/level/campaign.h"

#include <QStringList>

namespace coil {

/// The paths of those in resources/campaigns, in the order of their names.
QStringList builtInCampaigns();
/// By its ending: a campaign, or a pack that holds one.
bool holdsCampaign(const QString& path);
/// Of a campaign's file or a pack. Throws Refusal.
Campaign openCampaign(const QString& path);
/// What openLevel() takes for one of the levels of the campaign or pack at `path`.
std::string campaignLevel(const QString& path, const std::string& entry);

} // namespace coil
