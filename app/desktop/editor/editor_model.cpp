#include "app/desktop/editor/editor_model.h"

#include "app/desktop/editor/forms/import_form.h"
#include "app/desktop/editor/forms/preview_forms.h"
#include "app/desktop/forms/words.h"
#include "app/formats/formats.h"
#include "app/storage/campaign.h"
#include "app/storage/level_library.h"
#include "app/storage/packs/pack.h"
#include "core/edit/generators.h"
#include "core/modes/modes.h"

#include <QFileInfo>

namespace coil {
namespace {

Level blankLevel() {
    return generateLevel(generators().front().name, modes().front().name, Surface::plane(24, 18),
                         kStandardSeed);
}

/// The heading with the longest run of floor ahead, of those that matter to a player's first moments.
Heading freestHeading(const Level& level, Cell cell) {
    constexpr int kFarEnough = 12;
    return std::ranges::max(kHeadings, {}, [&](Heading heading) {
        int run = 0;
        for (Pose pose = level.surface.step({cell, heading});
             run < kFarEnough && pose.cell != kNoCell && isWalkable(level.tiles[pose.cell]);
             pose = level.surface.step(pose))
            ++run;
        return run;
    });
}

/// The first seat's start goes to a cell, and changes places with any start that is there.
void startAt(Level& level, Cell cell) {
    if (!level.isDrawn && findMode(level.mode)->generate)
        throw Refusal(EditorModel::tr("The mode makes this map for each match, so play it from the start.")
                          .toStdString());
    if (cell == kNoCell || !isWalkable(level.tiles[cell]))
        throw Refusal(EditorModel::tr("Point at the floor where you want to start.").toStdString());
    if (const auto there = std::ranges::find(level.starts, cell, &Pose::cell); there != level.starts.end())
        return swapSeats(level, 0, static_cast<int>(there - level.starts.begin()));
    level.starts.resize(std::max<std::size_t>(level.starts.size(), 1));
    level.starts.front() = {cell, freestHeading(level, cell)};
    std::erase(level.food, cell);
}

} // namespace

EditorModel::EditorModel(FrameClock& clock) : m_document(blankLevel()), m_canvas(m_document, clock) {
    connect(&m_files, &LevelFiles::trouble, this, &EditorModel::trouble);
    connect(&m_campaign, &CampaignEditor::trouble, this, &EditorModel::trouble);
    connect(&m_checks, &LiveChecks::revealed, this, [this](Cell cell) {
        if (!m_previewForm)
            m_inspector.inspectAt(cell);
        m_canvas.markers().cursor = {cell};
    });
}

QStringList EditorModel::openSuffixes() {
    return shownLines(kImportSuffixes) << shownText(kCampaignSuffix.substr(1)) << QString(kPackSuffix).mid(1);
}

bool EditorModel::isPlayable(const QString& path) {
    const QString suffix = shownText(suffixOf(path.toStdString()));
    return suffix == "coil" || suffix == "map" || !openSuffixes().contains(suffix);
}

void EditorModel::finishWork(const std::function<void()>& next) {
    afterClosingForm([this, next] {
        m_files.afterAsking([this, next] {
            m_document.setModified(false);
            next();
        });
    });
}

void EditorModel::open(const QString& path) {
    if (isPackFile(path)) {
        Q_EMIT packOpened(path);
        return;
    }
    afterClosingForm([=, this] {
        if (!holdsCampaign(path))
            return m_files.afterAsking([=, this] { openAsLevel(path); });
        m_campaign.open(path);
    });
}

void EditorModel::openAsLevel(const QString& path) try {
    const QString suffix = shownText(suffixOf(path.toStdString()));
    if (suffix != "coil" && openSuffixes().contains(suffix))
        openForm(std::make_unique<ImportForm>(m_document, m_files, path));
    else if (QFileInfo(path).isFile())
        m_files.open(path);
    else
        m_files.begin(openLevel(path.toStdString()));
} catch (const Refusal& refusal) {
    Q_EMIT trouble(shownText(refusal.what()));
}

void EditorModel::begin(const Level& level) {
    afterClosingForm([=, this] { m_files.afterAsking([=, this] { m_files.begin(level); }); });
}

void EditorModel::openNewLevelForm() {
    afterClosingForm([this] {
        m_files.afterAsking([this] { openForm(makeNewLevelForm(m_document, m_files, m_ledSurface)); });
    });
}

void EditorModel::openResizeForm() {
    afterClosingForm([this] { openForm(makeResizeForm(m_document)); });
}

void EditorModel::beginCampaign() {
    afterClosingForm([this] { m_campaign.open({}); });
}

void EditorModel::afterClosingForm(const std::function<void()>& next) {
    m_campaign.file()->afterAsking([this, next] {
        m_campaign.close();
        openForm(nullptr);
        next();
    });
}

void EditorModel::openForm(std::unique_ptr<PreviewForm> previewForm) {
    m_tools.interruptOrDeselect();
    m_tools.leave();
    m_document.abandon();
    if (m_previewForm)
        m_previewForm->deleteLater();
    m_previewForm = previewForm.release();
    if (m_previewForm) {
        m_previewForm->setParent(this);
        connect(m_previewForm, &PreviewForm::closed, this, [this] { afterClosingForm([] {}); });
        m_previewForm->open();
    }
    Q_EMIT previewFormChanged();
}

void EditorModel::play(bool fromCursor) {
    m_tools.interrupt();
    m_document.attempt([&] {
        MatchRequest request{.level = m_document.level(),
                             .keepsScores = false,
                             .exitText = tr("Editor"),
                             .origin = MatchOrigin::Playtest};
        if (request.level.surface.shape() == Shape::Cube)
            request.view = m_canvas.isFolded() ? View::Solid : View::Flat;
        request.options.bots = seatsToTry(request.level) - 1;
        if (fromCursor)
            startAt(request.level, m_tools.lastPointed());
        Q_EMIT playRequested(request);
    });
}

} // namespace coil
