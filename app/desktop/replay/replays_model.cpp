#include "app/desktop/replay/replays_model.h"

#include "app/desktop/replay/wording.h"
#include "app/storage/replay_file.h"
#include "app/storage/write_file.h"
#include "core/base/refusal.h"
#include "core/replay/attached_notes.h"

#include <QCryptographicHash>
#include <QDateTime>
#include <QDir>
#include <QFileInfo>
#include <QRegularExpression>

namespace coil {
namespace {

constexpr int kLongestExportName = 60;
constexpr std::size_t kMostOtherRuns = 8;

} // namespace

ReplaysModel::ReplaysModel(Services& services, PlayModel& play)
    : m_services(services),
      m_play(play),
      m_library(folders::replays(), services.scores, services.notes),
      m_exporter(services.preferences) {
    connect(&m_library, &ReplayLibrary::trouble, this, &ReplaysModel::trouble);
    connect(&m_library, &ReplayLibrary::changed, this, &ReplaysModel::otherRunsChanged);
    connect(this, &ReplaysModel::opened, this, &ReplaysModel::otherRunsChanged);
    connect(&m_exporter, &Exporter::trouble, this, &ReplaysModel::trouble);
    connect(&m_opening, &Job::failed, this, &ReplaysModel::trouble);
    connect(&m_catchingUp, &Job::failed, this, [this](const QString& cause) {
        Q_EMIT trouble(tr("This replay can be watched, but not taken over here: %1.").arg(cause));
    });
    connect(&play.game(), &Game::replaySaved, &m_library, &ReplayLibrary::refresh);
    connect(&play, &PlayModel::takeOverRequested, this, &ReplaysModel::takeOver);
}

void ReplaysModel::load(const QString& path, Replay replay) {
    auto scrubber =
        std::make_unique<Scrubber>(QFileInfo(path).absoluteFilePath(), std::move(replay), m_services);
    scrubber->transport()->play(1);
    scrubber->setParent(this);
    connect(scrubber.get(), &Scrubber::trouble, this, &ReplaysModel::trouble);
    rememberFolderOf(path);
    show(scrubber.release());
}

void ReplaysModel::open(const QString& path) {
    m_opening.start([this, path](const OnProgress& /*progress*/) {
        return [this, path, replay = openReplay(path)] { load(path, replay); };
    });
}

/// The page that shows a scrubber is destroyed a moment after it is left, and the scrubber only after that.
void ReplaysModel::show(Scrubber* scrubber) {
    m_catchingUp.cancel();
    Scrubber* last = std::exchange(m_scrubber, scrubber);
    Q_EMIT opened();
    if (last)
        last->deleteLater();
}

void ReplaysModel::takeOver() {
    m_scrubber->transport()->pause();
    const Tick tick = m_scrubber->transport()->tick();
    const int seat = std::max(m_scrubber->seat(), 0);
    ReplayFeed& feed = m_scrubber->feed();
    feed.jumpTo(tick);
    if (m_scrubber->isClip() || feed.scene().body(seat))
        return m_catchingUp.start(
            m_play.game().takeOver(requestForReplay(), m_scrubber->replay(), tick, seat));

    const Timeline& timeline = m_scrubber->markers()->timeline();
    if (const auto alive =
            seat < std::ssize(timeline.seats) ? timeline.lastAliveOf(seat, tick) : std::nullopt)
        Q_EMIT lastAliveOffered(feed.nameOf(seat), *alive, seat);
    else
        Q_EMIT trouble(tr("%1 has no snake at this moment.").arg(feed.nameOf(seat)));
}

void ReplaysModel::takeOverAt(int tick, int seat) {
    m_scrubber->transport()->seek(tick);
    m_scrubber->setProperty("seat", seat);
    takeOver();
}

void ReplaysModel::takeWayOut() {
    if (const auto start = m_scrubber->moment()->wayOutStart())
        takeOverAt(start->second, start->first);
}

void ReplaysModel::editLevel() try {
    Q_EMIT editRequested(m_scrubber->replay().setup().level);
} catch (const Refusal& refusal) {
    Q_EMIT trouble(ReplaysModel::tr("This replay's level cannot be edited: %1.").arg(refusal.what()));
}

/// The copy is named after what it holds, so that adding a replay twice makes one file.
void ReplaysModel::addToLibrary() {
    m_opening.start([this, replay = m_scrubber->replay(), notes = m_scrubber->markers()->notes(),
                     tick = m_scrubber->transport()->tick()](const OnProgress& /*progress*/) {
        const std::string bytes = withNotesAttached(replay, {});
        const QByteArray hash = QCryptographicHash::hash(QByteArrayView(bytes), QCryptographicHash::Sha1);
        const QString path =
            folders::replays() + "/added_" + hash.toHex().left(12) + QString::fromUtf8(kReplaySuffix);
        QDir().mkpath(folders::replays());
        writeFile(path.toStdString(), bytes, FileKind::Replay);
        editNotes(path, [&notes](Notes& kept) {
            kept.title = kept.title.isEmpty() ? notes.title : kept.title;
            kept.bookmarks.insert(notes.bookmarks.begin(), notes.bookmarks.end());
        });
        return [this, path, tick, copy = openReplay(path)] {
            load(path, copy);
            m_scrubber->transport()->pause();
            m_scrubber->transport()->seek(tick);
            m_library.refresh();
        };
    });
}

std::vector<const LibraryEntry*> ReplaysModel::comparableRuns() const {
    std::vector<const LibraryEntry*> runs;
    for (const LibraryEntry& entry : m_library.entries())
        if (m_scrubber && runs.size() < kMostOtherRuns && entry.summary && entry.path != m_scrubber->path() &&
            Comparison::areComparable(m_scrubber->replay().summary(), *entry.summary))
            runs.push_back(&entry);
    return runs;
}

QStringList ReplaysModel::otherRuns() const {
    QStringList titles;
    for (const LibraryEntry* run : comparableRuns())
        titles.append(run->notes.title.isEmpty() ? wording::runOf(*run->summary) : run->notes.title);
    return titles;
}

void ReplaysModel::compareWith(int otherRun) {
    if (const std::vector<const LibraryEntry*> runs = comparableRuns(); otherRun < std::ssize(runs))
        m_scrubber->comparison()->open(runs[otherRun]->path);
}

void ReplaysModel::race() {
    if (!m_scrubber->isSolo()) {
        Q_EMIT trouble(tr("Only a replay with one player can be raced."));
        return;
    }
    m_scrubber->transport()->pause();
    try {
        const Setup setup = m_scrubber->replay().setup();
        MatchRequest request = requestForReplay();
        request.level = setup.level;
        request.options.seed = setup.seed;
        request.options.parade = setup.parade;
        request.options.bots = 0;
        request.raced = m_scrubber->replay();
        m_play.start(std::move(request));
    } catch (const Refusal& refusal) {
        Q_EMIT trouble(tr("This replay can be watched, but not raced: %1.").arg(refusal.what()));
    }
}

QString ReplaysModel::exportName() const {
    static const QRegularExpression unsafe("[^\\p{L}\\p{N}]+");
    return m_scrubber->title().left(kLongestExportName).replace(unsafe, " ").trimmed() + ' ' +
           QDateTime::fromSecsSinceEpoch(m_scrubber->replay().summary().info.recordedAt)
               .toString("yyyy-MM-dd HH-mm");
}

void ReplaysModel::exportTo(const QString& path, QQuickItem* view) {
    Q_EMIT trouble({}); // A notice would be in the picture.
    rememberFolderOf(path);
    m_exporter.start(*m_scrubber, path, view);
}

MatchRequest ReplaysModel::requestForReplay() const {
    return {.options = {.bot = &m_scrubber->feed().roster().botKindOf(0)},
            .view = m_scrubber->view()->view(),
            .exitText = tr("Back to the replay")};
}

void ReplaysModel::rememberFolderOf(const QString& path) {
    if (const QString folder = QFileInfo(path).absolutePath(); folder != folders::replays())
        setProperty("lastFolder", folder);
}

} // namespace coil
