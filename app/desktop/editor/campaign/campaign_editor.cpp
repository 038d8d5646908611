#include "app/desktop/editor/campaign/campaign_editor.h"

#include "app/desktop/forms/words.h"
#include "app/desktop/thumbnails/thumbnails.h"
#include "app/storage/built_in_words.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack_store.h"
#include "core/base/refusal.h"
#include "core/base/wording.h"

#include <QDir>

namespace coil {
namespace {

std::string storyOf(const QString& typed) {
    return std::string(shortened(typed.toStdString(), kMaxStoryBytes));
}

std::string nameTyped(const QString& typed) {
    std::string name(shortened(typed.toStdString(), kMaxNameBytes));
    std::ranges::replace_if(name, [](unsigned char byte) { return byte < ' '; }, ' ');
    return name;
}

StepCard stepCardFor(const std::string& source) try {
    return {.title = levelTitleAt(source), .picture = Thumbnails::urlOfLevel(source)};
} catch (const Refusal& refusal) {
    return {.title = QFileInfo(shownText(source)).fileName(), .problem = shownText(refusal.what())};
}

} // namespace

class CampaignEditor::Change : public QUndoCommand {
public:
    struct State {
        Campaign campaign;
        int current;
    };

    Change(CampaignEditor& editor, const QString& title, State after, Merges merges)
        : QUndoCommand(title),
          m_editor(editor),
          m_before{editor.m_file.campaign(), editor.m_current},
          m_after(std::move(after)),
          m_merges(merges) {}

    void undo() override { restore(m_before); }
    void redo() override { restore(m_after); }
    int id() const override { return m_merges == Merges::Yes ? 0 : -1; }
    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = *static_cast<const Change*>(other);
        const bool isSameText = next.text() == text() && next.m_after.current == m_after.current;
        if (isSameText)
            m_after = next.m_after;
        return isSameText;
    }

private:
    void restore(const State& state) {
        m_editor.m_file.replace(state.campaign);
        m_editor.m_current = state.current;
        m_editor.m_news.clear();
    }

    CampaignEditor& m_editor;
    State m_before;
    State m_after;
    Merges m_merges;
};

CampaignEditor::CampaignEditor() {
    connect(&m_history, &QUndoStack::indexChanged, this, &CampaignEditor::showSteps);
    connect(&m_file, &CampaignFile::trouble, this, &CampaignEditor::trouble);
    connect(&m_file, &CampaignFile::saved, this, &CampaignEditor::showSteps);
    connect(&m_file, &CampaignFile::changed, this, &CampaignEditor::changed);
    connect(&m_file, &CampaignFile::loaded, this, [this] { begin(true); });
}

CampaignEditor::~CampaignEditor() {
    m_history.disconnect(this); // It signals as it ends.
}

void CampaignEditor::open(const QString& path) {
    if (!path.isEmpty())
        return m_file.open(path);
    m_file.begin({"My campaign"});
    begin(true);
}

void CampaignEditor::close() {
    m_file.begin({});
    begin(false);
}

void CampaignEditor::begin(bool isShown) {
    m_cards.clear();
    m_news.clear();
    m_current = count() > 0 ? 0 : -1;
    m_history.clear();
    showSteps();
    if (std::exchange(m_isShown, isShown) != isShown)
        Q_EMIT shownChanged();
}

void CampaignEditor::showSteps() {
    const QString path = m_file.targetPath();
    std::vector<StepCard> cards;
    std::vector<std::string> unread;
    for (const Campaign::Step& step : m_file.campaign().steps) {
        const std::string source = campaignLevel(path, step.level);
        if (m_cards.try_emplace(source).second)
            unread.push_back(source);
        cards.emplace_back(m_cards[source]).story = shownText(step.text);
    }
    m_steps.setRows(cards);
    Q_EMIT changed();
    if (!unread.empty())
        readCards(unread);
}

void CampaignEditor::readCards(const std::vector<std::string>& sources) {
    m_worker.post([this, sources] {
        std::map<std::string, StepCard> cards;
        for (const std::string& source : sources)
            cards[source] = stepCardFor(source);
        m_worker.report([this, cards] {
            for (const auto& [source, card] : cards)
                m_cards[source] = card;
            showSteps();
        });
    });
}

