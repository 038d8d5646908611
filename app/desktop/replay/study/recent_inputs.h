#pragma once

#include "app/desktop/rows_model.h"
#include "core/replay/analysis/timeline.h"

namespace coil {

/// What a seat has asked for lately, as arrows.
struct RecentInputs {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(bool botSteers MEMBER botSteers)
    Q_PROPERTY(QString earlier MEMBER earlier)
    Q_PROPERTY(QString latest MEMBER latest)

public:
    int seat = 0;
    bool botSteers = false;
    QString earlier;
    QString latest; ///< Empty unless it has only just come.

    bool operator==(const RecentInputs&) const = default;
};

/// For one seat, or for kNoSeat a shorter row for each.
std::vector<RecentInputs> recentInputsAt(const Timeline& timeline, Tick tick, int onlySeat);

} // namespace coil
