#include "app/desktop/led/user_rig.h"

#include "app/desktop/forms/words.h"
#include "app/storage/rig_store.h"
#include "hardware/rig/destination.h"

#include <set>

namespace coil {
namespace {

/// A slider that is being dragged is saved once.
constexpr std::chrono::milliseconds kSaveDelay(300);

std::set<std::string> destinationsOf(const led::Rig& rig) {
    std::set<std::string> destinations(rig.inputs.begin(), rig.inputs.end());
    destinations.insert(rig.destination);
    for (const led::Panel& panel : rig.panels)
        destinations.insert(panel.destination);
    destinations.erase("");
    return destinations;
}

} // namespace

UserRig::UserRig(led::Output& output, QString path)
    : m_output(output), m_path(std::move(path)), m_rig(output.rig()), m_workable(m_rig), m_saved(m_rig) {
    m_saving.setSingleShot(true);
    connect(&m_saving, &QTimer::timeout, this, [this] { save(Panels::Edited); });
    connect(&m_watcher, &FileWatcher::touched, this, &UserRig::reload);
}

UserRig::~UserRig() {
    save(Panels::Edited);
}

void UserRig::load() {
    m_watcher.watch(m_path);
    try {
        m_saved = led::findRig(m_path).value_or(m_saved);
        set(m_saved);
    } catch (const Refusal& refusal) {
        tellUnreadable(shownText(refusal.what()));
    }
}

void UserRig::set(led::Rig rig) {
    m_rig = std::move(rig);
    m_problem.clear();
    try {
        // An output that is stopped takes any text for a destination, but a rig file does not.
        std::ranges::for_each(destinationsOf(m_rig), led::parseAddress);
        m_output.setRig(m_rig);
        m_workable = m_rig;
        m_saving.start(kSaveDelay);
    } catch (const Refusal& refusal) {
        m_problem = shownSentence(refusal.what());
    }
    Q_EMIT changed();
}

void UserRig::replace(led::Rig rig) {
    save(Panels::Edited);
    set(std::move(rig));
    save(Panels::Replaced);
}

void UserRig::saveCopy(const QString& path, const led::Rig& rig) {
    m_worker.post([path, rig] { led::saveRig(path, rig); }, std::bind_front(&UserRig::trouble, this));
}

void UserRig::save(Panels panels) {
    if (m_workable == m_saved)
        return;
    const bool changesPanels = !m_workable.hasPanelsOf(m_saved);
    const bool replacesPanels = changesPanels && panels == Panels::Replaced;
    const auto expendable = m_arePanelsEdited && !replacesPanels ? m_saved.panels : std::vector<led::Panel>();
    if (changesPanels)
        m_arePanelsEdited = !replacesPanels;

    const led::Rig before = std::exchange(m_saved, m_workable);
    const led::Rig after = m_workable;
    const auto merge = [=](const std::optional<led::Rig>& onDisk) {
        led::Rig rig = onDisk ? led::withChanges(*onDisk, before, after) : after;
        if (replacesPanels)
            rig.takePanelsOf(after);
        return rig;
    };
    const auto write = [=, this] {
        m_worker.report([this, after, saved = led::amendRig(m_path, merge, expendable)] {
            m_watcher.watch(m_path); // its folder may be new
            if (!saved.copy.isEmpty())
                Q_EMIT trouble(tr("The old rig is kept as %1.").arg(saved.copy));
            adoptFromDisk(after, saved.rig);
        });
    };
    m_worker.post(write, [=, this](const QString& cause) {
        m_saved = led::withChanges(m_saved, after, before); // so that the next save tries again
        Q_EMIT trouble(tr("The rig could not be saved: %1").arg(cause));
    });
}

void UserRig::reload() {
    const auto read = [this, expected = m_saved] {
        if (const std::optional<led::Rig> onDisk = led::findRig(m_path))
            m_worker.report([this, expected, rig = *onDisk] { adoptFromDisk(expected, rig); });
    };
    m_worker.post(read, std::bind_front(&UserRig::tellUnreadable, this));
}

void UserRig::adoptFromDisk(const led::Rig& expected, const led::Rig& onDisk) {
    m_unreadable.clear();
    const led::Rig saved = led::withChanges(onDisk, expected, m_saved);
    if (saved == m_saved)
        return;
    if (destinationsOf(saved) != destinationsOf(m_saved))
        m_output.stop(); // Only the user connects.
    m_arePanelsEdited &= saved.hasPanelsOf(m_saved);
    const led::Rig edited = led::withChanges(saved, m_saved, m_rig);
    m_workable = led::withChanges(saved, m_saved, m_workable);
    m_saved = saved;
    set(m_workable); // in case the edited one cannot work
    set(edited);
    Q_EMIT trouble(tr("Another program has changed %1. The LED panel now uses that rig.").arg(m_path));
}

void UserRig::tellUnreadable(const QString& cause) {
    if (std::exchange(m_unreadable, cause) != cause)
        Q_EMIT trouble(tr("%1. That file is not used until it is mended.").arg(cause));
}

} // namespace coil
