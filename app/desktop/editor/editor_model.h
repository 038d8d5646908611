#pragma once

#include "app/desktop/editor/campaign/campaign_editor.h"
#include "app/desktop/editor/checks/bot_trial_model.h"
#include "app/desktop/editor/checks/live_checks.h"
#include "app/desktop/editor/files/level_files.h"
#include "app/desktop/editor/forms/piece_list.h"
#include "app/desktop/editor/forms/preview_form.h"
#include "app/desktop/editor/forms/rules_form.h"
#include "app/desktop/editor/tools/saved_stamps.h"
#include "app/desktop/editor/tools/toolbox.h"
#include "app/game/match_request.h"

namespace coil {

/// The Editor panel: one document, and the parts that show and change it.
class EditorModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(coil::LevelDocument* document READ document CONSTANT)
    Q_PROPERTY(coil::LevelFiles* files READ files CONSTANT)
    Q_PROPERTY(coil::CampaignEditor* campaign READ campaign CONSTANT)
    Q_PROPERTY(coil::CanvasModel* canvas READ canvas CONSTANT)
    Q_PROPERTY(coil::Toolbox* tools READ tools CONSTANT)
    Q_PROPERTY(coil::StampPalette* palette READ palette CONSTANT)
    Q_PROPERTY(coil::SelectionModel* selection READ selection CONSTANT)
    Q_PROPERTY(coil::FormModel* inspector READ inspector CONSTANT)
    Q_PROPERTY(coil::PieceList* pieces READ pieces CONSTANT)
    Q_PROPERTY(coil::SavedStamps* savedStamps READ savedStamps CONSTANT)
    Q_PROPERTY(coil::RulesForm* rules READ rules CONSTANT)
    Q_PROPERTY(coil::LiveChecks* checks READ checks CONSTANT)
    Q_PROPERTY(coil::BotTrialModel* bots READ bots CONSTANT)
    Q_PROPERTY(coil::PreviewForm* previewForm READ previewForm NOTIFY previewFormChanged)
    Q_PROPERTY(QStringList openSuffixes READ openSuffixes CONSTANT)

public:
    explicit EditorModel(FrameClock& clock);

    /// The New form asks it for the size of the user's LEDs.
    void setLedSurface(std::function<Surface()> surface) { m_ledSurface = std::move(surface); }

    LevelDocument* document() { return &m_document; }
    LevelFiles* files() { return &m_files; }
    CampaignEditor* campaign() { return &m_campaign; }
    CanvasModel* canvas() { return &m_canvas; }
    Toolbox* tools() { return &m_tools; }
    StampPalette* palette() { return &m_palette; }
    SelectionModel* selection() { return &m_selection; }
    Inspector* inspector() { return &m_inspector; }
    PieceList* pieces() { return &m_pieces; }
    SavedStamps* savedStamps() { return &m_savedStamps; }
    RulesForm* rules() { return &m_rules; }
    LiveChecks* checks() { return &m_checks; }
    BotTrialModel* bots() { return &m_bots; }
    /// Null unless one is being made. Meanwhile the tools must rest.
    PreviewForm* previewForm() const { return m_previewForm; }
    static QStringList openSuffixes();
    /// False for a map that must be imported first.
    static bool isPlayable(const QString& path);

    bool hasUnsavedWork() { return m_campaign.file()->hasUnsavedWork() || m_files.hasUnsavedWork(); }
    /// For quitting: goes on when the user has saved or given up both the campaign and the level.
    void finishWork(const std::function<void()>& next);

    /// A level, a campaign, a map to import, or the name of a built-in level.
    Q_INVOKABLE void open(const QString& path);
    /// Begins an unsaved level from one that has no file.
    void begin(const Level& level);
    Q_INVOKABLE void openNewLevelForm();
    Q_INVOKABLE void openResizeForm();
    Q_INVOKABLE void beginCampaign();
    Q_INVOKABLE void closeCampaign() {
        afterClosingForm([] {});
    }
    /// From the cursor, the first seat starts on the cell that was last pointed at.
    Q_INVOKABLE void play(bool fromCursor);

Q_SIGNALS:
    void previewFormChanged();
    void galleryRequested();
    void packOpened(const QString& path);
    void trouble(const QString& message);
    void playRequested(const coil::MatchRequest& request);

private:
    void openForm(std::unique_ptr<PreviewForm> previewForm);
    /// Goes on at once, unless there is an unsaved campaign to ask about.
    void afterClosingForm(const std::function<void()>& next);
    void openAsLevel(const QString& path);

    std::function<Surface()> m_ledSurface;
    LevelDocument m_document;
    LevelFiles m_files{m_document};
    CampaignEditor m_campaign;
    CanvasModel m_canvas;
    Inspector m_inspector{m_document, m_canvas};
    SelectionModel m_selection{m_document, m_canvas};
    StampPalette m_palette{m_document};
    Toolbox m_tools{m_document, m_canvas, m_inspector, m_selection, m_palette};
    PieceList m_pieces{m_document, m_canvas, m_inspector};
    SavedStamps m_savedStamps{m_document, m_selection, m_tools};
    RulesForm m_rules{m_document, [this] { openResizeForm(); }};
    LiveChecks m_checks{m_document, m_canvas};
    BotTrialModel m_bots{m_document, m_canvas};
    PreviewForm* m_previewForm = nullptr; ///< A child, so that it outlives the call that closes it.
};

} // namespace coil
