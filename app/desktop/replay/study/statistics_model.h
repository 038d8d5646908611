#pragma once

#include "app/desktop/render/cells/shading.h"
#include "app/desktop/replay/scrubber/markers_model.h"

namespace coil {

/// One line of a seat's statistics. The first of each seat has only its name.
struct SeatStatistic {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QString value MEMBER value)
    Q_PROPERTY(QString help MEMBER help)

public:
    int seat = 0;
    QString label;
    QString value;
    QString help;

    bool operator==(const SeatStatistic&) const = default;
};

/// The statistics and the heat map of the seat that the markers are filtered by, or of all.
class StatisticsModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The scrubber has one")
    Q_PROPERTY(QAbstractItemModel* rows READ rows CONSTANT)
    Q_PROPERTY(bool showsHeat MEMBER m_showsHeat NOTIFY showsHeatChanged)
    Q_PROPERTY(QQuick3DTextureData* heat READ heat CONSTANT)
    /// The visits to the most visited cell.
    Q_PROPERTY(int heatPeak MEMBER m_heatPeak NOTIFY heated)

public:
    /// The markers must outlive it.
    explicit StatisticsModel(const MarkersModel& markers);

    QAbstractItemModel* rows() { return &m_rows; }
    QQuick3DTextureData* heat() { return &m_heat; }

Q_SIGNALS:
    void showsHeatChanged();
    void heated();

private:
    bool isShown(int seat) const { return m_markers.seat() == kNoSeat || m_markers.seat() == seat; }
    void list();
    void addSeat(std::vector<SeatStatistic>& lines, int seat) const;
    void drawHeat();

    const MarkersModel& m_markers;
    RowsModel<SeatStatistic> m_rows;
    Shading m_heat;
    bool m_showsHeat = false;
    int m_heatPeak = 0;
};

} // namespace coil
