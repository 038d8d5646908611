#include "app/desktop/home/level_catalog.h"

#include "app/game/match_words.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"

#include <QDir>

namespace coil {
namespace {

class FolderListing {
public:
    FolderListing(const QDir& folder, const std::stop_token& stop) {
        const QString campaigns = '*' + QString::fromUtf8(kCampaignSuffix);
        for (const QString& pattern : {QStringLiteral("*.coil"), campaigns}) {
            for (const QString& file : folder.entryList({pattern}, QDir::Files)) {
                if (stop.stop_requested() || !hasRoom(folder))
                    return;
                try {
                    pattern == campaigns ? addCampaign(folder, file) : addLevel(folder, file);
                } catch (const Refusal& refusal) {
                    problems.append(QString::fromUtf8(refusal.what()));
                }
            }
        }
    }

    LevelCatalog::EntriesByMode entries;
    QStringList problems;

private:
    bool hasRoom(const QDir& folder) {
        if (m_count >= LevelCatalog::kMostEntries)
            problems.prepend(LevelCatalog::tr("%1: only the first %2 levels are offered")
                                 .arg(folder.path(), QString::number(LevelCatalog::kMostEntries)));
        return m_count < LevelCatalog::kMostEntries;
    }

    /// Many campaigns may name one level, so its failure is kept too.
    const LevelHeader& headerOf(const std::string& source) {
        auto known = m_headers.find(source);
        if (known == m_headers.end()) {
            try {
                known = m_headers.emplace(source, openLevelHeader(source)).first;
            } catch (const Refusal& refusal) {
                known = m_headers.emplace(source, refusal).first;
            }
        }
        if (const auto* refusal = std::get_if<Refusal>(&known->second))
            throw Refusal(*refusal);
        return std::get<LevelHeader>(known->second);
    }

    void addLevel(const QDir& folder, const QString& file) {
        const std::string source = folder.absoluteFilePath(file).toStdString();
        const LevelHeader& header = headerOf(source);
        entries[header.mode].push_back({file, source, QString::fromStdString(header.name)});
        ++m_count;
    }

    void addCampaign(const QDir& folder, const QString& file) {
        const QString path = folder.absoluteFilePath(file);
        const Campaign campaign = openCampaign(path);
        std::vector<LevelCatalog::Entry> steps;
        for (int step = 0; const std::string& level : campaign.levels) {
            const std::string source = campaignLevel(path, level);
            steps.push_back({file + ':' + QString::fromStdString(level), source,
                             QString::fromStdString(headerOf(source).name),
                             QString::fromStdString(campaign.name), ++step});
        }
        std::ranges::copy(steps, std::back_inserter(entries[headerOf(steps.front().source).mode]));
        m_count += steps.back().step;
    }

    std::map<std::string, std::variant<LevelHeader, Refusal>> m_headers;
    int m_count = 0;
};

} // namespace

void LevelCatalog::refresh() {
    m_isCurrent = false;
    m_worker.start([this, folder = m_folder](const std::stop_token& stop, const Worker::Report& report) {
        FolderListing listing(folder, stop);
        report([this, entries = std::move(listing.entries), problems = listing.problems]() mutable {
            m_users = std::move(entries);
            m_isCurrent = true;
            tellOf(problems);
            Q_EMIT refreshed();
        });
    });
}

std::vector<LevelCatalog::Entry> LevelCatalog::entriesOf(const Mode& mode) const {
    const QString campaign = translated(mode.campaign);
    std::vector<Entry> entries;
    for (int step = 0; const std::string& name : builtInLevelNames(mode.name))
        entries.push_back({QString::fromStdString(name), name,
                           QString::fromStdString(openLevelHeader(name).name), campaign,
                           campaign.isEmpty() ? 0 : ++step});
    if (const auto users = m_users.find(mode.name); users != m_users.end())
        entries.insert(entries.end(), users->second.begin(), users->second.end());
    return entries;
}

void LevelCatalog::tellOf(QStringList problems) {
    constexpr int kMostNamed = 3;
    problems.removeDuplicates();
    problems.removeIf([this](const QString& problem) { return m_told.contains(problem); });
    m_told.unite({problems.begin(), problems.end()});
    if (const qsizetype others = problems.size() - kMostNamed; others > 0)
        problems = problems.first(kMostNamed) << tr("Other files that cannot be offered: %1").arg(others);
    if (!problems.empty())
        Q_EMIT trouble(problems.join('\n'));
}

} // namespace coil
