#include "app/desktop/editor/files/campaign_file.h"
#include "app/desktop/editor/forms/preview_forms.h"
#include "app/desktop/forms/words.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "core/base/refusal.h"
#include "core/edit/rule_edits.h"

#include <QDir>

namespace coil {
namespace {

/// The canvas shows the level that was last chosen.
class CampaignForm : public PreviewForm {
public:
    CampaignForm(LevelDocument& document, CampaignFile& file)
        : PreviewForm(document, tr("Campaign"), tr("Save")),
          m_file(file),
          m_folder(QFileInfo(file.targetPath()).dir()),
          m_files(m_folder.entryList({'*' + shownText(kCampaignSuffix)}, QDir::Files)),
          m_levels(m_folder.entryList({"*.coil"}, QDir::Files) + shownLines(builtInLevelNames())) {
        file.campaign().steps.empty() ? load({}) : offerItsLevels();
    }

private:
    /// An empty name begins a new campaign.
    void load(const QString& name) {
        if (name.isEmpty())
            m_file.begin({tr("My campaign").toStdString(), {{m_levels.front().toStdString()}}},
                         m_folder.path());
        else
            m_file.open(m_folder.filePath(name));
        offerItsLevels();
    }

    void offerItsLevels() {
        m_shown = 0;
        m_levels += shownLines(levels());
        m_levels.removeDuplicates();
    }

    std::vector<std::string> levels() const {
        std::vector<std::string> names;
        std::ranges::transform(m_file.campaign().steps, std::back_inserter(names), &Campaign::Step::level);
        return names;
    }

    /// Calls `change(std::vector<std::string>&)`, and then shows a step.
    void editLevels(int step, const auto& change) {
        m_file.edit([&change](Campaign& campaign) { change(campaign.steps); });
        m_shown = std::min(step, static_cast<int>(levels().size()) - 1);
        preview();
    }

    void addLines() override {
        addChoice(tr("File"), QStringList{tr("New campaign")} + m_files,
                  m_files.indexOf(QFileInfo(m_file.path()).fileName()) + 1, [this](int choice) {
                      if (m_file.hasUnsavedWork())
                          throw Refusal(tr("Save or cancel your changes first.").toStdString());
                      load(m_files.value(choice - 1));
                      preview();
                  });
        addEntry(tr("Name"), m_file.name(), [this](const std::string& name) {
            Level named;
            rename(named, name);
            m_file.edit([&named](Campaign& campaign) { campaign.name = named.name; });
            preview();
        });
        addHeading(tr("Levels"),
                   tr("In the order of play. Play lists a campaign under its first level's mode."));
        for (int step = 0; step < std::ssize(levels()); ++step)
            describeStep(step);
        if (std::ssize(levels()) < kMaxCampaignLevels)
            addAction(tr("Add a level"), [this] {
                const auto next = (m_levels.indexOf(shownText(levels().back())) + 1) % m_levels.size();
                editLevels(kMaxCampaignLevels,
                           [&](auto& list) { list.push_back({m_levels[next].toStdString()}); });
            });
    }

    void describeStep(int step) {
        addChoice(tr("Level %1").arg(step + 1), m_levels, m_levels.indexOf(shownText(levels()[step])),
                  [this, step](int choice) {
                      editLevels(step,
                                 [&](auto& list) { list[step].level = m_levels[choice].toStdString(); });
                  });
        if (step > 0)
            addButton("up", tr("Play it sooner"), [this, step] {
                editLevels(step - 1, [step](auto& list) { std::swap(list[step - 1], list[step]); });
            });
        if (levels().size() > 1)
            addButton("trash", tr("Take it out"), [this, step] {
                editLevels(step, [step](auto& list) { list.erase(list.begin() + step); });
            });
    }

    QStringList apply(Level& level) override {
        const QString path = m_file.targetPath();
        level = openLevel(campaignLevel(path, levels()[m_shown]));
        if (m_file.path().isEmpty() && QFile::exists(path))
            throw Refusal(tr("%1 exists. Choose it above, or give another name.")
                              .arg(QFileInfo(path).fileName())
                              .toStdString());
        return {};
    }

    void commit() override {
        for (const std::string& level : levels())
            openLevel(campaignLevel(m_file.targetPath(), level));
        if (m_file.path().isEmpty() || m_file.isModified())
            m_file.save();
    }

    CampaignFile& m_file;
    QDir m_folder;
    QStringList m_files;
    QStringList m_levels; ///< To choose from, as a campaign names them.
    int m_shown = 0;
};

} // namespace

std::unique_ptr<PreviewForm> makeCampaignForm(LevelDocument& document, CampaignFile& file) {
    return std::make_unique<CampaignForm>(document, file);
}

} // namespace coil
