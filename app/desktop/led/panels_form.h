#pragma once

#include "app/desktop/forms/form_model.h"
#include "app/desktop/led/user_rig.h"

namespace coil {

/// The rig's panels, one at a time, and a way to lay out hardware that no preset has.
class PanelsForm : public FormModel {
    Q_OBJECT

public:
    explicit PanelsForm(UserRig& userRig);

private:
    struct Tiling {
        bool isCube = true;
        int width = 64;
        int height = 64;
        int across = 1;
        int down = 1;
    };

    void addLines() override;
    void describeChoice();
    void describePanel();
    void describeTiling();
    /// Makes a line's handler, which stores its value in the chosen panel.
    template <class Value>
    auto into(Value led::Panel::* member, int offset = 0);

    UserRig& m_userRig;
    int m_chosen = 0;
    Tiling m_tiling;
};

} // namespace coil
