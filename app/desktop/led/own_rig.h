#pragma once

#include "hardware/output/output.h"

#include <QTimer>

namespace coil {

/// The user's rig as it is being edited. Whenever it can work, it goes to the output and into its file.
class OwnRig : public QObject {
    Q_OBJECT

public:
    OwnRig(led::Output& output, QString path);
    ~OwnRig() override;

    /// A file that cannot be read is told by trouble(), and is set aside before anything replaces it.
    void load();

    const led::Rig& rig() const { return m_rig; }
    void set(led::Rig rig);
    /// Calls `change(led::Rig&)`.
    void edit(auto change) {
        led::Rig rig = m_rig;
        change(rig);
        set(std::move(rig));
    }
    /// Why the output still has an earlier rig, such as two panels in one place. Empty as a rule.
    QString problem() const { return m_problem; }

Q_SIGNALS:
    void changed();
    void trouble(const QString& message);

private:
    void keepCalibration();
    void save();

    led::Output& m_output;
    QString m_path;
    led::Rig m_rig;
    std::vector<led::Panel> m_loadedPanels; ///< Empty once a copy of them has been kept.
    QString m_problem;
    led::Rig m_workable; ///< The last that the output took.
    bool m_isSaved = true;
    bool m_isFileUnreadable = false;
    QTimer m_saving;
};

} // namespace coil
