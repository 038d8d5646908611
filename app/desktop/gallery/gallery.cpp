#include "app/desktop/gallery/gallery.h"

#include "app/desktop/gallery/level_file_actions.h"
#include "app/desktop/thumbnails/thumbnails.h"
#include "app/game/game_speed.h"
#include "app/game/match_words.h"
#include "app/storage/level_library.h"
#include "app/storage/write_file.h"
#include "core/match/medals.h"

#include <QDesktopServices>
#include <QFileInfo>

namespace coil {

QUrl GalleryCard::picture() const {
    return Thumbnails::urlOfLevel(source.toStdString());
}

Gallery::Gallery(LevelCatalog& catalog, CampaignProgress& progress, Scores& scores)
    : m_catalog(catalog), m_progress(progress), m_scores(scores) {
    connect(&catalog, &LevelCatalog::refreshed, this, &Gallery::listShelves);
    connect(&progress, &CampaignProgress::refreshed, this, &Gallery::listShelves);
    connect(&m_details, &LevelDetails::read, this, &Gallery::redescribe);
}

void Gallery::open(Purpose purpose, const QString& level) {
    m_purpose = purpose;
    m_shelf = Shelves::kAll;
    m_search.clear();
    m_awaited = level;
    m_details.forgetAll();
    m_progress.refresh();
    m_scores.allRecords(this, [this](const QHash<QString, Records>& records) {
        m_records = records;
        redescribe({});
    });
    m_catalog.refresh();
    listShelves();
    Q_EMIT purposeChanged();
}

void Gallery::close() {
    if (std::exchange(m_purpose, Purpose::Closed) != Purpose::Closed)
        Q_EMIT purposeChanged();
}

void Gallery::listShelves() {
    if (m_purpose == Purpose::Closed)
        return;
    const QString key = m_shelves.shelves.empty() ? QString() : shownShelf().key;
    const QString level = m_awaited.isEmpty() && m_current >= 0 ? currentEntry().id : m_awaited;
    if (m_catalog.isCurrent())
        m_awaited.clear();
    m_cleared = {m_progress.cleared().begin(), m_progress.cleared().end()};
    m_shelves = Shelves(m_catalog, m_cleared);
    const auto same = std::ranges::find(m_shelves.shelves, key, &Shelf::key);
    m_shelf =
        same == m_shelves.shelves.end() ? Shelves::kAll : static_cast<int>(same - m_shelves.shelves.begin());
    m_shelfRows.setRows(m_shelves.shelves);
    showCards(level, m_current);
}

void Gallery::setShelf(int shelf) {
    if (shelf == m_shelf || shelf < 0 || shelf >= std::ssize(m_shelves.shelves))
        return;
    m_shelf = shelf;
    showCards({}, 0);
}

Gallery::Kind Gallery::kind() const {
    const Shelf& shown = shownShelf();
    if (const LevelCatalog::Entry* first =
            shown.entries.empty() ? nullptr : &m_shelves.entries[shown.entries.front()];
        first && first->campaign && first->campaign->path == shown.key)
        return static_cast<Kind>(first->origin);
    return m_shelf == Shelves::kUsers ? Kind::UsersLevels : Kind::Levels;
}

void Gallery::setSearch(const QString& words) {
    m_search = words;
    showCards({}, 0);
}

void Gallery::showCards(const QString& level, int otherwise) {
    const QStringList words = m_search.simplified().split(' ', Qt::SkipEmptyParts);
    QHash<QString, QString> campaignsBySource;
    for (const LevelCatalog::Entry& entry : m_shelves.entries)
        if (entry.campaign)
            campaignsBySource[QString::fromStdString(entry.source)] += ' ' + entry.campaign->title();
    std::vector<GalleryCard> shown;
    int wanted = otherwise;
    for (const int entry : shownShelf().entries) {
        GalleryCard made = cardFor(entry);
        const QString text = made.title + ' ' + made.origin + ' ' +
                             made.source.section('/', -1).section('.', 0, 0) +
                             campaignsBySource.value(made.source);
        if (!std::ranges::all_of(
                words, [&text](const QString& word) { return text.contains(word, Qt::CaseInsensitive); }))
            continue;
        if (level == made.source || level == m_shelves.entries[entry].id)
            wanted = static_cast<int>(shown.size());
        shown.push_back(std::move(made));
    }
    m_current = -1;
    m_cards.setRows(shown);
    Q_EMIT listed();
    setCurrent(wanted);
}

GalleryCard Gallery::cardFor(int entry) const {
    const LevelCatalog::Entry& level = m_shelves.entries[entry];
    GalleryCard made{.entry = entry,
                     .source = QString::fromStdString(level.source),
                     .title = level.title(),
                     .origin = translated(level.mode->title)};
    if (level.campaign)
        made.origin += " · " + level.campaign->title() + ' ' + QString::number(level.step);
    else if (level.origin == LevelCatalog::Origin::User)
        made.origin += " · " + level.id;
    made.facts = made.origin;

    const LevelDetails::Details* details = m_details.find(made.source);
    if (!details)
        return made;
    made.about = details->text;
    made.isBroken = !details->isPlayable;
    const std::optional<int> points = bestAtAnySpeed(details->scoreKey, m_records);
    for (const int speed : kGameSpeeds) // The fastest that has a score is shown.
        if (const auto best = m_records.value(keyAtSpeed(details->scoreKey, speed)).people;
            best && made.best.isEmpty())
            made.best = withSpeed(scoreText(*best), speed);
    if (!details->author.isEmpty())
        made.facts += " · " + tr("By %1").arg(details->author);
    if (points)
        made.facts += " · " + tr("Best: %1").arg(made.best);
    const bool isCleared = m_cleared.contains(level.id);
    const Medal medal =
        std::max(medalOfBest(details->terms, points, isCleared), isCleared ? Medal::Bronze : Medal::None);
    if (medal != Medal::None) {
        made.medal = kMedalNames[static_cast<int>(medal)];
        made.facts += " · " + medalName(medal);
    }
    return made;
}

/// An empty source stands for all.
void Gallery::redescribe(const QString& source) {
    for (int row = 0; row < m_cards.rowCount(); ++row) {
        if (const GalleryCard& old = m_cards.rows()[row]; source.isEmpty() || old.source == source) {
            m_cards.setRow(row, cardFor(old.entry));
            if (row == m_current)
                Q_EMIT cardChanged();
        }
    }
}

void Gallery::setCurrent(int current) {
    m_current = std::min(std::max(current, 0), m_cards.rowCount() - 1);
    if (m_current >= 0)
        describe(card().source);
    Q_EMIT currentChanged();
    Q_EMIT cardChanged();
}

bool Gallery::hasFile() const {
    return m_current >= 0 && !isBuiltInLevel(currentEntry().source);
}

bool Gallery::isChangeable() const {
    return m_current >= 0 && isOwnFile(currentEntry().source);
}

void Gallery::accept() {
    if (m_current < 0)
        return;
    if (m_purpose == Purpose::Play)
        Q_EMIT chosen(currentEntry().id, true);
    else if (m_purpose == Purpose::AddToCampaign)
        Q_EMIT added(card().source);
    else
        edit();
}

void Gallery::choose() {
    if (m_current >= 0)
        Q_EMIT chosen(currentEntry().id, false);
}

void Gallery::edit() {
    if (m_current >= 0)
        Q_EMIT editRequested(card().source);
}

void Gallery::duplicate() {
    if (m_current < 0)
        return;
    changeFiles([source = currentEntry().source, name = QString(currentEntry().name + " copy")] {
        return duplicateLevel(source, name);
    });
    m_search.clear();
    if (kind() != Kind::Levels)
        m_shelf = Shelves::kUsers;
    showCards(card().source, 0);
}

void Gallery::rename(const QString& name) {
    if (isChangeable())
        changeFiles([path = card().source, name] {
            renameLevel(path, name);
            return path;
        });
}

QString Gallery::campaignsNeedingIt() const {
    QStringList names;
    for (const LevelCatalog::Entry& entry : m_shelves.entries)
        if (m_current >= 0 && entry.campaign && entry.source == currentEntry().source)
            names.append(entry.campaign->title());
    names.removeDuplicates();
    return names.join(", ");
}

void Gallery::trash() {
    if (isChangeable())
        changeFiles([path = card().source] {
            trashFile(path);
            return QString();
        });
}

void Gallery::showInFolder() const {
    if (hasFile())
        QDesktopServices::openUrl(QUrl::fromLocalFile(QFileInfo(fileOfLevel(currentEntry().source)).path()));
}

void Gallery::playCampaign() {
    Q_EMIT campaignChosen(shownShelf().key);
}

void Gallery::editCampaign() {
    if (kind() == Kind::UsersCampaign)
        Q_EMIT editRequested(shownShelf().key);
}

void Gallery::trashCampaign() {
    if (kind() != Kind::UsersCampaign && kind() != Kind::Pack)
        return;
    m_catalog.exclude(shownShelf().key);
    changeFiles([path = shownShelf().key] {
        trashFile(path);
        return QString();
    });
}

void Gallery::changeFiles(const std::function<QString()>& work) {
    const auto run = [this, work] {
        m_worker.report([this, source = work()] {
            m_awaited = source;
            m_details.forget(source);
            m_catalog.refresh();
        });
    };
    m_worker.post(run, [this](const QString& cause) { Q_EMIT trouble(cause); });
}

} // namespace coil
