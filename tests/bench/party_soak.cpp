// A party round LEDs, on loopback, whose phones join, play, host, leave, drop out and come back at random.
// Its matches run many times as fast as real time.

#include "app/storage/level_library.h"
#include "tests/bench/report.h"
#include "tests/support/led_party.h"

#include <QDir>

#include <set>

using namespace coil;
using namespace coil::testing;
using namespace std::chrono_literals;
using bench::Report;

namespace {

constexpr int kVisitors = 14; // so that some must queue
constexpr auto kStride = 100ms;

/// Someone who keeps the page's secret from one connection to the next.
class Visitor {
public:
    Visitor(QUrl link, Random& random) : m_link(std::move(link)), m_random(random) {}

    int visits() const { return m_visits; }
    bool isGreeted() const { return m_phone && m_phone->state.contains("secret"); }
    bool isConnected() const { return m_phone && !m_phone->isCutOff(); }

    void reconnect() {
        drop();
        m_phone = std::make_unique<Phone>(m_link, m_secret);
        ++m_visits;
    }
    void leave() { m_phone->send({"leave"}); }

    void act() {
        if (!isConnected())
            return m_random.below(20) == 0 ? reconnect() : void();
        if (!isGreeted())
            return;
        switch (m_random.below(200)) {
        case 0: return leave();
        case 1: return drop();
        case 2: return reconnect();
        case 3: return m_phone->beats.stop(); // It sleeps.
        default: return m_phone->beats.isActive() ? m_phone->send(anyMessage()) : void();
        }
    }

private:
    void drop() {
        if (isGreeted())
            m_secret = m_phone->state["secret"].toString();
        m_phone.reset();
    }

    QJsonArray anyMessage() {
        constexpr std::array kButtons{"Up", "Down", "Left", "Right", "Pulse", "Back"};
        if (!m_phone->state["joined"].toBool() || m_random.below(50) == 0)
            return {"join", "Guest", m_random.below(kMaxSeats), m_random.below(kMaxTeams + 1)};
        const QVariantList others = m_phone->state["others"].toList();
        switch (m_random.below(m_phone->state["phase"] == "paused" ? 3 : 300)) {
        case 0: return {"pause"};
        case 1: return {"start"};
        case 2: return {"cup"};
        case 3:
        case 4: return {"level", m_random.below(100)};
        case 5: return {"remove", others.value(0).toMap()["phone"].toInt()};
        case 6: return {"layout", m_random.below(2) == 0, m_random.below(2) == 0};
        case 7: return {"tilt", m_random.below(3) - 1, m_random.below(3) - 1};
        default: return {"press", kButtons[m_random.below(kButtons.size())]};
        }
    }

    QUrl m_link;
    Random& m_random;
    std::unique_ptr<Phone> m_phone;
    QString m_secret;
    int m_visits = 0;
};

bool hasTwoOfAColour(const Lobby& lobby) {
    std::set<int> colours;
    return !std::ranges::all_of(lobby.entrants(), [&colours](const Entrant& entrant) {
        return colours.insert(entrant.seat.colour).second;
    });
}

int openSockets() {
    const QFileInfoList files = QDir("/proc/self/fd").entryInfoList(QDir::System | QDir::Files);
    return std::ranges::count_if(
        files, [](const QFileInfo& file) { return file.symLinkTarget().contains("socket:"); });
}

} // namespace

/// `bench_party_soak [MINUTES [SEED]]`, of game time
int main(int argc, char** argv) {
    const QCoreApplication qt(argc, argv);
    const std::chrono::minutes length(argc > 1 ? std::stoi(argv[1]) : 60);
    Random random(argc > 2 ? std::stoull(argv[2]) : 1, "party");
    LedParty party(builtInLevelNames());
    const Lobby& lobby = party.arcade.game().lobby();
    int matches = 0;
    QObject::connect(&party.arcade.game(), &Game::started, &party.clock, [&matches] { ++matches; });
    const int socketsBefore = openSockets();

    std::list<Visitor> visitors;
    while (visitors.size() < kVisitors)
        visitors.emplace_back(party.link(), random);
    int clashes = 0;
    int mostPeople = 0;
    for (auto played = 0ms; played < length; played += kStride) {
        for (Visitor& visitor : visitors)
            if (random.below(4) == 0)
                visitor.act();
        party.arcade.advance(kStride);
        QTest::qWait(1);
        clashes += hasTwoOfAColour(lobby);
        mostPeople = std::max(mostPeople, lobby.people());
    }

    int visits = 0;
    int stuck = 0;
    for (Visitor& visitor : visitors) {
        visitor.reconnect();
        stuck += !QTest::qWaitFor([&visitor] { return visitor.isGreeted(); });
        visitor.leave();
        stuck += !QTest::qWaitFor([&visitor] { return !visitor.isConnected(); });
        visits += visitor.visits();
    }
    visitors.clear();
    QTest::qWait(500);

    Report report;
    Report::note("matches", matches, "");
    Report::note("connections", visits, "");
    report.atLeast("most people in the lobby", mostPeople, kMaxSeats, "");
    report.atMost("moments with two of one colour", clashes, 0, "");
    report.atMost("phones that could not come back, or not leave", stuck, 0, "");
    report.atMost("people in the lobby after all have left", lobby.people(), 0, "");
    report.atMost("sockets left open", openSockets() - socketsBefore, 0, "");
    return report.exitStatus();
}
