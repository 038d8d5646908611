#pragma once

#include "app/desktop/party/phones_model.h"
#include "app/storage/built_in_words.h"

namespace coil {

struct EntrantRow {
    Q_GADGET
    Q_PROPERTY(bool vacant MEMBER vacant)
    Q_PROPERTY(QString name MEMBER name)
    Q_PROPERTY(QString device MEMBER device)
    Q_PROPERTY(int colour MEMBER colour)
    Q_PROPERTY(int team MEMBER team)
    Q_PROPERTY(int grade MEMBER grade)

public:
    bool vacant = true;
    QString name;
    QString device;
    int colour = 0;
    int team = 0;
    int grade = -1; ///< Of a bot, as an index into LobbyModel::grades().

    bool operator==(const EntrantRow&) const = default;
};

/// The join screen. It holds back a match for several people until they have taken their seats.
class LobbyModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(QString title READ title NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* seats READ seats CONSTANT)
    Q_PROPERTY(QList<QString> grades READ grades CONSTANT)
    Q_PROPERTY(QList<QString> teams READ teams CONSTANT)
    Q_PROPERTY(QStringList freeKeys READ freeKeys NOTIFY changed)
    Q_PROPERTY(bool canStart READ canStart NOTIFY changed)
    Q_PROPERTY(coil::PhonesModel* phones READ phones CONSTANT)

public:
    LobbyModel(Services& services, HomeModel& home, PlayModel& play);

    /// Passes the request on at once if it is for one person and no phones are invited, or if it follows a
    /// match of the same people.
    void precede(const MatchRequest& request);
    /// Invites phones to the level that is chosen at home.
    Q_INVOKABLE void openParty();

    bool isShown() const { return m_request.has_value(); }
    QString title() const { return m_request ? levelTitle(m_request->level) : QString(); }
    QAbstractItemModel* seats() { return &m_seats; }
    static QStringList grades();
    static QStringList teams();
    /// The labels of each set of keys that has not joined.
    QStringList freeKeys() const;
    bool canStart() const { return m_lobby.people() > 0; }
    PhonesModel* phones() { return &m_phones; }

    /// Returns whether the key is a seat's.
    Q_INVOKABLE bool pressKey(int scanCode);
    void pressPad(int pad, Gamepads::Button button);
    Q_INVOKABLE void addBot();
    Q_INVOKABLE void stepColour(int index, int step);
    Q_INVOKABLE void setTeam(int index, int team);
    Q_INVOKABLE void setGrade(int index, int grade);
    Q_INVOKABLE void remove(int index);
    Q_INVOKABLE void start();
    Q_INVOKABLE void startCup();
    Q_INVOKABLE void leave();

Q_SIGNALS:
    void changed();
    void playRequested(const coil::MatchRequest& request);

private:
    /// The first press joins. After it, left and right choose the colour, and up and down the team.
    void press(SeatDevices devices, std::optional<Heading> direction, bool leaves);
    /// A seat may have been left while one of its controls had the focus.
    bool isTaken(int index) const { return index < std::ssize(m_lobby.entrants()); }
    void editSeat(int index, const std::function<void(Roster::Seat&)>& edit);
    void startWith(MatchRequest request);
    void offerBots(const MatchRequest& request);
    void removeAbsentPads();
    void showSeats();
    QString labelOfKeys(int set) const;

    Services& m_services;
    HomeModel& m_home;
    PlayModel& m_play;
    Lobby& m_lobby;
    PhonesModel m_phones;
    std::optional<MatchRequest> m_request;
    bool m_isWanted = false;                        ///< The next request is held back, whatever it is.
    std::pair<int, const BotKind*> m_offeredBots{}; ///< While requests ask for these, the lobby's bots stay.
    RowsModel<EntrantRow> m_seats;
};

} // namespace coil
