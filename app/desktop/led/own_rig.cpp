#include "app/desktop/led/own_rig.h"

#include "app/desktop/forms/words.h"
#include "app/storage/rig_store.h"
#include "hardware/rig/destination.h"
#include "hardware/rig/presets.h"

#include <QDateTime>
#include <QDir>

namespace coil {
namespace {

/// A slider that is being dragged is saved once.
constexpr std::chrono::milliseconds kSaveDelay(300);

/// An output that is stopped takes any text for a destination, but a rig file does not.
void checkSpelling(const led::Rig& rig) {
    std::vector<std::string> destinations = rig.inputs;
    destinations.push_back(rig.destination);
    std::ranges::transform(rig.panels, std::back_inserter(destinations), &led::Panel::destination);
    for (const std::string& destination : destinations)
        if (!destination.empty())
            led::parseAddress(destination);
}

} // namespace

OwnRig::OwnRig(led::Output& output, QString path)
    : m_output(output), m_path(std::move(path)), m_rig(output.rig()), m_workable(m_rig) {
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, &OwnRig::save);
}

OwnRig::~OwnRig() {
    blockSignals(true);
    save();
}

void OwnRig::load() {
    try {
        if (QFile::exists(m_path))
            set(led::openRig(m_path));
        m_isSaved = true;
        m_loadedPanels = m_workable.panels;
    } catch (const Refusal& refusal) {
        m_isFileUnreadable = true;
        Q_EMIT trouble(tr("%1. The standard rig is used instead.").arg(shownText(refusal.what())));
    }
}

void OwnRig::set(led::Rig rig) {
    m_rig = std::move(rig);
    m_problem.clear();
    try {
        checkSpelling(m_rig);
        m_output.setRig(m_rig);
        if (std::exchange(m_workable, m_rig) != m_rig)
            m_isSaved = false;
        m_saving.start(kSaveDelay);
    } catch (const Refusal& refusal) {
        m_problem = shownSentence(refusal.what());
    }
    Q_EMIT changed();
}

/// One slip in a list of presets must not cost a calibration.
void OwnRig::keepCalibration() {
    const auto isLoaded = [this](const led::Preset& preset) { return preset.rig.panels == m_loadedPanels; };
    if (m_loadedPanels.empty() || m_loadedPanels == m_workable.panels || !QFile::exists(m_path) ||
        std::ranges::any_of(led::presets(), isLoaded))
        return;
    led::saveRig(QFileInfo(m_path).dir().filePath("previous-rig.toml"), led::openRig(m_path));
    m_loadedPanels.clear();
}

void OwnRig::save() {
    if (m_isSaved)
        return;
    try {
        if (m_isFileUnreadable && QFile::exists(m_path)) {
            const QString aside = m_path + QDateTime::currentDateTime().toString(".yyyyMMdd-hhmmss");
            if (!QFile::rename(m_path, aside))
                throw Refusal(m_path.toStdString() + ": it can be neither read nor set aside");
            Q_EMIT trouble(tr("The rig that could not be read is kept as %1.").arg(aside));
        }
        m_isFileUnreadable = false;
        keepCalibration();
        led::saveRig(m_path, m_workable);
        m_isSaved = true;
    } catch (const Refusal& refusal) {
        Q_EMIT trouble(tr("The rig could not be saved: %1").arg(shownText(refusal.what())));
    }
}

} // namespace coil
