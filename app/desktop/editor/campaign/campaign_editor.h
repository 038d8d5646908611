#pragma once

#include "app/desktop/editor/files/campaign_file.h"
#include "app/desktop/rows_model.h"
#include "app/game/match_request.h"

#include <QUndoStack>
#include <QUrl>

namespace coil {

struct StepCard {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QUrl picture MEMBER picture)
    Q_PROPERTY(QString story MEMBER story)
    Q_PROPERTY(QString problem MEMBER problem)

public:
    QString title;
    QUrl picture;
    QString story;
    QString problem; ///< Why its level cannot be read.

    bool operator==(const StepCard&) const = default;
};

/// A campaign as a row of levels, each with the text before it. Every change can be undone.
class CampaignEditor : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")
    Q_PROPERTY(bool shown READ isShown NOTIFY shownChanged)
    Q_PROPERTY(coil::DocumentFile* file READ file CONSTANT)
    Q_PROPERTY(bool modified READ isModified NOTIFY changed)
    Q_PROPERTY(QString name READ name WRITE setName NOTIFY changed)
    Q_PROPERTY(QString author READ author WRITE setAuthor NOTIFY changed)
    Q_PROPERTY(QString ending READ ending WRITE setEnding NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* steps READ steps CONSTANT)
    Q_PROPERTY(int count READ count NOTIFY changed)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString problem READ problem NOTIFY changed)
    Q_PROPERTY(QString story READ story WRITE setStory NOTIFY changed)
    Q_PROPERTY(QString undoText READ undoText NOTIFY changed)
    Q_PROPERTY(QString redoText READ redoText NOTIFY changed)
    Q_PROPERTY(QString news MEMBER m_news NOTIFY changed)

public:
    CampaignEditor();
    ~CampaignEditor() override;

    bool isShown() const { return m_isShown; }
    /// An empty path begins a new campaign. These two drop unsaved work without asking.
    void open(const QString& path);
    void close();
    DocumentFile* file() { return &m_file; }
    bool isModified() const { return m_file.isModified(); }

    QString name() const { return m_file.name(); }
    void setName(const QString& name);
    QString author() const { return QString::fromStdString(m_file.campaign().author); }
    void setAuthor(const QString& author);
    QString ending() const { return QString::fromStdString(m_file.campaign().ending); }
    void setEnding(const QString& ending);

    QAbstractItemModel* steps() { return &m_steps; }
    int count() const { return static_cast<int>(m_file.campaign().steps.size()); }
    /// -1 while there are no levels, as only in a new campaign.
    int current() const { return m_current; }
    void setCurrent(int step);
    /// Takes what openLevel() does, and puts it after the current level.
    void add(const QString& source);

    // Of the current level.
    QString title() const { return currentCard().title; }
    QString problem() const { return currentCard().problem; }
    QString story() const { return currentCard().story; }
    void setStory(const QString& story);
    Q_INVOKABLE void moveTo(int step);
    /// The last one stays.
    Q_INVOKABLE void remove();
    /// Plays on from there, and keeps neither scores nor progress.
    Q_INVOKABLE void play();
    void playNext();

    QString undoText() const { return m_history.undoText(); }
    QString redoText() const { return m_history.redoText(); }
    Q_INVOKABLE void undo() { m_history.undo(); }
    Q_INVOKABLE void redo() { m_history.redo(); }
    /// Saves the campaign first, since its file is what tells its packs from others.
    Q_INVOKABLE void makePack(const QString& output);

Q_SIGNALS:
    void shownChanged();
    void changed();
    /// The gallery is wanted, to add some.
    void levelsRequested();
    void trouble(const QString& message);
    void playRequested(const coil::MatchRequest& request);

private:
    class Change;

    /// Changes that follow each other in the same text, with the same `title`, are undone as one.
    enum class Merges : std::uint8_t { No, Yes };
    void edit(const QString& title, int step, const std::function<void(Campaign&)>& change,
              Merges merges = Merges::No);
    void begin(bool isShown);
    void showSteps();
    void readCards(const std::vector<std::string>& sources);
    StepCard currentCard() const { return m_current < 0 ? StepCard() : m_steps.rows()[m_current]; }

    CampaignFile m_file;
    bool m_isShown = false;
    RowsModel<StepCard> m_steps;
    std::map<std::string, StepCard> m_cards; ///< By source, and without their stories. Blank until read.
    int m_current = -1;
    QString m_news;
    QUndoStack m_history;
    Worker m_worker;
};

} // namespace coil
