#include "app/desktop/editor/level_document.h"

#include "app/desktop/forms/words.h"
#include "core/base/refusal.h"
#include "core/edit/level_delta.h"

namespace coil {
namespace {

constexpr std::size_t kMostNoteLines = 6;

class UndoStep : public QUndoCommand {
public:
    UndoStep(const QString& title, Level& level, LevelDelta delta)
        : QUndoCommand(title), m_level(level), m_delta(std::move(delta)) {}

    void undo() override { m_delta.undo(m_level); }
    void redo() override { m_delta.redo(m_level); }

private:
    Level& m_level;
    LevelDelta m_delta;
};

} // namespace

LevelDocument::LevelDocument(Level level) : m_level(std::move(level)) {
    connect(&m_history, &QUndoStack::cleanChanged, this, &LevelDocument::modifiedChanged);
}

LevelDocument::~LevelDocument() {
    m_history.disconnect(this); // it reports its own end as a change
}

void LevelDocument::load(Level level) {
    m_level = std::move(level);
    m_committed.reset();
    m_history.clear();
    Q_EMIT loaded();
    emitEditFinished();
}

void LevelDocument::draft(const Edit& edit) {
    draftFrom(committed(), edit);
}

void LevelDocument::extendDraft(const Edit& edit) {
    draftFrom(m_level, edit);
}

void LevelDocument::draftFrom(Level level, const Edit& edit) {
    edit(level);
    if (!m_committed)
        m_committed = std::move(m_level);
    m_level = std::move(level);
    Q_EMIT changed();
}

void LevelDocument::commit(const QString& title) {
    if (!m_committed)
        return;
    LevelDelta delta(*m_committed, m_level);
    m_level = *std::exchange(m_committed, std::nullopt); // pushing a step does it
    if (!delta.isEmpty())
        m_history.push(new UndoStep(title, m_level, std::move(delta)));
    emitEditFinished();
}

void LevelDocument::abandon() {
    if (!m_committed)
        return;
    m_level = *std::exchange(m_committed, std::nullopt);
    emitEditFinished();
}

void LevelDocument::edit(const QString& title, const Edit& edit) {
    draft(edit);
    commit(title);
}

void LevelDocument::notify(const std::vector<std::string>& lines) {
    QStringList shown;
    for (const std::string& line : std::span(lines).first(std::min(lines.size(), kMostNoteLines)))
        shown.append(shownSentence(line));
    if (const auto more = std::ssize(lines) - shown.size(); more > 0)
        shown.append(tr("and %1 more").arg(more));
    if (!shown.isEmpty())
        Q_EMIT notified(shown.join('\n'));
}

void LevelDocument::notifyOfLoss(std::vector<std::string> lines) {
    if (!lines.empty())
        lines.insert(lines.begin(), tr("Left out:").toStdString());
    notify(lines);
}

void LevelDocument::attempt(const std::function<void()>& action) {
    try {
        action();
    } catch (const Refusal& refusal) {
        notify({refusal.what()});
    }
}

void LevelDocument::undo() {
    if (m_committed)
        return abandon();
    m_history.undo();
    Q_EMIT historyMoved();
    emitEditFinished();
}

void LevelDocument::redo() {
    abandon();
    m_history.redo();
    Q_EMIT historyMoved();
    emitEditFinished();
}

void LevelDocument::emitEditFinished() {
    Q_EMIT changed();
    Q_EMIT editFinished();
}

} // namespace coil
