#pragma once

#include "app/desktop/rows_model.h"
#include "app/desktop/services.h"
#include "core/match/terms.h"

#include <QUrl>

namespace coil {

struct SkinRow {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(int medals MEMBER medals)
    Q_PROPERTY(QUrl crest MEMBER crest)
    Q_PROPERTY(QUrl stud MEMBER stud)
    Q_PROPERTY(int studSpacing MEMBER studSpacing)

public:
    QString title;
    int medals = 0; ///< That unlock it.
    QUrl crest;
    QUrl stud;
    int studSpacing = 0;

    bool operator==(const SkinRow&) const = default;
};

/// The medals won on the built-in levels, the skins that they unlock, and which each seat wears. A level's
/// best score counts 1 for bronze, 2 for silver and 3 for gold, so nothing is stored beside the scores.
class SkinsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model has one")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(int medals READ medals NOTIFY changed)
    /// By seat, as indices of the rows.
    Q_PROPERTY(QList<int> worn READ worn NOTIFY changed)

public:
    explicit SkinsModel(Services& services);

    /// Counts the medals again, in the background.
    Q_INVOKABLE void refresh();
    /// Does nothing for a skin that is locked.
    Q_INVOKABLE void wear(int seat, int skin);

    QAbstractItemModel* rows() { return &m_rows; }
    int medals() const { return m_medals; }
    QList<int> worn() const;
    /// For the Roster. Empty for none.
    std::string nameWornBy(int seat) const;

    /// The last skin that this many medals unlock.
    static int lastSkinFor(int medals);
    /// Only after counted(): whether medals in this table of scores count.
    bool counts(const QString& key) const { return m_levels.contains(key); }

Q_SIGNALS:
    void changed();
    void counted();

private:
    struct CountedLevel {
        QString name;
        Terms terms;
    };
    using CountedLevels = QHash<QString, CountedLevel>; ///< By the key of its table for one person.

    static CountedLevels readLevels(const std::stop_token& stop);
    void count();

    Services& m_services;
    RowsModel<SkinRow> m_rows;
    CountedLevels m_levels;
    int m_medals = 0;
    Worker m_worker{QThread::LowPriority};
};

} // namespace coil
