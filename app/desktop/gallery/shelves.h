#pragma once

#include "app/storage/level_catalog.h"

#include <QCoreApplication>

namespace coil {

/// A part of the catalog that the gallery can show: all levels, the user's, a mode's or a campaign's.
struct Shelf {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString heading MEMBER heading)
    Q_PROPERTY(QString tally MEMBER tally)

public:
    QString title;
    QString heading; ///< Stands above the first of each kind.
    QString tally;   ///< How many levels it has, and of a campaign's, how many are cleared.

    QString key;              ///< Stays the same from one listing to the next.
    std::vector<int> entries; ///< Places in Shelves::entries.

    bool operator==(const Shelf&) const = default;
};

struct Shelves {
    Q_DECLARE_TR_FUNCTIONS(Shelves)

public:
    static constexpr int kAll = 0;
    static constexpr int kUsers = 1;

    Shelves() = default;
    Shelves(const LevelCatalog& catalog, const QSet<QString>& cleared);

    std::vector<LevelCatalog::Entry> entries;
    std::vector<Shelf> shelves;
};

} // namespace coil
