#include "app/desktop/replay/replays_model.h"

#include "app/storage/replay_file.h"
#include "core/base/refusal.h"

#include <QDateTime>
#include <QFileInfo>
#include <QRegularExpression>

namespace coil {
namespace {

constexpr int kLongestExportName = 60;

} // namespace

ReplaysModel::ReplaysModel(Services& services, PlayModel& play)
    : m_services(services), m_play(play), m_library(folders::replays(), services.scores, services.notes) {
    connect(&m_library, &ReplayLibrary::trouble, this, &ReplaysModel::trouble);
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
    m_exporter.job()->cancel();
    m_catchingUp.cancel();
    Scrubber* last = std::exchange(m_scrubber, scrubber);
    Q_EMIT opened();
    if (last)
        last->deleteLater();
}

void ReplaysModel::takeOver() {
    m_scrubber->transport()->pause();
    const Replay& replay = m_scrubber->replay();
    m_catchingUp.start(m_play.game().takeOver(requestForReplay(), replay, m_scrubber->transport()->tick(),
                                              std::max(m_scrubber->seat(), 0)));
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