void CampaignEditor::edit(const QString& title, int step, const std::function<void(Campaign&)>& change,
                          Merges merges) {
    Campaign campaign = m_file.campaign();
    change(campaign);
    if (campaign != m_file.campaign())
        m_history.push(new Change(*this, title, {std::move(campaign), step}, merges));
    else
        Q_EMIT changed(); // A field drops what was typed beyond its limit.
}

void CampaignEditor::setName(const QString& name) {
    edit(tr("Name"), m_current, [&](Campaign& campaign) { campaign.name = nameTyped(name); }, Merges::Yes);
}

void CampaignEditor::setAuthor(const QString& author) {
    edit(
        tr("Author"), m_current, [&](Campaign& campaign) { campaign.author = nameTyped(author); },
        Merges::Yes);
}

void CampaignEditor::setEnding(const QString& ending) {
    edit(
        tr("Ending"), m_current, [&](Campaign& campaign) { campaign.ending = storyOf(ending); }, Merges::Yes);
}

void CampaignEditor::setStory(const QString& story) {
    if (m_current >= 0)
        edit(
            tr("Text"), m_current,
            [&](Campaign& campaign) { campaign.steps[m_current].text = storyOf(story); }, Merges::Yes);
}

void CampaignEditor::setCurrent(int step) {
    m_current = std::min(std::max(step, 0), count() - 1);
    Q_EMIT changed();
}

void CampaignEditor::add(const QString& source) {
    if (count() == kMaxCampaignLevels) {
        Q_EMIT trouble(tr("A campaign has at most %1 levels.").arg(kMaxCampaignLevels));
        return;
    }
    const QString entry = isBuiltInLevel(source.toStdString())
                              ? source
                              : QFileInfo(m_file.targetPath()).dir().relativeFilePath(source);
    edit(tr("Add a level"), m_current + 1, [&](Campaign& campaign) {
        campaign.steps.insert(campaign.steps.begin() + (m_current + 1), {entry.toStdString()});
    });
}

void CampaignEditor::moveTo(int step) {
    if (step < 0 || step >= count())
        return;
    edit(tr("Move a level"), step, [&](Campaign& campaign) {
        const Campaign::Step moved = campaign.steps[m_current];
        campaign.steps.erase(campaign.steps.begin() + m_current);
        campaign.steps.insert(campaign.steps.begin() + step, moved);
    });
    setCurrent(step);
}

void CampaignEditor::remove() {
    if (count() > 1)
        edit(tr("Take a level out"), std::min(m_current, count() - 2),
             [this](Campaign& campaign) { campaign.steps.erase(campaign.steps.begin() + m_current); });
}

void CampaignEditor::play() try {
    if (m_current < 0)
        return;
    const std::string source = campaignLevel(m_file.targetPath(), m_file.campaign().steps[m_current].level);
    Q_EMIT playRequested({.level = openLevel(source),
                          .keepsScores = false,
                          .step = MatchRequest::Step::of(m_file.campaign(), m_current, {}, source),
                          .exitText = tr("Editor"),
                          .origin = MatchOrigin::Playtest});
} catch (const Refusal& refusal) {
    Q_EMIT trouble(shownText(refusal.what()));
}

void CampaignEditor::playNext() {
    setCurrent(m_current + 1);
    play();
}

void CampaignEditor::makePack(const QString& output) {
    if (m_file.path().isEmpty() || isModified())
        m_file.save();
    m_file.afterAsking([this, output] {
        const auto make = [this, output, campaign = m_file.campaign(), path = m_file.path()] {
            coil::makePack(campaign, path, output);
            m_worker.report([this, output] {
                m_news = tr("Made %1. Whoever opens it in Coil can play the campaign.").arg(output);
                Q_EMIT changed();
            });
        };
        m_worker.post(make, [this](const QString& cause) { Q_EMIT trouble(cause); });
    });
}

} // namespace coil
