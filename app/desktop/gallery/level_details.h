#pragma once

#include "app/base/worker.h"
#include "core/match/terms.h"

#include <QObject>

namespace coil {

/// What only the whole of a level says, read on another thread for the levels that come into view.
class LevelDetails : public QObject {
    Q_OBJECT

public:
    struct Details {
        QString text; ///< Its description, or else its goal, or why it cannot be played.
        QString author;
        bool isPlayable = false;
        QString scoreKey; ///< For one person, with nothing changed.
        Terms terms;
    };

    /// Null until it has been read.
    const Details* find(const QString& source) const;
    /// The latest wish is served first, and old ones lapse, so that fast scrolling leaves no backlog.
    void want(const QString& source);
    void forget(const QString& source) { m_known.erase(source); }
    void forgetAll() { m_known.clear(); }

Q_SIGNALS:
    void read(const QString& source);

private:
    void readNext();

    std::map<QString, Details> m_known;
    QStringList m_wanted;
    bool m_isReading = false;
    Worker m_worker{QThread::LowPriority};
};

} // namespace coil
