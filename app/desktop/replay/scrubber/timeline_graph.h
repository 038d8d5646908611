#pragma once

#include "app/desktop/render/seat_palette.h"
#include "app/desktop/replay/scrubber/markers_model.h"

#include <QFont>
#include <QPointer>
#include <QQuickPaintedItem>

namespace coil {

/// A stretch of a replay's time as a ruler, a lane of markers and a graph. It is painted again only
/// when that stretch changes, so whatever moves with the playhead lies over it.
class TimelineGraph : public QQuickPaintedItem {
    Q_OBJECT
    QML_ELEMENT
    Q_PROPERTY(coil::MarkersModel* markers READ markers WRITE setMarkers NOTIFY changed)
    Q_PROPERTY(QList<int> colours MEMBER m_colours NOTIFY changed)
    Q_PROPERTY(Measure measure MEMBER m_measure NOTIFY changed)
    Q_PROPERTY(int first MEMBER m_first NOTIFY changed)
    Q_PROPERTY(int last MEMBER m_last NOTIFY changed)
    Q_PROPERTY(double from READ from WRITE setFrom NOTIFY changed)
    Q_PROPERTY(double span READ span NOTIFY changed)
    Q_PROPERTY(int laneHeight MEMBER m_laneHeight NOTIFY changed)
    Q_PROPERTY(QFont font MEMBER m_font NOTIFY changed)
    Q_PROPERTY(QColor textColour MEMBER m_textColour NOTIFY changed)
    Q_PROPERTY(QColor lineColour MEMBER m_lineColour NOTIFY changed)
    Q_PROPERTY(QColor bookmarkColour MEMBER m_bookmarkColour NOTIFY changed)

public:
    enum class Measure { Score, Length, Speed };
    Q_ENUM(Measure)

    explicit TimelineGraph(QQuickItem* parent = nullptr);

    MarkersModel* markers() const { return m_markers; }
    void setMarkers(MarkersModel* markers);

    // The stretch in view, in ticks.
    double from() const;
    void setFrom(double from);
    double span() const;

    /// Above 1 it magnifies. The tick stays where it is in view.
    Q_INVOKABLE void zoom(double factor, double tick);
    Q_INVOKABLE void showAll();
    /// Turns the page if the tick is out of view.
    Q_INVOKABLE void reveal(double tick);

    void paint(QPainter* painter) override;

Q_SIGNALS:
    void changed();

private:
    double xOf(double tick) const { return (tick - from()) / span() * width(); }
    QColor colourOf(int seat) const { return SeatPalette::colourAt(m_colours.value(seat, seat)); }
    void paintRuler(QPainter& painter) const;
    void paintMarkers(QPainter& painter);
    void paintGraph(QPainter& painter) const;
    void paintScale(QPainter& painter, int most) const;
    const Series& seriesOf(const SeatHistory& history) const;
    double yOf(int value, int most) const;
    QPolygonF outlineOf(const Series& series, int most) const;
    const QImage& iconOf(const QString& glyph, const QColor& colour);

    QPointer<MarkersModel> m_markers;
    QList<int> m_colours; ///< By seat, for SeatPalette.
    Measure m_measure = Measure::Score;
    int m_first = 0;
    int m_last = 0;
    double m_from = 0;
    double m_span = std::numeric_limits<double>::max();
    int m_laneHeight = 0; ///< Of the ruler, and of the markers below it.
    QFont m_font;
    QColor m_textColour;
    QColor m_lineColour;
    QColor m_bookmarkColour;
    std::map<std::pair<QString, QRgb>, QImage> m_icons;
};

} // namespace coil
