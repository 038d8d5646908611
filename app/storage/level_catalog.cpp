#include "app/storage/level_catalog.h"

#include "app/storage/built_in_words.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack_store.h"
#include "core/base/refusal.h"

#include <QDirIterator>

namespace coil {
namespace {

using Origin = LevelCatalog::Origin;

/// A level or campaign that is yet to be read.
struct CatalogFile {
    QString path; ///< Or the name of a built-in level.
    QString key;  ///< What the ids of its entries are made from.
    Origin origin;
};

class LevelListing {
public:
    void add(const CatalogFile& file) try {
        holdsCampaign(file.path) ? addCampaign(file) : addLevel(file);
    } catch (const Refusal& refusal) {
        problems[file.path] = QString::fromUtf8(refusal.what());
    }

    bool has(const QString& id) const { return m_ids.contains(id); }
    bool isFull() const { return m_ids.size() >= LevelCatalog::kMostEntries; }

    LevelCatalog::EntriesByMode entries;
    LevelCatalog::Problems problems;

private:
    /// A level that comes twice in a campaign is cleared twice.
    QString takeId(const QString& wanted) {
        QString id = wanted;
        for (int number = 2; has(id); ++number)
            id = wanted + '#' + QString::number(number);
        m_ids.insert(id);
        return id;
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

    void addLevel(const CatalogFile& file) {
        const std::string source = file.path.toStdString();
        const LevelHeader& header = headerOf(source);
        entries[header.mode].push_back({takeId(file.key), source, QString::fromStdString(header.name),
                                        findMode(header.mode), file.origin});
    }

    /// No id depends on a level's place in the campaign, so progress outlasts any change to that.
    void addCampaign(const CatalogFile& file) {
        const auto campaign = std::make_shared<const LevelCatalog::ListedCampaign>(
            LevelCatalog::ListedCampaign{openCampaign(file.path), file.path});
        const QString prefix = file.origin == Origin::BuiltIn ? QString()
                               : file.origin == Origin::Pack
                                   ? "pack:" + QString::fromStdString(campaign->id) + ':'
                                   : file.key + ':';
        std::vector<LevelCatalog::Entry> steps;
        for (int number = 0; const Campaign::Step& step : campaign->steps) {
            const std::string source = campaignLevel(file.path, step.level);
            const LevelHeader& header = headerOf(source);
            steps.push_back({takeId(prefix + QString::fromStdString(step.level)), source,
                             QString::fromStdString(header.name), findMode(header.mode), file.origin,
                             campaign, ++number});
        }
        const std::string& mode = headerOf(steps.front().source).mode;
        std::ranges::move(steps, std::back_inserter(entries[mode]));
    }

    std::map<std::string, std::variant<LevelHeader, Refusal>> m_headers;
    QSet<QString> m_ids;
};

/// The campaigns, and then the levels that are in none.
LevelCatalog::EntriesByMode listBuiltInEntries() {
    LevelListing listing;
    for (const QString& path : builtInCampaigns())
        listing.add({path, {}, Origin::BuiltIn});
    for (const std::string& level : builtInLevelNames())
        if (const QString name = QString::fromStdString(level); !listing.has(name))
            listing.add({name, name, Origin::BuiltIn});
    return std::move(listing.entries);
}

/// Packs and campaigns come first, so that they are offered however many levels there are.
std::vector<CatalogFile> findUsersFiles(const QDir& folder, QSet<QString> campaigns,
                                        const std::stop_token& stop) {
    QStringList levels;
    QDirIterator walk(folder.absolutePath(), {"*.coil", '*' + QString::fromUtf8(kCampaignSuffix)},
                      QDir::Files, QDirIterator::Subdirectories);
    while (walk.hasNext() && !stop.stop_requested()) {
        if (const QString path = walk.next(); holdsCampaign(path))
            campaigns.insert(path);
        else
            levels.append(path);
    }
    std::vector<CatalogFile> files;
    for (const QString& path : installedPacks())
        files.push_back({path, {}, Origin::Pack});
    const QString prefix = folder.absolutePath() + '/';
    for (QStringList paths : {campaigns.values(), levels}) {
        paths.sort(Qt::CaseInsensitive);
        for (const QString& path : std::as_const(paths))
            files.push_back(
                {path, path.startsWith(prefix) ? path.sliced(prefix.size()) : path, Origin::User});
    }
    return files;
}

} // namespace

QString LevelCatalog::ListedCampaign::title() const {
    return campaignTitle(name, ending);
}

QString LevelCatalog::Entry::title() const {
    return isBuiltInLevel(source) ? levelTitle(name.toStdString(), mode->name) : name;
}

void LevelCatalog::refresh() {
    m_isCurrent = false;
    m_worker.start([this, folder = m_folder, included = m_included](const std::stop_token& stop,
                                                                    const Worker::Report& report) {
        LevelListing listing;
        for (const CatalogFile& file : findUsersFiles(folder, included, stop)) {
            if (stop.stop_requested())
                return;
            if (listing.isFull()) {
                listing.problems[folder] =
                    tr("%1: only the first %2 levels are offered").arg(folder, QString::number(kMostEntries));
                break;
            }
            listing.add(file);
        }
        report([this, entries = std::move(listing.entries), problems = listing.problems]() mutable {
            m_users = std::move(entries);
            m_problems = problems;
            m_isCurrent = true;
            tellOf(problems.values());
            Q_EMIT refreshed();
        });
    });
}

std::vector<LevelCatalog::Entry> LevelCatalog::entriesOf(const Mode& mode) const {
    static const EntriesByMode builtIn = listBuiltInEntries();
    std::vector<Entry> entries;
    for (const EntriesByMode* listed : {&builtIn, &m_users})
        if (const auto found = listed->find(mode.name); found != listed->end())
            entries.insert(entries.end(), found->second.begin(), found->second.end());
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
