#include "app/desktop/replay/scrubber/timeline_graph.h"

#include "app/base/clock_text.h"

#include <QPainter>
#include <QQuickWindow>
#include <QSvgRenderer>

#include <algorithm>

namespace coil {
namespace {

constexpr double kLeastSpan = kTicksPerSecond / 2.0;
/// The share of the view that lies behind the playhead after the page has turned.
constexpr double kPageOverlap = 0.1;

// Pixels.
constexpr double kLeastLabelGap = 80;
constexpr double kIconSize = 16;
constexpr double kGraphMargin = 4;

/// Ticks between the ruler's labels, and how many parts it is divided into.
struct Graduation {
    Tick step;
    int parts;
};

Graduation graduationFor(double leastStep) {
    constexpr Tick kSecond = kTicksPerSecond;
    constexpr Tick kMinute = 60 * kSecond;
    constexpr std::array<Graduation, 15> kSteps{{
        {6, 6},
        {12, 4},
        {30, 5},
        {60, 5},
        {kSecond, 4},
        {2 * kSecond, 4},
        {5 * kSecond, 5},
        {10 * kSecond, 5},
        {30 * kSecond, 6},
        {kMinute, 6},
        {2 * kMinute, 4},
        {5 * kMinute, 5},
        {10 * kMinute, 5},
        {30 * kMinute, 6},
        {60 * kMinute, 6},
    }};
    const auto* found = std::ranges::lower_bound(kSteps, leastStep, {}, &Graduation::step);
    const Graduation hour = kSteps.back();
    return found != kSteps.end()
               ? *found
               : Graduation{static_cast<Tick>(std::ceil(leastStep / hour.step)) * hour.step, hour.parts};
}

/// The least of 2, 4, 6, 8, 10, 20 and so on that is no less.
int scaleTopFor(int value) {
    qint64 step = 2;
    while (5 * step < value)
        step *= 10;
    return static_cast<int>(std::clamp<qint64>((value + step - 1) / step * step, step, INT32_MAX));
}

QColor faded(QColor colour, double opacity) {
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace

TimelineGraph::TimelineGraph(QQuickItem* parent) : QQuickPaintedItem(parent) {
    connect(this, &TimelineGraph::changed, this, [this] { update(); });
}

void TimelineGraph::setMarkers(MarkersModel* markers) {
    if (m_markers)
        m_markers->disconnect(this);
    m_markers = markers;
    if (markers)
        connect(markers, &MarkersModel::changed, this, [this] { update(); });
    showAll();
}

double TimelineGraph::from() const {
    return std::max<double>(std::min(m_from, m_last - span()), m_first);
}

void TimelineGraph::setFrom(double from) {
    m_from = from;
    Q_EMIT changed();
}

double TimelineGraph::span() const {
    return std::min<double>(m_span, std::max(m_last - m_first, 1));
}

void TimelineGraph::zoom(double factor, double tick) {
    const double share = std::clamp((tick - from()) / span(), 0.0, 1.0);
    m_span = std::max(span() / factor, kLeastSpan);
    setFrom(tick - share * span());
}

void TimelineGraph::showAll() {
    m_span = std::numeric_limits<double>::max();
    Q_EMIT changed();
}

void TimelineGraph::reveal(double tick) {
    if (tick > from() + span())
        setFrom(tick - kPageOverlap * span());
    else if (tick < from())
        setFrom(tick - (1 - kPageOverlap) * span());
}

void TimelineGraph::paint(QPainter* painter) {
    if (!m_markers || width() < 1)
        return;
    painter->setFont(m_font);
    paintRuler(*painter);
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    paintGraph(*painter);
    paintMarkers(*painter);
}

void TimelineGraph::paintRuler(QPainter& painter) const {
    const auto [step, parts] = graduationFor(kLeastLabelGap * span() / width());
    for (auto tick = static_cast<qint64>(from() / step) * step; tick <= from() + span(); tick += step) {
        const double x = std::round(xOf(static_cast<double>(tick)));
        painter.fillRect(QRectF(x, kGraphMargin, 1, height()), m_lineColour);
        for (int part = 1; part < parts; ++part)
            painter.fillRect(QRectF(std::round(xOf(tick + 1.0 * step * part / parts)),
                                    m_laneHeight - kGraphMargin, 1, kGraphMargin),
                             m_lineColour);
        const auto label = step < kTicksPerSecond ? preciseClockText : clockText;
        painter.setPen(m_textColour);
        painter.drawText(QRectF(x + kGraphMargin, 0, kLeastLabelGap, m_laneHeight - kGraphMargin),
                         Qt::AlignVCenter, label(static_cast<Tick>(tick)));
    }
    painter.fillRect(QRectF(0, m_laneHeight, width(), 1), m_lineColour);
}

/// Where markers crowd, only the first has room for its icon. Bookmarks have the ruler's lane.
void TimelineGraph::paintMarkers(QPainter& painter) {
    const std::vector<TimelineMarker>& all = m_markers->entries();
    double lastIcon = -kIconSize;
    double lastNotch = -kIconSize;
    for (auto each = std::ranges::lower_bound(all, from(), {}, &TimelineMarker::tick);
         each != all.end() && each->tick <= from() + span(); ++each) {
        const double x = std::round(xOf(each->tick));
        const QColor colour = each->seat == kNoSeat ? m_bookmarkColour : colourOf(each->seat);
        if (std::exchange(lastNotch, x) != x)
            painter.fillRect(QRectF(x, 2 * m_laneHeight - 2, 1, kGraphMargin), colour);
        if (each->isBookmark || x - lastIcon >= kIconSize) {
            lastIcon = each->isBookmark ? lastIcon : x;
            painter.drawImage(QRectF(std::clamp(x - kIconSize / 2, 0.0, std::max(width() - kIconSize, 0.0)),
                                     (each->isBookmark ? 0.5 : 1.5) * m_laneHeight - kIconSize / 2, kIconSize,
                                     kIconSize),
                              iconOf(each->glyph, colour));
        }
    }
}

/// The followed seat lies on top and is filled, and the others recede.
void TimelineGraph::paintGraph(QPainter& painter) const {
    const std::vector<SeatHistory>& seats = m_markers->timeline().seats;
    if (seats.empty())
        return;
    int most = 1;
    for (const SeatHistory& history : seats)
        most = std::max(most, scaleTopFor(seriesOf(history).peak()));
    paintScale(painter, most);
    const int followed = seats.size() == 1 ? 0 : m_markers->seat();
    for (int seat = 0; seat < std::ssize(seats); ++seat) {
        painter.setPen(QPen(faded(colourOf(seat), followed == kNoSeat ? 0.9 : 0.35), 1));
        painter.drawPolyline(outlineOf(seriesOf(seats[seat]), most));
    }
    if (followed == kNoSeat || followed >= std::ssize(seats))
        return;
    const QColor colour = colourOf(followed);
    const QPolygonF outline = outlineOf(seriesOf(seats[followed]), most);
    painter.setPen(Qt::NoPen);
    painter.setBrush(faded(colour, 0.16));
    painter.drawPolygon(QPolygonF(outline) << QPointF(width(), height()) << QPointF(0, height()));
    painter.setPen(QPen(colour, 1.5));
    painter.drawPolyline(outline);
}

void TimelineGraph::paintScale(QPainter& painter, int most) const {
    const QStringList labels{tr("Score %L1"), tr("Length %L1"), tr("%L1 cells a second")};
    const double lineHeight = QFontMetricsF(m_font).height();
    painter.setPen(m_textColour);
    for (const int value : {most, most / 2}) {
        const double y = std::round(yOf(value, most));
        painter.fillRect(QRectF(0, y, width(), 1), m_lineColour);
        if (value == most || height() - y > lineHeight + 2 * kGraphMargin)
            painter.drawText(QRectF(kGraphMargin, y, width(), lineHeight),
                             (value == most ? labels[static_cast<int>(m_measure)] : "%L1").arg(value));
    }
}

const Series& TimelineGraph::seriesOf(const SeatHistory& history) const {
    return m_measure == Measure::Score    ? history.score
           : m_measure == Measure::Length ? history.length
                                          : history.speed;
}

double TimelineGraph::yOf(int value, int most) const {
    return std::lerp(height() - kGraphMargin, 2 * m_laneHeight + kGraphMargin,
                     1.0 * std::max(value, 0) / most);
}

/// It looks up one value for each pixel, so its cost does not grow with the replay.
QPolygonF TimelineGraph::outlineOf(const Series& series, int most) const {
    QPolygonF outline;
    for (int x = 0; x <= width(); ++x) {
        const double y = yOf(series.at(static_cast<Tick>(from() + span() * x / width())), most);
        if (outline.empty())
            outline << QPointF(x, y);
        else if (outline.back().y() != y)
            outline << QPointF(x - 1, outline.back().y()) << QPointF(x, y);
    }
    return outline << QPointF(width(), outline.back().y());
}

const QImage& TimelineGraph::iconOf(const QString& glyph, const QColor& colour) {
    QImage& icon = m_icons[{glyph, colour.rgb()}];
    if (const int side = qRound(kIconSize * window()->effectiveDevicePixelRatio()); icon.width() != side) {
        icon = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        icon.fill(Qt::transparent);
        QPainter painter(&icon);
        QSvgRenderer(":/icons/" + glyph + ".svg").render(&painter);
        painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
        painter.fillRect(icon.rect(), colour);
    }
    return icon;
}

} // namespace coil
