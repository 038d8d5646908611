#include "app/desktop/home/level_shelf.h"

#include "app/game/match_words.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"

#include <QDir>

namespace coil {
namespace {

QDateTime modifiedAt(const std::string& source) {
    return QFileInfo(QString::fromStdString(source)).lastModified();
}

} // namespace

void LevelShelf::refresh() {
    std::erase_if(m_opened,
                  [](const auto& entry) { return entry.second.modified != modifiedAt(entry.first); });
    m_usersByMode.clear();
    const QDir folder(m_folder);
    for (const QFileInfo& file : folder.entryInfoList({"*.coil"}, QDir::Files)) {
        const std::string source = file.absoluteFilePath().toStdString();
        if (const Level* level = open(source))
            m_usersByMode[level->mode].push_back({file.fileName(), source});
    }
    for (const QFileInfo& file :
         folder.entryInfoList({'*' + QString::fromUtf8(kCampaignSuffix)}, QDir::Files))
        addCampaign(file.absoluteFilePath());
}

std::vector<LevelShelf::Entry> LevelShelf::entriesOf(const Mode& mode) const {
    const QString campaign = translated(mode.campaign);
    std::vector<Entry> entries;
    for (int step = 0; const std::string& name : builtInLevelNames(mode.name))
        entries.push_back({QString::fromStdString(name), name, campaign, campaign.isEmpty() ? 0 : ++step});
    if (const auto users = m_usersByMode.find(std::string(mode.name)); users != m_usersByMode.end())
        entries.insert(entries.end(), users->second.begin(), users->second.end());
    return entries;
}

const Level* LevelShelf::open(const std::string& source) {
    const auto [opened, isNew] = m_opened.try_emplace(source);
    if (isNew) {
        opened->second.modified = modifiedAt(source);
        try {
            opened->second.level = openLevel(source);
        } catch (const Refusal& refusal) {
            report(refusal.what());
        }
    }
    return opened->second.level ? &*opened->second.level : nullptr;
}

void LevelShelf::addCampaign(const QString& path) {
    try {
        const Campaign campaign = openCampaign(path);
        std::vector<Entry> entries;
        for (int step = 0; const std::string& level : campaign.levels) {
            entries.push_back({QFileInfo(path).fileName() + ':' + QString::fromStdString(level),
                               campaignLevel(path, level), QString::fromStdString(campaign.name), ++step});
            if (!open(entries.back().source))
                return;
        }
        std::ranges::copy(entries, std::back_inserter(m_usersByMode[levelOf(entries.front()).mode]));
    } catch (const Refusal& refusal) {
        report(refusal.what());
    }
}

void LevelShelf::report(const QString& message) {
    if (m_told.contains(message))
        return;
    m_told.append(message);
    Q_EMIT trouble(message);
}

} // namespace coil
