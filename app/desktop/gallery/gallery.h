#pragma once

#include "app/desktop/gallery/level_details.h"
#include "app/desktop/gallery/shelves.h"
#include "app/desktop/home/campaign_progress.h"
#include "app/desktop/rows_model.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace coil {

struct GalleryCard {
    Q_GADGET
    QML_VALUE_TYPE(galleryCard)
    Q_PROPERTY(QString source MEMBER source)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString origin MEMBER origin)
    Q_PROPERTY(QUrl picture READ picture)
    Q_PROPERTY(QString medal MEMBER medal)
    Q_PROPERTY(QString facts MEMBER facts)
    Q_PROPERTY(QString best MEMBER best)
    Q_PROPERTY(QString about MEMBER about)
    Q_PROPERTY(bool broken MEMBER isBroken)

public:
    QUrl picture() const;

    int entry = -1; ///< Its place in Shelves::entries.
    QString source;
    QString title;
    QString origin; ///< Its mode, and its campaign or file.
    QString facts;  ///< The same, and then its author, best result and medal.
    // The rest comes once describe() has had the level read.
    QString medal; ///< "bronze", "silver", "gold" or empty.
    QString best;
    QString about;
    bool isBroken = false;

    bool operator==(const GalleryCard&) const = default;
};

/// Every level as a picture, for Play and the Editor alike: shelves, search, medals, and actions on files.
class Gallery : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(Purpose purpose READ purpose NOTIFY purposeChanged)
    Q_PROPERTY(QAbstractItemModel* shelves READ shelves CONSTANT)
    Q_PROPERTY(int shelf READ shelf WRITE setShelf NOTIFY listed)
    Q_PROPERTY(QString title READ title NOTIFY listed)
    Q_PROPERTY(Kind kind READ kind NOTIFY listed)
    Q_PROPERTY(QString search READ search WRITE setSearch NOTIFY listed)
    Q_PROPERTY(QAbstractItemModel* cards READ cards CONSTANT)
    Q_PROPERTY(int current READ current WRITE setCurrent NOTIFY currentChanged)
    Q_PROPERTY(coil::GalleryCard card READ card NOTIFY cardChanged)
    Q_PROPERTY(bool hasFile READ hasFile NOTIFY cardChanged)
    Q_PROPERTY(bool changeable READ isChangeable NOTIFY cardChanged)

public:
    enum class Purpose { Closed, Play, Edit, AddToCampaign };
    Q_ENUM(Purpose)
    /// Of the shelf. The campaigns follow LevelCatalog::Origin.
    enum class Kind { BuiltInCampaign, UsersCampaign, Pack, UsersLevels, Levels };
    Q_ENUM(Kind)

    Gallery(LevelCatalog& catalog, CampaignProgress& progress, Scores& scores);

    Purpose purpose() const { return m_purpose; }
    /// It opens at a level, if that id or source is known.
    void open(Purpose purpose, const QString& level = {});
    Q_INVOKABLE void close();

    QAbstractItemModel* shelves() { return &m_shelfRows; }
    int shelf() const { return m_shelf; }
    void setShelf(int shelf);
    QString title() const { return shownShelf().title; }
    Kind kind() const;
    QString search() const { return m_search; }
    /// Each word must occur in a level's name, mode, campaign or file's name.
    void setSearch(const QString& words);

    QAbstractItemModel* cards() { return &m_cards; }
    /// Call it for each card that comes into view.
    Q_INVOKABLE void describe(const QString& source) { m_details.want(source); }
    /// -1 while there are no cards.
    int current() const { return m_current; }
    void setCurrent(int current);
    GalleryCard card() const { return m_current < 0 ? GalleryCard() : m_cards.rows()[m_current]; }
    bool hasFile() const;
    /// It can be renamed and trashed.
    bool isChangeable() const;

    // On the current level.
    /// Does what the gallery was opened for.
    Q_INVOKABLE void accept();
    /// Makes it the level of the home screen, without playing it.
    Q_INVOKABLE void choose();
    Q_INVOKABLE void edit();
    Q_INVOKABLE void duplicate();
    Q_INVOKABLE void rename(const QString& name);
    /// The names of the campaigns that would miss it.
    Q_INVOKABLE QString campaignsNeedingIt() const;
    Q_INVOKABLE void trash();
    Q_INVOKABLE void showInFolder() const;

    // On the shelf's campaign.
    Q_INVOKABLE void playCampaign();
    Q_INVOKABLE void editCampaign();
    Q_INVOKABLE void trashCampaign();

Q_SIGNALS:
    void purposeChanged();
    void listed();
    void currentChanged();
    void cardChanged();
    void trouble(const QString& message);
    void chosen(const QString& id, bool plays);
    void campaignChosen(const QString& path);
    void editRequested(const QString& source);
    void added(const QString& source);

private:
    const Shelf& shownShelf() const { return m_shelves.shelves[m_shelf]; }
    const LevelCatalog::Entry& currentEntry() const { return m_shelves.entries[card().entry]; }
    void listShelves();
    /// Makes the cards. The level with this id or source becomes current, or else the card in that place.
    void showCards(const QString& level, int otherwise);
    GalleryCard cardFor(int entry) const;
    void redescribe(const QString& source);
    /// Runs work on files in the background, and then lists them afresh. It returns the source to go to.
    void changeFiles(const std::function<QString()>& work);

    LevelCatalog& m_catalog;
    CampaignProgress& m_progress;
    Scores& m_scores;
    Purpose m_purpose = Purpose::Closed;
    Shelves m_shelves;
    RowsModel<Shelf> m_shelfRows;
    int m_shelf = Shelves::kAll;
    QString m_search;
    RowsModel<GalleryCard> m_cards;
    int m_current = -1;
    QString m_awaited; ///< The id or source of the level to go to once it is listed.
    QSet<QString> m_cleared;
    QHash<QString, Records> m_records;
    LevelDetails m_details;
    Worker m_worker;
};

} // namespace coil
