#pragma once

#include "app/desktop/rows_model.h"
#include "app/game/cup.h"

#include <QtQml/qqmlregistration.h>

namespace coil {

struct CupRow {
    Q_GADGET
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(int colour MEMBER colour)
    Q_PROPERTY(int team MEMBER team)
    Q_PROPERTY(int points MEMBER points)
    Q_PROPERTY(int gained MEMBER gained)

public:
    QString name;
    int colour = 0;
    int team = kNoTeam;
    int points = 0;
    int gained = 0;

    bool operator==(const CupRow&) const = default;
};

/// A cup's table, as it is shown after each match.
class CupModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model has one")
    Q_PROPERTY(bool active MEMBER m_isActive NOTIFY changed)
    Q_PROPERTY(bool over MEMBER m_isOver NOTIFY changed)
    Q_PROPERTY(QString headline MEMBER m_headline NOTIFY changed)
    Q_PROPERTY(QString nextMode MEMBER m_nextMode NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* table READ table CONSTANT)

public:
    /// Null for a match outside any cup.
    void show(const Cup* cup);
    QAbstractItemModel* table() { return &m_table; }

Q_SIGNALS:
    void changed();

private:
    bool m_isActive = false;
    bool m_isOver = false;
    QString m_headline;
    QString m_nextMode;
    RowsModel<CupRow> m_table;
};

} // namespace coil
