#pragma once

#include "app/desktop/rows_model.h"
#include "app/desktop/settings/settings_file.h"
#include "app/game/feed.h"
#include "core/look/lessons.h"
#include "core/look/lighting.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace coil {

struct LessonCard {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString advice MEMBER advice)
    Q_PROPERTY(QUrl picture MEMBER picture)

public:
    QString title;
    QString advice;
    QUrl picture;

    bool operator==(const LessonCard&) const = default;
};

/// Shows each Lesson when people first meet its occasion, and remembers in the settings that it has.
class LessonsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model has one")
    Q_PROPERTY(QAbstractItemModel* cards READ cards CONSTANT)

public:
    explicit LessonsModel(SettingsFile& settings) : m_settings(settings) {}

    void open(const Feed& feed);
    /// Call it for each frame. `elapsed` is in seconds. While `isBriefing`, several cards show and none goes.
    void follow(const Feed& feed, const Lighting& lighting, bool isBriefing, float elapsed);
    /// From the next match on, every card comes again.
    Q_INVOKABLE void forget();

    QAbstractItemModel* cards() { return &m_cards; }

private:
    struct Due {
        QString name;
        LessonCard card;
        float secondsShown = 0;
    };

    QStringList learnt() const;
    void add(const Lesson& lesson);
    void lookForFigures(const Scene& scene, const Lighting& lighting);

    SettingsFile& m_settings;
    std::vector<const Lesson*> m_awaited; ///< Those about figures that have not been seen yet.
    std::vector<Due> m_due;               ///< The first are on show.
    Tick m_nextLook = 0;
    bool m_wasBriefing = false; ///< Cards that were read in the briefing go with it.
    RowsModel<LessonCard> m_cards;
};

} // namespace coil
