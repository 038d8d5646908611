#include "app/desktop/editor/checks/live_checks.h"

#include "app/desktop/forms/words.h"
#include "core/modes/configure.h"
#include "core/modes/modes.h"

namespace coil {
namespace {

/// A stroke that goes on leaves the processor to the picture.
constexpr std::chrono::milliseconds kCheckDelay(120);

std::vector<Finding> liveFindingsOf(const Level& level) {
    if (level.isDrawn)
        return checkLevel(level);
    if (!findMode(level.mode)->generate)
        return {};
    return {
        {.severity = Finding::Severity::Warning,
         .cause = LiveChecks::tr("The mode makes this map for each match. Painting replaces it with yours.")
                      .toStdString()}};
}

} // namespace

LiveChecks::LiveChecks(const LevelDocument& document, CanvasModel& canvas)
    : m_document(document), m_canvas(canvas) {
    m_delay.setSingleShot(true);
    connect(&m_delay, &QTimer::timeout, this, &LiveChecks::check);
    connect(&document, &LevelDocument::changed, this, [this] {
        m_worker.callOff();
        m_delay.start(kCheckDelay);
    });
    check();
}

void LiveChecks::check() {
    m_worker.start([this, level = m_document.level()](const std::stop_token& /*stop*/, const auto& report) {
        report([this, findings = liveFindingsOf(level)] { show(findings); });
    });
}

void LiveChecks::show(const std::vector<Finding>& findings) {
    std::vector<FindingRow> rows;
    rows.reserve(findings.size());
    for (const Finding& finding : findings)
        rows.push_back({finding.severity == Finding::Severity::Error, shownSentence(finding.cause),
                        shownPlace(m_document.level().surface, finding.cell), finding.cell});
    if (rows == m_findings.rows())
        return;
    m_findings.setRows(rows);
    m_canvas.markers().findings = findings;
}

void LiveChecks::reveal(int row) {
    const Cell cell = m_findings.rows().at(row).cell;
    if (cell == kNoCell || cell >= m_document.level().surface.cellCount())
        return;
    m_canvas.reveal(cell);
    Q_EMIT revealed(cell);
}

} // namespace coil
