#include "app/base/json_line.h"
#include "app/cli/commands.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack_store.h"
#include "core/base/refusal.h"
#include "core/base/wording.h"

#include <QFileInfo>

namespace coil::cli {
namespace {

std::string shortNameOf(const QString& pack) {
    return QFileInfo(pack).completeBaseName().toStdString();
}

/// As other commands take them.
QJsonArray levelNamesOf(const QString& pack, const Campaign& campaign) {
    QJsonArray names;
    for (const Campaign::Step& step : campaign.steps) {
        const QString name = QString::fromStdString(
            isBuiltInLevel(step.level) ? canonicalName(step.level) : shortNameOf(pack) + '/' + step.level);
        names.append(name.endsWith(".coil") ? name.section('.', 0, -2) : name);
    }
    return names;
}

void printPack(const QString& pack, bool json) {
    const Campaign campaign = openCampaign(pack);
    if (json)
        return printJsonLine({{"name", QString::fromStdString(campaign.name)},
                              {"levels", static_cast<int>(campaign.steps.size())},
                              {"author", QString::fromStdString(campaign.author)},
                              {"id", QString::fromStdString(campaign.id)},
                              {"short_name", QString::fromStdString(shortNameOf(pack))},
                              {"level_names", levelNamesOf(pack, campaign)}});
    std::cout << shortNameOf(pack) << ": " << campaign.name
              << (campaign.author.empty() ? "" : ", by " + campaign.author) << '\n';
    for (const QJsonValueConstRef name : levelNamesOf(pack, campaign))
        std::cout << "    " << name.toString().simplified().toStdString() << '\n';
}

} // namespace

ExitStatus run(const PackMakeRequest& request) {
    const QString path = QString::fromStdString(request.campaign);
    makePack(openCampaign(path), path, QString::fromStdString(request.output));
    return Done;
}

ExitStatus run(const PackInstallRequest& request) {
    printPack(installPack(QString::fromStdString(request.file)), request.json);
    return Done;
}

ExitStatus run(const PackListRequest& request) {
    ExitStatus status = Done;
    const QStringList packs = installedPacks();
    for (const QString& pack : packs) {
        try {
            printPack(pack, request.json);
        } catch (const Refusal& refusal) {
            std::cerr << refusal.what() << '\n';
            status = Refused;
        }
    }
    if (packs.empty() && !request.json)
        std::cerr << "no pack is installed\n";
    return status;
}

ExitStatus run(const PackRemoveRequest& request) {
    if (QFile file(installedPackNamed(QString::fromStdString(request.name))); !file.remove())
        throw Refusal((file.fileName() + ": " + file.errorString()).toStdString());
    return Done;
}

} // namespace coil::cli
