#pragma once

#include "app/desktop/forms/form_model.h"
#include "app/desktop/led/user_rig.h"

namespace coil {

/// What concerns the whole rig: which hardware it is, where it is, and how it is driven.
class RigForm : public FormModel {
    Q_OBJECT

public:
    RigForm(UserRig& userRig, const led::Plugins& plugins);

private:
    void addLines() override;
    void describeHardware();
    void describeDestination();
    void describeLight();
    void setAddress(const QString& address);

    UserRig& m_userRig;
    std::vector<led::Traits> m_receivers;
    QString m_scheme;                    ///< Stays chosen while there is no address to go with it.
    std::optional<led::Rig> m_customRig; ///< The last rig that was no preset, to go back to.
};

} // namespace coil
