#pragma once

#include "app/desktop/home/home_model.h"
#include "app/desktop/play/play_model.h"
#include "app/party/party.h"

namespace coil {

/// The window as the venue of a party. Nothing listens until invite() is called.
class PhonesModel final : public QObject, public party::Venue {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(bool invited READ isInvited NOTIFY changed)
    Q_PROPERTY(QStringList qrCode READ qrCode NOTIFY changed)
    Q_PROPERTY(QString address READ address NOTIFY changed)
    Q_PROPERTY(QString code READ code NOTIFY changed)
    Q_PROPERTY(bool locked READ isLocked WRITE setLocked NOTIFY changed)
    /// Those that phones could be invited on.
    Q_PROPERTY(QList<QString> networks MEMBER m_networks NOTIFY changed)
    Q_PROPERTY(int network MEMBER m_network NOTIFY changed)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY changed)

public:
    PhonesModel(HomeModel& home, PlayModel& play) : m_home(home), m_play(play) {}

    /// Throws Refusal.
    void listen(const party::Endpoint& endpoint);
    /// On one of the networks, of which the first is the likeliest. A failure becomes the problem.
    Q_INVOKABLE void invite(int network);
    Q_INVOKABLE void end();
    /// Null unless phones are invited.
    party::Party* party() { return m_party.get(); }

    bool isInvited() const { return m_party != nullptr; }
    QStringList qrCode() const { return m_party ? m_party->invitation().qrCode() : QStringList(); }
    QString address() const { return m_party ? m_party->invitation().address() : QString(); }
    QString code() const { return m_party ? m_party->invitation().code() : QString(); }
    bool isLocked() const { return m_party && m_party->isLocked(); }
    void setLocked(bool isLocked);

Q_SIGNALS:
    void changed();
    /// The guest who hosts wants to play the level that is chosen.
    void startRequested();
    void cupRequested();
    void levelChosen(const QString& id);

private:
    Game& game() override { return m_play.game(); }
    std::span<const Rgb> frame() override;
    void press(int phone, Gamepads::Button button) override;
    void dismiss(int phone) override;
    QStringList listLevels() override;
    void chooseLevel(int index) override;
    void startMatch() override;
    void startCup() override { Q_EMIT cupRequested(); }
    void togglePause() override;

    HomeModel& m_home;
    PlayModel& m_play;
    QStringList m_levels; ///< The ids of those that were last listed.
    QStringList m_networks;
    int m_network = 0;
    QString m_problem;
    std::unique_ptr<party::Party> m_party;
};

} // namespace coil
