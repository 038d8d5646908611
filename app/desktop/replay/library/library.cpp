#include "app/desktop/replay/library/library.h"

#include "app/base/clock_text.h"
#include "app/desktop/replay/wording.h"
#include "app/desktop/thumbnails/thumbnails.h"

#include <QFile>
#include <QLocale>

#include <algorithm>
#include <numeric>
#include <span>

namespace coil {
namespace {

/// More than fit on a screen. They are shown before the others are read.
constexpr std::size_t kFirstRead = 40;
constexpr qint64 kSecondsPerDay = 86'400;

enum Role : std::uint16_t {
    PathRole = Qt::UserRole,
    TitleRole,
    DetailsRole,
    ModeRole,
    PlayersRole,
    ScoreRole,
    LengthRole,
    DateRole,
    StarredRole,
    IsRecordRole,
    DamagedRole,
    ThumbnailRole,
};

QString sizeText(qint64 bytes) {
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

bool matches(const LibraryEntry& replay, const QStringList& words) {
    if (words.empty())
        return true;
    QStringList texts{replay.notes.title, replay.level, replay.mode, replay.players, replay.fileName()};
    if (replay.summary)
        texts.append(wording::originOf(*replay.summary));
    for (const auto& [tick, note] : replay.notes.bookmarks)
        texts.append(note);
    return std::ranges::all_of(words, [text = texts.join('\n')](const QString& word) {
        return text.contains(word, Qt::CaseInsensitive);
    });
}

QString detailsOf(const LibraryEntry& replay) {
    if (!replay.summary)
        return replay.damage.isEmpty() ? QString() : ReplayLibrary::tr("Damaged: %1").arg(replay.damage);
    const Summary& summary = *replay.summary;
    const Surface& surface = summary.surface;
    QStringList details{wording::originOf(summary)};
    if (!replay.notes.title.isEmpty())
        details.append(replay.level);
    details.append(surface.shape() == Shape::Cube
                       ? ReplayLibrary::tr("Cube of %1").arg(surface.faceWidth())
                       : ReplayLibrary::tr("%1 × %2").arg(surface.faceWidth()).arg(surface.faceHeight()));
    details.append(summary.isClip ? ReplayLibrary::tr("Clip") : wording::victoryOf(summary));
    if (!summary.complete)
        details.append(ReplayLibrary::tr("Cut off"));
    details.append(sizeText(replay.bytes));
    details.removeAll(QString());
    return details.join(" · ");
}

} // namespace

ReplayLibrary::ReplayLibrary(QString folder, Scores& scores, NotesWriter& notes)
    : m_folder(std::move(folder)), m_scores(scores), m_notes(notes) {
    connect(this, &ReplayLibrary::filterChanged, this, &ReplayLibrary::filterAndSort);
    connect(&m_cleaning, &Job::failed, this,
            [this](const QString& cause) { Q_EMIT trouble(tr("The clean-up has stopped: %1").arg(cause)); });
    connect(&m_cleaning, &Job::runningChanged, this, [this] {
        if (!m_cleaning.isRunning())
            refresh();
    });
}

int ReplayLibrary::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

QVariant ReplayLibrary::data(const QModelIndex& index, int role) const {
    const LibraryEntry& replay = m_rows[index.row()];
    switch (role) {
    case PathRole: return replay.path;
    case TitleRole: return replay.title();
    case DetailsRole: return detailsOf(replay);
    case ModeRole: return replay.mode;
    case PlayersRole: return replay.players;
    case ScoreRole: return replay.summary ? QString::number(replay.score()) : QString();
    case LengthRole: return replay.summary ? clockText(replay.ticks()) : QString();
    case DateRole: return replay.summary ? wording::dateOf(*replay.summary) : QString();
    case StarredRole: return replay.notes.isStarred;
    case IsRecordRole: return m_records && m_records->contains(replay.fileName());
    case DamagedRole: return !replay.damage.isEmpty();
    case ThumbnailRole: return replay.summary ? Thumbnails::urlOf(replay.path, replay.bytes) : QUrl();
    default: return {};
    }
}

QHash<int, QByteArray> ReplayLibrary::roleNames() const {
    return {{PathRole, "path"},         {TitleRole, "title"},     {DetailsRole, "details"},
            {ModeRole, "mode"},         {PlayersRole, "players"}, {ScoreRole, "score"},
            {LengthRole, "length"},     {DateRole, "date"},       {StarredRole, "starred"},
            {IsRecordRole, "isRecord"}, {DamagedRole, "damaged"}, {ThumbnailRole, "thumbnail"}};
}

void ReplayLibrary::setCurrentRow(int row) {
    if (!m_rows.empty())
        m_current = m_rows[std::clamp(row, 0, rowCount() - 1)].path;
    Q_EMIT currentChanged();
}

QString ReplayLibrary::size() const {
    return sizeText(std::transform_reduce(m_replays.begin(), m_replays.end(), qint64{}, std::plus(),
                                          std::mem_fn(&LibraryEntry::bytes)));
}

QString ReplayLibrary::cleanUpSize() const {
    const std::vector<const LibraryEntry*> replays = cleanUpCandidates();
    return sizeText(std::transform_reduce(replays.begin(), replays.end(), qint64{}, std::plus(),
                                          std::mem_fn(&LibraryEntry::bytes)));
}

void ReplayLibrary::refresh() {
    m_scores.recordReplays(this, [this](const std::optional<QStringList>& names) {
        m_records = names ? std::optional(QSet(names->begin(), names->end())) : std::nullopt;
        filterAndSort();
    });
    m_reading.start([this, folder = m_folder, known = m_replays](const OnProgress& /*progress*/) {
        m_notes.wait();
        std::vector<LibraryEntry> replays = listReplays(folder, known);
        for (LibraryEntry& replay : std::span(replays).first(std::min(kFirstRead, replays.size())))
            if (!replay.isRead())
                replay.read();
        return [this, replays] {
            if (!std::ranges::all_of(replays, &LibraryEntry::isRead))
                readRest(replays);
            take(replays);
        };
    });
}

void ReplayLibrary::sortBy(Column column) {
    m_descending = column == m_sortColumn ? !m_descending : column >= Column::Score;
    m_sortColumn = column;
    m_current.clear();
    Q_EMIT filterChanged();
}

void ReplayLibrary::star(const QString& path, bool starred) {
    edit(path, [starred](Notes& notes) { notes.isStarred = starred; });
}

void ReplayLibrary::rename(const QString& path, const QString& title) {
    edit(path, [title](Notes& notes) { notes.title = title.simplified().left(Notes::kLongestText); });
}

void ReplayLibrary::trash(const QString& path) {
    const auto move = [this, path] {
        m_notes.wait();
        moveToTrash(path);
        m_trashing.report([this] { refresh(); });
    };
    m_trashing.post(move, [this](const QString& cause) {
        Q_EMIT trouble(tr("The replay could not be moved to the trash: %1").arg(cause));
        refresh();
    });
    if (const int row = rowOf(path); row == currentRow())
        setCurrentRow(row + 1 < rowCount() ? row + 1 : row - 1);
    std::erase_if(m_replays, [&path](const LibraryEntry& replay) { return replay.path == path; });
    filterAndSort();
}

void ReplayLibrary::cleanUp() {
    QStringList paths;
    for (const LibraryEntry* replay : cleanUpCandidates())
        paths.append(replay->path);
    m_cleaning.start([paths](const OnProgress& progress) {
        // Another window may have starred one since the folder was listed.
        for (qsizetype done = 0; done < paths.size() && progress(1.0 * done / paths.size()); ++done)
            if (!QFile::exists(notesPathOf(paths[done])))
                moveToTrash(paths[done]);
        return Job::Finish();
    });
}

void ReplayLibrary::readRest(std::vector<LibraryEntry> replays) {
    m_reading.start([this, replays = std::move(replays)](const OnProgress& progress) mutable {
        for (LibraryEntry& replay : replays)
            if (!replay.isRead() && progress(0))
                replay.read();
        return [this, replays] { take(replays); };
    });
}

void ReplayLibrary::take(std::vector<LibraryEntry> replays) {
    m_replays = std::move(replays);
    m_isListed = true;
    filterAndSort();
}

/// Rows change in place, so that the view keeps its delegates and its position.
void ReplayLibrary::filterAndSort() {
    const QStringList words = m_search.simplified().split(' ', Qt::SkipEmptyParts);
    std::vector<const LibraryEntry*> shown;
    for (const LibraryEntry& replay : m_replays)
        if ((!m_starredOnly || replay.notes.isStarred) && matches(replay, words))
            shown.push_back(&replay);
    std::ranges::sort(shown, [this](const LibraryEntry* one, const LibraryEntry* other) {
        const std::strong_ordering order = m_descending ? compare(*other, *one) : compare(*one, *other);
        return std::is_eq(order) ? one < other : std::is_lt(order);
    });

    const int before = rowCount();
    const auto count = static_cast<int>(shown.size());
    if (count < before)
        beginRemoveRows({}, count, before - 1);
    else if (count > before)
        beginInsertRows({}, before, count - 1);
    m_rows.resize(count);
    std::ranges::transform(shown, m_rows.begin(), [](const LibraryEntry* replay) { return *replay; });
    if (count < before)
        endRemoveRows();
    else if (count > before)
        endInsertRows();
    if (count > 0)
        Q_EMIT dataChanged(index(0), index(count - 1));
    Q_EMIT changed();
    Q_EMIT currentChanged();
}

std::strong_ordering ReplayLibrary::compare(const LibraryEntry& one, const LibraryEntry& other) const {
    switch (m_sortColumn) {
    case Column::Title: return one.title().compare(other.title(), Qt::CaseInsensitive) <=> 0;
    case Column::Mode: return one.mode.compare(other.mode, Qt::CaseInsensitive) <=> 0;
    case Column::Players: return one.players.compare(other.players, Qt::CaseInsensitive) <=> 0;
    case Column::Score: return one.score() <=> other.score();
    case Column::Length: return one.ticks() <=> other.ticks();
    case Column::Date: break;
    }
    return one.date() <=> other.date();
}

void ReplayLibrary::edit(const QString& path, const std::function<void(Notes&)>& change) {
    const auto replay = std::ranges::find(m_replays, path, &LibraryEntry::path);
    if (replay == m_replays.end())
        return;
    m_notes.edit(path, change);
    change(replay->notes);
    replay->hasNotes = replay->notes != Notes{};
    filterAndSort();
    if (!isRead())
        refresh();
}

/// Nothing, while it is not known which replays hold records.
std::vector<const LibraryEntry*> ReplayLibrary::cleanUpCandidates() const {
    const qint64 limit = QDateTime::currentSecsSinceEpoch() - m_cleanUpDays * kSecondsPerDay;
    std::vector<const LibraryEntry*> replays;
    for (const LibraryEntry& replay : m_replays)
        if (m_records && replay.isRead() && !replay.hasNotes && replay.date() <= limit &&
            !m_records->contains(replay.fileName()))
            replays.push_back(&replay);
    return replays;
}

int ReplayLibrary::rowOf(const QString& path) const {
    const auto found = std::ranges::find(m_rows, path, &LibraryEntry::path);
    return found == m_rows.end() ? -1 : static_cast<int>(found - m_rows.begin());
}

} // namespace coil
