#pragma once

#include "app/desktop/render/view/viewpoint.h"
#include "app/desktop/settings/preferences.h"
#include "app/game/live_match.h"
#include "app/game/match_request.h"
#include "core/look/director.h"

namespace coil {

/// How a match is looked at: flat, in 3D or from behind, whom each view follows, and the search overlay.
class ViewModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model has one")
    Q_PROPERTY(coil::Picture* picture READ picture CONSTANT)
    Q_PROPERTY(bool in3d READ isIn3d NOTIFY changed)
    Q_PROPERTY(bool chases READ chases NOTIFY changed)
    Q_PROPERTY(bool doughnut READ isDoughnut NOTIFY changed)
    Q_PROPERTY(bool torus READ isTorus NOTIFY changed)
    /// The present View, and the one that switchView() leads to, as numbers.
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY changed)
    Q_PROPERTY(int next READ next NOTIFY changed)
    /// The seat that the director shows, or kNoSeat while it has no say.
    Q_PROPERTY(int directedSeat READ directedSeat NOTIFY shotChanged)
    Q_PROPERTY(QString searchCaption READ searchCaption NOTIFY changed)
    Q_PROPERTY(bool showsDetails MEMBER m_showsDetails NOTIFY changed)
    Q_PROPERTY(QList<int> seats READ seats NOTIFY seatsChanged)
    Q_PROPERTY(QSizeF arenaSize MEMBER m_arenaSize NOTIFY resized)

public:
    ViewModel(Picture& picture, Preferences& preferences);

    void open(std::optional<View> wanted);
    /// Call it before each drawing of the picture.
    void follow(const LiveMatch& match);
    /// Lets the director choose whom to show. follow() does so when nobody plays.
    void direct(const Feed& feed);
    /// The director goes on from this shot.
    void setShot(Shot shot);
    /// Lays the match's searches over the next drawing, while the overlay is on. Null shows none.
    void explain(const Match* match);

    Picture* picture() { return &m_picture; }
    View view() const { return m_view; }
    bool isIn3d() const { return m_view != View::Flat; }
    bool chases() const { return m_view == View::Chase; }
    bool isDoughnut() const { return m_view == View::Doughnut; }
    int chosen() const { return static_cast<int>(m_view); }
    void choose(int number);
    int next() const;
    int directedSeat() const { return m_shot.seat; }
    /// One entry for each view: the seat that it follows, or kNoSeat for a view of the whole.
    QList<int> seats() const { return m_seats; }
    /// Whose search the overlay shows; empty while it is off.
    QString searchCaption() const { return m_searchCaption; }

    Q_INVOKABLE void switchView() { choose(next()); }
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
    void shotChanged();
    void resized();

private:
    bool isTorus() const { return m_picture.surface().shape() == Shape::Torus; }
    /// Girls and serpents, which need a closer view than snakes do.
    bool hasFigures() const;
    View preferredView() const;
    void arrange();
    void traceSearches(const Match& match);
    static QString describe(const Scene& scene, const Entity& monster);

    Picture& m_picture;
    Preferences& m_preferences;
    QSizeF m_arenaSize;
    View m_view = View::Flat;
    bool m_prefersChase; ///< As the settings last said.
    Shot m_shot;
    QList<int> m_people; ///< Their seats, or else the main seat.
    QList<int> m_seats{kNoSeat};
    QList<QPointer<Viewpoint>> m_views;

    bool m_showsSearch = false;
    bool m_showsDetails = false;
    int m_searcher = 0; ///< Counting from 1 among those that search, or 0 for all.
    std::vector<SearchTrace> m_traces;
    QString m_searchCaption;
};

} // namespace coil
