#include "app/storage/campaign.h"

#include "app/storage/level_library.h"
#include "app/storage/packs/pack.h"
#include "app/storage/read_file.h"
#include "core/base/wording.h"

#include <QDir>

namespace coil {

QStringList builtInCampaigns() {
    QStringList paths;
    for (const QFileInfo& file : QDir(":/campaigns").entryInfoList())
        paths.append(file.filePath());
    return paths;
}

bool holdsCampaign(const QString& path) {
    return isPackFile(path) || path.endsWith(QString::fromUtf8(kCampaignSuffix), Qt::CaseInsensitive);
}

Campaign openCampaign(const QString& path) {
    if (isPackFile(path))
        return Pack(path).campaign();
    const std::string name = path.toStdString();
    return parseCampaign(readFile(path, name, kMaxCampaignMegabytes), name);
}

std::string campaignLevel(const QString& path, const std::string& entry) {
    if (isBuiltInLevel(entry))
        return canonicalName(entry);
    if (isPackFile(path))
        return QFileInfo(path).absoluteFilePath().toStdString() + '/' + entry;
    const QString file = QFileInfo(path).dir().absoluteFilePath(QString::fromStdString(entry));
    return QDir::cleanPath(file).toStdString();
}

} // namespace coil
