#include "app/storage/campaign.h"

#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "core/base/wording.h"

#include <QDir>

namespace coil {

Campaign openCampaign(const QString& path) {
    constexpr int kMaxMegabytes = 1;
    const std::string name = path.toStdString();
    return parseCampaign(readFile(path, name, kMaxMegabytes), name);
}

std::string campaignLevel(const QString& path, const std::string& entry) {
    if (const std::string name = canonicalName(entry); std::ranges::count(builtInLevelNames(), name) > 0)
        return name;
    const QString file = QFileInfo(path).dir().absoluteFilePath(QString::fromStdString(entry));
    return QDir::cleanPath(file).toStdString();
}

} // namespace coil
