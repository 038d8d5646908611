#pragma once

#include "app/desktop/forms/form_model.h"
#include "app/desktop/led/own_rig.h"

namespace coil {

/// What concerns the whole rig: which hardware it is, where it is, and how it is driven.
class RigForm : public FormModel {
    Q_OBJECT

public:
    RigForm(OwnRig& own, const led::Plugins& plugins);

private:
    void describe() override;
    void describeHardware();
    void describeDestination();
    void describeLight();
    void setAddress(const QString& address);

    OwnRig& m_own;
    std::vector<led::Traits> m_receivers;
    QString m_scheme;                  ///< Stays chosen while there is no address to go with it.
    std::optional<led::Rig> m_bespoke; ///< The last rig that was no preset, to go back to.
};

} // namespace coil
