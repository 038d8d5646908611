#pragma once

#include "app/desktop/render/view/viewpoint.h"
#include "app/desktop/settings/preferences.h"
#include "app/game/live_match.h"

namespace coil {

/// How a match is looked at: flat or in 3D, as art or LEDs, whom each view follows, and the search overlay.
class ViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model has one")
    Q_PROPERTY(coil::Picture* picture READ picture CONSTANT)
    Q_PROPERTY(bool in3d READ isIn3d NOTIFY changed)
    Q_PROPERTY(QString searchCaption READ searchCaption NOTIFY changed)
    Q_PROPERTY(bool showsDetails MEMBER m_showsDetails NOTIFY changed)
    Q_PROPERTY(QList<int> seats READ seats NOTIFY seatsChanged)
    Q_PROPERTY(QSizeF arenaSize MEMBER m_arenaSize NOTIFY resized)

public:
    ViewModel(Picture& picture, Preferences& preferences);

    void open(std::optional<bool> in3d);
    /// Call it before each drawing of the picture.
    void follow(const LiveMatch& match);

    Picture* picture() { return &m_picture; }
    bool isIn3d() const { return m_in3d; }
    /// One entry for each view: the seat that it follows, or kNoSeat for a view of the whole.
    QList<int> seats() const { return m_seats; }
    /// Whose search the overlay shows; empty while it is off.
    QString searchCaption() const { return m_searchCaption; }

    Q_INVOKABLE void switchView();
    void switchSearch() { m_showsSearch = !m_showsSearch; }
    /// From all searchers at once to each in turn, and back.
    void nextSearcher();
    /// Tile coordinates, sight and state.
    void switchDetails();
    bool showsSearch() const { return m_showsSearch; }

    /// Views tell of themselves, so that direction keys can mean directions on their screens.
    Q_INVOKABLE void addView(coil::Viewpoint* viewpoint);
    /// What a seat's player looks through. Null until there is a view.
    const Camera* cameraOf(int seat) const;

Q_SIGNALS:
    void changed();
    void seatsChanged();
    void resized();

private:
    void arrange();
    void traceSearches(const Match& match);
    static QString describe(const Scene& scene, const Entity& monster);

    Picture& m_picture;
    Preferences& m_preferences;
    QSizeF m_arenaSize;
    bool m_in3d = false;
    QList<int> m_people; ///< Their seats. A bot that plays alone is followed as a person would be.
    QList<int> m_seats{kNoSeat};
    QList<QPointer<Viewpoint>> m_views;

    bool m_showsSearch = false;
    bool m_showsDetails = false;
    int m_searcher = 0; ///< Counting from 1 among those that search, or 0 for all.
    std::vector<SearchTrace> m_traces;
    QString m_searchCaption;
};

} // namespace coil
