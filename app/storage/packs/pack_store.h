#pragma once

#include "app/storage/packs/pack.h"

#include <QStringList>

// Making packs, and the user's folder of installed ones. Each lies there whole, under a short name of its
// own. Everything here throws Refusal.

namespace coil {

/// Packs the campaign whose file is at `path`. One without an id gets one from this computer and that path,
/// so that packing the same file again makes an update, and nobody else's pack is taken for one.
void makePack(Campaign campaign, const QString& path, const QString& output);

/// Their paths, in the order of their short names.
QStringList installedPacks();
/// The path of the version that installing this campaign's pack would replace. Empty for none.
QString installedVersionOf(const Campaign& campaign);
/// Checks all of a pack, and then copies it. Returns the path of the copy.
QString installPack(const QString& path);
/// The path of the pack that has this short name, or else this campaign's name.
QString installedPackNamed(const QString& name);

} // namespace coil
