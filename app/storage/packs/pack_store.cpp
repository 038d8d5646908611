#include "app/storage/packs/pack_store.h"

#include "app/base/logging.h"
#include "app/storage/campaign.h"
#include "app/storage/file_name.h"
#include "app/storage/folders.h"
#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "core/base/wording.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSysInfo>

namespace coil {
namespace {

std::string packIdFor(const QString& path) {
    constexpr int kBytes = 12;
    const QByteArray origin = QSysInfo::machineUniqueId() + QSysInfo::machineHostName().toUtf8() +
                              QFileInfo(path).canonicalFilePath().toUtf8();
    return QCryptographicHash::hash(origin, QCryptographicHash::Sha256).first(kBytes).toHex().toStdString();
}

/// Progress is kept under this name, so it follows the campaign's own spelling. A level from outside the
/// campaign's folder keeps only its file's name, which says nothing of the author's folders.
std::string nameInPack(const std::string& entry, const Pack::Files& taken) {
    QString wanted = QDir::cleanPath(QString::fromStdString(entry));
    if (wanted.startsWith('/') || wanted.startsWith("../"))
        wanted = wanted.section('/', -1);
    if (!wanted.endsWith(".coil", Qt::CaseInsensitive) && !wanted.endsWith(".map", Qt::CaseInsensitive))
        wanted += ".coil";
    std::string name = wanted.toStdString();
    for (int number = 2; taken.contains(name); ++number)
        name = std::to_string(number) + '/' + wanted.toStdString();
    return name;
}

/// A damaged pack matches nothing.
QStringList installedPacksWhere(const std::function<bool(const Campaign&)>& matches) {
    QStringList paths = installedPacks();
    paths.removeIf([&matches](const QString& path) {
        try {
            return !matches(Pack(path).campaign());
        } catch (const Refusal& refusal) {
            qCDebug(storageLog) << refusal.what();
            return true;
        }
    });
    return paths;
}

} // namespace

void makePack(Campaign campaign, const QString& path, const QString& output) {
    if (!isPackFile(output))
        throw Refusal(output.toStdString() + ": the name of a pack must end in " + kPackSuffix);
    OutputFile file(output, FileKind::Pack, {path});
    if (campaign.id.empty())
        campaign.id = packIdFor(path);
    Pack::Files files;
    std::map<std::string, std::string> namesBySource;
    for (Campaign::Step& step : campaign.steps) {
        if (isBuiltInLevel(step.level))
            continue;
        const std::string source = campaignLevel(path, step.level);
        std::string& name = namesBySource[source];
        if (name.empty()) {
            openLevel(source);
            name = nameInPack(step.level, files);
            files[name] = openLevelText(source);
        }
        step.level = name;
    }
    const std::string bytes = Pack::bytesOf(campaign, files);
    const Pack withinLimits(bytes, output.toStdString());
    file.write(bytes);
    file.commit();
}

QStringList installedPacks() {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(folders::packs()).entryInfoList({QString('*') + kPackSuffix}, QDir::Files))
        paths.append(file.absoluteFilePath());
    return paths;
}

QString installedVersionOf(const Campaign& campaign) {
    return installedPacksWhere([&campaign](const Campaign& other) { return other.id == campaign.id; })
        .value(0);
}

QString installPack(const QString& path) {
    const std::string bytes = readFile(path, path.toStdString(), kMaxPackMegabytes);
    const Pack pack(bytes, path.toStdString());
    pack.checkLevels();
    QString target = installedVersionOf(pack.campaign());
    if (target.isEmpty())
        target = freePath(folders::packs() + '/' + fileNameFor(QString::fromStdString(pack.campaign().name)),
                          kPackSuffix);
    QDir().mkpath(folders::packs());
    writeFile(target.toStdString(), bytes);
    return target;
}

QString installedPackNamed(const QString& name) {
    for (const QString& path : installedPacks())
        if (QFileInfo(path).completeBaseName() == name)
            return path;
    const QStringList paths = installedPacksWhere([&name](const Campaign& campaign) {
        return name.compare(QString::fromStdString(campaign.name), Qt::CaseInsensitive) == 0;
    });
    if (paths.size() != 1)
        throw Refusal((paths.empty() ? "no installed pack is called " : "several packs are called ") +
                      inQuotes(name.toStdString()) + "; `coilctl pack list` gives their short names");
    return paths.front();
}

} // namespace coil
