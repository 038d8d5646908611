#include "tests/bench/report.h"
#include "tests/hardware/receivers/receiver.h"
#include "tests/support/led_party.h"

#include <QFile>
#include <QProcess>

using namespace coil;
using namespace coil::testing;
using bench::Report;

namespace {

constexpr int kSeconds = 8;

/// Eight who play with their views on, and eight who watch.
std::list<Phone> crowdAt(const QUrl& link) {
    std::list<Phone> phones;
    for (int count = 0; count < 2 * kMaxSeats; ++count) {
        Phone& phone = phones.emplace_back(link);
        if (!QTest::qWaitFor([&] { return phone.state.contains("secret"); }))
            qFatal("A phone could not join");
        phone.send({"layout", true, false});
        phone.send({"join", "Guest", count % kMaxSeats, 0});
        auto* turns = new QTimer(&phone);
        QObject::connect(turns, &QTimer::timeout, &phone, [&phone, step = count]() mutable {
            phone.send({"press", ++step % 4 < 2 ? "Left" : "Right"});
        });
        turns->start(300 + 7 * count);
    }
    return phones;
}

void waitInEventLoop(int milliseconds) {
    QEventLoop loop;
    QTimer::singleShot(milliseconds, &loop, &QEventLoop::quit);
    loop.exec();
}

QUrl linkPrintedBy(QProcess& program) {
    program.waitForReadyRead();
    return QString(program.readLine()).section(' ', 3, 3).remove(',').trimmed();
}

/// A press takes a seat back from its bot at the instant when it reaches the SeatInput, and so the next tick.
/// The time includes waiting for the other phones' pictures, and for the match.
void reportDelay(Report& report) {
    const LedParty party({"cube-64"}, "cube-64");
    std::list<Phone> phones = crowdAt(party.link());
    qDeleteAll(phones.front().findChildren<QTimer*>());
    phones.front().send({"start"});
    waitInEventLoop(1000);
    std::vector<double> delays;
    while (delays.size() < 500) {
        waitInEventLoop(7);
        party.match().input(0).handOver();
        QElapsedTimer timer;
        timer.start();
        phones.front().send({"press", "Left"});
        while (party.match().controlOf(0) != Control::Person)
            QCoreApplication::processEvents();
        delays.push_back(timer.nsecsElapsed() / 1e6);
    }
    std::ranges::sort(delays);
    report.atMost("16 phones: from sending a press to its seat, p99", delays[delays.size() * 99 / 100], 2,
                  "ms");
}

void reportLeds(Report& report) {
    const auto receiver = receivers::makeReceiver("ddp");
    QProcess coilctl;
    coilctl.start(COILCTL, {"led", "play", "cube-64", "--party", "127.0.0.1:0", "--rig", "cube-64", "--to",
                            receiver->url().c_str()});
    std::list<Phone> phones = crowdAt(linkPrintedBy(coilctl));
    waitInEventLoop(1000);
    for (Phone& phone : phones)
        phone.bytes = phone.pictures = 0;
    waitInEventLoop(1000 * kSeconds);
    report.atMost("led play, 16 phones: the most that one receives",
                  std::ranges::max_element(phones, {}, &Phone::bytes)->bytes / 1e3 / kSeconds, 15, "KB/s");
    Report::note("led play, 16 phones: the first one's pictures", 1.0 * phones.front().pictures / kSeconds,
                 "a second");
    QFile status(QString("/proc/%1/status").arg(coilctl.processId()));
    const QString text = status.open(QFile::ReadOnly) ? status.readAll() : QByteArray();
    report.atMost("led play, 16 phones: peak resident",
                  text.section("VmHWM:", 1).section("kB", 0, 0).toDouble() * 1024 / 1e6, 45, "MB");
    coilctl.terminate();
    coilctl.waitForFinished();
}

void reportWindow(Report& report) {
    QProcess coil;
    coil.start(COIL,
               {"--play", "cube-64", "--party", "127.0.0.1:0", "--benchmark", QString::number(kSeconds)});
    const std::list<Phone> phones = crowdAt(linkPrintedBy(coil));
    while (coil.state() != QProcess::NotRunning)
        waitInEventLoop(100);
    const QJsonObject figures = QJsonDocument::fromJson(coil.readAll()).object();
    report.atLeast("window, 16 phones: frame rate", figures["fps"].toDouble(), 60, "fps");
    report.atMost("window, 16 phones: p99 frame", figures["frame_ms_p99"].toDouble(), 16.7, "ms");
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication qt(argc, argv);
    Report report;
    reportDelay(report);
    reportLeds(report);
    reportWindow(report);
    return report.exitStatus();
}
