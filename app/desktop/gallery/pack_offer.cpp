#include "app/desktop/gallery/pack_offer.h"

#include "app/desktop/thumbnails/thumbnails.h"
#include "app/storage/built_in_words.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack_store.h"

namespace coil {

void PackOffer::open(const QString& path) {
    const auto read = [this, path] {
        const Pack pack(path);
        pack.checkLevels();
        std::vector<OfferedLevel> offered;
        for (const Campaign::Step& step : pack.campaign().steps) {
            const std::string source = campaignLevel(path, step.level);
            offered.push_back({levelTitleAt(source), Thumbnails::urlOfLevel(source)});
        }
        const QString old = installedVersionOf(pack.campaign());
        m_worker.report([this, path, offered, campaign = pack.campaign(),
                         replaced = old.isEmpty() ? std::string() : openCampaign(old).name] {
            m_path = path;
            m_name = QString::fromStdString(campaign.name);
            m_author = QString::fromStdString(campaign.author);
            m_replaced = QString::fromStdString(replaced);
            m_levels.setRows(offered);
            Q_EMIT changed();
        });
    };
    m_worker.post(read, [this](const QString& cause) { Q_EMIT trouble(cause); });
}

void PackOffer::install() {
    m_worker.post(
        [this, path = m_path] {
            m_worker.report([this, copy = installPack(path)] { Q_EMIT installed(copy); });
        },
        [this](const QString& cause) { Q_EMIT trouble(cause); });
}

void PackOffer::close() {
    m_path.clear();
    Q_EMIT changed();
}

} // namespace coil
