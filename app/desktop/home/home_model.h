#pragma once

#include "app/desktop/home/campaign_progress.h"
#include "app/desktop/home/daily_model.h"
#include "app/desktop/home/match_form.h"
#include "app/desktop/home/preview_match.h"
#include "app/desktop/play/score_board.h"
#include "app/desktop/render/picture.h"
#include "app/desktop/services.h"
#include "app/game/match_words.h"

#include <QUrl>

namespace coil {

struct ModeCard {
    Q_GADGET
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QUrl cover MEMBER cover)

public:
    QString title;
    QUrl cover;

    bool operator==(const ModeCard&) const = default;
};

/// The home screen: a card for each mode, and for the selected one its choices and bots playing them.
/// Levels are read and previews are prepared on another thread, one at a time, so no level can hold it up.
class HomeModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(QAbstractItemModel* cards READ cards CONSTANT)
    Q_PROPERTY(int selected READ selected WRITE select NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QString goal READ goal NOTIFY changed)
    Q_PROPERTY(coil::Picture* picture READ picture CONSTANT)
    /// False until the selected mode has a preview. The view goes meanwhile, and Qt frees its shaders.
    Q_PROPERTY(bool hasPicture READ hasPicture NOTIFY changed)
    Q_PROPERTY(bool tooLargeToPreview MEMBER m_isTooLarge NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* options READ options CONSTANT)
    Q_PROPERTY(QAbstractItemModel* twists READ twists CONSTANT)
    Q_PROPERTY(bool twisted READ isTwisted NOTIFY changed)
    Q_PROPERTY(coil::DailyModel* daily READ daily CONSTANT)
    Q_PROPERTY(QString campaign MEMBER m_campaign NOTIFY changed)
    Q_PROPERTY(QString story MEMBER m_story NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* steps READ steps CONSTANT)
    Q_PROPERTY(int stepCount READ stepCount NOTIFY changed)
    Q_PROPERTY(coil::ScoreBoard* scores READ scores CONSTANT)
    Q_PROPERTY(bool live READ isLive WRITE setLive NOTIFY liveChanged)

public:
    explicit HomeModel(Services& services);

    /// Call it each time the screen is shown. Nothing is loaded before the first time.
    Q_INVOKABLE void open();

    QAbstractItemModel* cards() { return &m_cards; }
    int selected() const { return m_selected; }
    void select(int card);
    QString title() const { return translated(modes()[m_selected].title); }
    QString goal() const { return m_goal; }
    Picture* picture() { return &m_picture; }
    bool hasPicture() const { return m_hasPicture; }
    QAbstractItemModel* options() { return &m_options; }
    QAbstractItemModel* twists() { return &m_twists; }
    bool isTwisted() const { return std::ranges::any_of(m_twists.rows(), &TwistRow::ticked); }
    DailyModel* daily() { return &m_daily; }
    /// The levels of the campaign that the chosen level belongs to.
    QAbstractItemModel* steps() { return &m_steps; }
    int stepCount() const { return m_steps.rowCount(); }
    LevelCatalog& catalog() { return m_catalog; }
    CampaignProgress& progress() { return m_progress; }
    QString chosenLevel() { return formOf(m_selected).entry().id; }
    ScoreBoard* scores() { return &m_scores; }
    /// Whether the preview plays.
    bool isLive() const { return m_live; }
    void setLive(bool live);
    /// While the window opens, no level is read, so that none can delay the first frame.
    void setWaiting(bool isWaiting);

    Q_INVOKABLE void choose(int row, int choice);
    Q_INVOKABLE void toggleTwist(int row);
    Q_INVOKABLE void chooseLevel(int choice) { choose(MatchForm::kLevelRow, choice); }
    /// Selects the card that offers a level of the catalog, and that level on it.
    void goToLevel(const QString& id);
    /// Emits playRequested() once the level has been read. The screen has shown the text that precedes it.
    Q_INVOKABLE void play() { requestPlay(Start::AtOnce); }
    /// The same from elsewhere, so that the text is yet to be shown.
    void playWithStory() { requestPlay(Start::WithStory); }
    /// Plays a campaign's file or an installed pack, from its first level that has not been cleared.
    void playCampaign(const QString& path);
    /// A level of the selected mode's campaigns was cleared.
    void markCleared(const QString& id);

Q_SIGNALS:
    void changed();
    void liveChanged();
    void galleryRequested();
    void trouble(const QString& message);
    void playRequested(const coil::MatchRequest& request);

private:
    enum class Start : std::uint8_t { No, AtOnce, WithStory };

    struct Card {
        Level level;           ///< The one that was read last. At first it has only a mode.
        QString refusal;       ///< Why that could not be read.
        bool hasLevel = false; ///< It is the chosen one.
    };

    MatchForm formOf(int card) { return {modes()[card], m_catalog, m_services.preferences.file()}; }
    /// Nothing if the level could not be read.
    std::optional<MatchRequest> requestOf(int card);
    void requestPlay(Start how);
    void resumeCampaign(const QString& path);
    void noteChoice();
    void update();
    void showChoices();
    /// Starts on what is missing, for the selected card first. Each of these three calls it when it is done.
    void prepareNext();
    void loadLevel(int index);
    void describeSelection();
    void preparePreview();
    void beat(float elapsed);

    Services& m_services;
    int m_selected = 0;
    bool m_live = false;
    bool m_isWaiting = false;
    LevelCatalog m_catalog{folders::levels()};
    QString m_goal;
    QString m_campaign;
    QString m_story;            ///< The text before the chosen level of that campaign.
    QString m_wantedCampaign;   ///< Is played once the catalog has it.
    std::vector<Card> m_states; ///< By mode.
    std::shared_ptr<PreviewMatch> m_preview;
    Picture m_picture;
    bool m_hasPicture = false;
    bool m_isPreviewed = false; ///< The preview is of the present choices, and has not ended.
    bool m_isDescribed = false; ///< The goal and scores are those of the present choices.
    bool m_isTooLarge = false;
    Start m_wanted = Start::No;
    CampaignProgress m_progress{m_services.scores, m_services.preferences.file()};
    RowsModel<ModeCard> m_cards;
    RowsModel<OptionRow> m_options;
    RowsModel<TwistRow> m_twists;
    DailyModel m_daily{m_services};
    RowsModel<CampaignStep> m_steps;
    ScoreBoard m_scores;
    Worker m_worker;
};

} // namespace coil
