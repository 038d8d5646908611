#pragma once

#include "app/desktop/render/cells/search_overlay.h"
#include "app/desktop/render/drawing.h"
#include "app/game/feed.h"

#include <QColor>
#include <QElapsedTimer>
#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace coil {

/// A scene made ready for drawing, in face coordinates: the Drawing that its layers make.
/// It knows no camera, so any number of views can show it.
class Picture : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Pictures come from the models that run matches")
    Q_PROPERTY(QString theme READ theme NOTIFY opened)
    Q_PROPERTY(bool isCube READ isCube NOTIFY opened)
    Q_PROPERTY(int rim READ rim NOTIFY opened)
    Q_PROPERTY(QVector2D faceSize READ faceSize NOTIFY opened)
    Q_PROPERTY(QVector2D texelSize READ texelSize NOTIFY opened)
    Q_PROPERTY(QVector3D bannerColour READ bannerColour NOTIFY bannerChanged)
    Q_PROPERTY(bool isDark READ isDark NOTIFY lookChanged)
    Q_PROPERTY(bool hasGridBodies READ hasGridBodies NOTIFY lookChanged)
    Q_PROPERTY(bool showsSearch READ showsSearch NOTIFY showsSearchChanged)

public:
    using QObject::QObject;

    /// Brings the picture up to date, and marks the scene as drawn. The scene must live until the next call.
    /// `time` is the match's, in ticks; `elapsed` is the real time since the last call, in seconds.
    void draw(IndexedScene& scene, double time, std::span<const change::Effect> effects, float elapsed);
    /// The same for all that a feed shows now. It then forgets its effects, so read them first.
    void draw(Feed& feed, float elapsed);
    /// Replaces the LED dots of the scene that was drawn last, with one pixel for each of its cells.
    void drawLeds(std::span<const Rgb> pixels, float elapsed);
    /// The next draw() lays these searches over the scene; they must live until then. Nothing hides the
    /// overlay.
    void setSearches(std::optional<std::span<const SearchTrace>> searches);
    /// Adds tile coordinates, and each searcher's sight and state, to the overlay.
    void setShowsDetails(bool shows) { m_showsDetails = shows; }

    /// The next draw() is of another time, and carries no effect or animation over.
    void cut() { m_isCut = true; }
    /// Another match's figures, which lie beneath this one's.
    void setRacer(Sprites racer) { m_racer = std::move(racer); }

    /// An editor's signs, which lie over all else.
    void setMarkers(Sprites markers) { m_markers = std::move(markers); }
    void setReducedMotion(bool reduces) { m_reducesMotion = reduces; }
    /// Idle motion waits, as in a paused film.
    void setStill(bool still) { m_still = still; }
    /// Its frames become a film, so they may take as long as they need.
    void setFilmed(bool filmed) { m_isFilmed = filmed; }
    /// A view shows solids, and wants those of the next draw() too.
    void askForSolids();
    /// Lights on shows all of a dark scene, from the next draw().
    void setLightsOn(bool on) { m_lightsOn = on; }
    /// They too apply from the next draw().
    void setSeatColours(const SeatColours& seats) { m_frame.setSeatColours(seats); }

    /// Null until something was drawn.
    const IndexedScene* scene() const { return m_scene; }
    const Surface& surface() const { return m_surface; }
    const Frame& frame() const { return m_frame; }
    const Drawing& drawing() const { return m_drawing; }
    const CellTextures& textures() const { return m_drawing.cells; }
    const StateTexture& overlay() const { return m_overlay; }
    const Lighting& lighting() const { return m_frame.lighting(); }
    bool isDark() const { return lighting().isDark(); }
    bool hasGridBodies() const { return textures().hasBodies(); }
    bool showsCoordinates() const { return showsSearch() && m_showsDetails; }
    bool showsSearch() const { return m_searches.has_value(); }
    bool reducesMotion() const { return m_reducesMotion || m_still; }
    /// The last draw() was a cut.
    bool hasJumped() const { return m_hasJumped; }
    bool isFilmed() const { return m_isFilmed; }
    /// It was started as the last draw() began.
    const QElapsedTimer& sinceDrawing() const { return m_sinceDrawing; }
    /// The match's, in ticks.
    double time() const { return m_time; }
    /// The clock of idle motion.
    float seconds() const { return m_seconds; }
    /// Nothing while the seat has no living body.
    std::optional<Spot> headOf(int seat) const;
    /// The cells that a seat's player needs to see across, or 0 if any readable view will do.
    float spanFor(int seat) const { return seat == kNoSeat ? 0 : m_drawing.spans[seat]; }
    /// Of a seat's head, in cells a second.
    float speedOf(int seat) const;

    QString theme() const;
    bool isCube() const { return m_surface.shape() == Shape::Cube; }
    /// For shaders: 0 where there is none, 1 where it can be crossed, 2 where it kills.
    int rim() const { return isCube() ? 0 : m_surface.shape() == Shape::Torus ? 1 : 2; }
    QVector2D texelSize() const { return QVector2D(1, 1.0F / m_surface.faceCount()) / faceSize(); }
    QVector2D faceSize() const { return QVector2D(m_surface.faceWidth(), m_surface.faceHeight()); }
    QVector3D bannerColour() const { return paint(m_frame.banner().colour()).toVector3D(); }

Q_SIGNALS:
    /// It shows another match now.
    void opened();
    void bannerChanged();
    void lookChanged();
    void showsSearchChanged();
    void drawn(float elapsed);
    /// A view is still moving, and needs another draw() even if the match is at rest.
    void frameWanted();

private:
    void update(const IndexedScene& scene, double time, std::span<const change::Effect> effects,
                float elapsed);

    const IndexedScene* m_scene = nullptr;
    Surface m_surface;
    Theme m_theme = Theme::Lawn;
    double m_time = 0;
    float m_seconds = 0;
    QElapsedTimer m_sinceDrawing;
    bool m_reducesMotion = false;
    bool m_marksPeople = false;
    bool m_still = false;
    bool m_isCut = false;
    bool m_hasJumped = false;
    bool m_isFilmed = false;
    bool m_hasSolids = false;
    bool m_areSolidsWanted = false;
    bool m_lightsOn = false;
    bool m_showsDetails = false;
    std::array<const Skin*, kMaxSeats> m_skins{};

    Frame m_frame;
    Drawing m_drawing;
    std::optional<std::span<const SearchTrace>> m_searches;
    StateTexture m_overlay;
    Sprites m_racer;
    Sprites m_markers;
};

} // namespace coil
