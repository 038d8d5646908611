#include "app/desktop/editor/forms/proposals.h"
#include "app/desktop/forms/words.h"
#include "app/storage/campaign.h"
#include "app/storage/folders.h"
#include "app/storage/level_library.h"
#include "app/storage/read_file.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "core/edit/rule_edits.h"

#include <QDir>

namespace coil {
namespace {

/// The canvas shows the level that was last chosen.
class CampaignProposal : public Proposal {
public:
    CampaignProposal(LevelDocument& document, const QString& path)
        : Proposal(document, tr("Campaign"), tr("Save")),
          m_folder(path.isEmpty() ? folders::levels() : QFileInfo(path).absolutePath()),
          m_files(m_folder.entryList({'*' + shownText(kCampaignSuffix)}, QDir::Files)),
          m_levels(m_folder.entryList({"*.coil"}, QDir::Files) + shownLines(builtInLevelNames())) {
        load(path.isEmpty() ? path : QFileInfo(path).fileName());
    }

private:
    /// An empty name begins a new campaign.
    void load(const QString& file) {
        const QString path = m_folder.filePath(file);
        m_campaign = file.isEmpty()
                         ? Campaign{tr("My campaign").toStdString(), {m_levels.front().toStdString()}}
                         : openCampaign(path);
        m_saved = m_campaign;
        m_losesComments = !file.isEmpty() && std::ranges::count(readFile(path, path.toStdString(), 1), '#') >
                                                 std::ranges::count(campaignText(m_campaign), '#');
        m_file = file;
        m_shown = 0;
        m_levels += shownLines(m_campaign.levels);
        m_levels.removeDuplicates();
    }

    QString path() const {
        return m_folder.filePath(
            m_file.isEmpty() ? fileNameFor(shownText(m_campaign.name)) + shownText(kCampaignSuffix) : m_file);
    }

    void show(int step) {
        m_shown = std::min(step, static_cast<int>(m_campaign.levels.size()) - 1);
        preview();
    }

    void describe() override {
        addChoice(tr("File"), QStringList{tr("New campaign")} + m_files, m_files.indexOf(m_file) + 1,
                  [this](int choice) {
                      if (m_campaign != m_saved)
                          throw Refusal(tr("Save or cancel your changes first.").toStdString());
                      load(m_files.value(choice - 1));
                      preview();
                  });
        addEntry(tr("Name"), shownText(m_campaign.name), [this](const std::string& name) {
            Level named;
            rename(named, name);
            m_campaign.name = named.name;
            preview();
        });
        addHeading(tr("Levels"),
                   tr("In the order of play. Play lists a campaign under its first level's mode."));
        for (int step = 0; step < std::ssize(m_campaign.levels); ++step)
            describeStep(step);
        if (std::ssize(m_campaign.levels) < kMaxCampaignLevels)
            addAction(tr("Add a level"), [this] {
                const auto next = m_levels.indexOf(shownText(m_campaign.levels.back())) + 1;
                m_campaign.levels.push_back(m_levels[next % m_levels.size()].toStdString());
                show(kMaxCampaignLevels);
            });
    }

    void describeStep(int step) {
        std::vector<std::string>& levels = m_campaign.levels;
        addChoice(tr("Level %1").arg(step + 1), m_levels, m_levels.indexOf(shownText(levels[step])),
                  [this, &levels, step](int choice) {
                      levels[step] = m_levels[choice].toStdString();
                      show(step);
                  });
        if (step > 0)
            offer("up", tr("Play it sooner"), [this, &levels, step] {
                std::swap(levels[step - 1], levels[step]);
                show(step - 1);
            });
        if (levels.size() > 1)
            offer("trash", tr("Take it out"), [this, &levels, step] {
                levels.erase(levels.begin() + step);
                show(step);
            });
    }

    QStringList apply(Level& level) override {
        level = openLevel(campaignLevel(path(), m_campaign.levels[m_shown]));
        if (m_file.isEmpty() && QFile::exists(path()))
            throw Refusal(tr("%1 exists. Choose it above, or give another name.")
                              .arg(QFileInfo(path()).fileName())
                              .toStdString());
        return m_losesComments ? QStringList{tr("Saving a change drops the comments in this file.")}
                               : QStringList();
    }

    void conclude() override {
        for (const std::string& level : m_campaign.levels)
            openLevel(campaignLevel(path(), level));
        if (m_file.isEmpty() || m_campaign != m_saved) {
            m_folder.mkpath(".");
            writeFile(path().toStdString(), campaignText(m_campaign));
        }
        document().abandon();
        document().remark({tr("Saved %1").arg(path()).toStdString()});
    }

    QDir m_folder;
    QStringList m_files;
    QStringList m_levels; ///< To choose from, as a campaign names them.
    QString m_file;       ///< Empty for a new campaign.
    Campaign m_campaign;
    Campaign m_saved;
    bool m_losesComments = false;
    int m_shown = 0;
};

} // namespace

std::unique_ptr<Proposal> campaignProposal(LevelDocument& document, const QString& path) {
    return std::make_unique<CampaignProposal>(document, path);
}

} // namespace coil
