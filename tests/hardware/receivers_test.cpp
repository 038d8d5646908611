// How Coil copes with the ways of real receivers.

#include "hardware/calibration/wizard.h"
#include "tests/hardware/arrival.h"
#include "tests/hardware/receivers/matrix_server.h"
#include "tests/hardware/receivers/wled.h"

#include <QTemporaryDir>

#include <fcntl.h>

#include <numeric>
#include <set>

using namespace coil;
using namespace coil::led;
using namespace std::chrono_literals;
using receivers::makeReceiver;
using receivers::MatrixServer;
using receivers::Wled;

namespace {

/// An Adalight controller at the far end of a pseudo-terminal, to which `path` leads.
class AdalightController {
public:
    explicit AdalightController(const QString& path) : m_path(path) {
        if (unlockpt(m_terminal) != 0 || !QFile::link(ptsname(m_terminal), path))
            qFatal("There is no pseudo-terminal");
    }
    AdalightController(const AdalightController&) = delete;
    ~AdalightController() {
        close(m_terminal);
        QFile::remove(m_path);
    }

    /// All that has come so far.
    const QByteArray& bytes() {
        std::array<char, 4096> buffer;
        for (ssize_t count = 0; (count = read(m_terminal, buffer.data(), buffer.size())) > 0;)
            m_bytes.append(buffer.data(), count);
        return m_bytes;
    }

private:
    QString m_path;
    int m_terminal = posix_openpt(O_RDWR | O_NOCTTY | O_NONBLOCK | O_CLOEXEC);
    QByteArray m_bytes;
};

Rig presetAtFullLight(const char* name, const std::string& destination) {
    Rig rig = plainCube(destination);
    rig.takePanelsOf(presetNamed(name).rig);
    return rig;
}

/// Six panels that are wired in different ways, side by side or as a cube's net.
std::vector<Wled::Panel> sixPanels(bool asNet) {
    std::vector<Wled::Panel> panels;
    panels.reserve(6);
    for (int index = 0; index < 6; ++index)
        panels.push_back({asNet && index > 3 ? 0 : 8 * index,
                          !asNet      ? 0
                          : index < 4 ? 8
                                      : 16 * (index - 4),
                          8, 8, index % 2 == 1, index % 3 == 1, index > 2, index != 4});
    return panels;
}

} // namespace

class ReceiversTest : public QObject {
    Q_OBJECT

    /// Once the receiver's answers have been taken in.
    std::unique_ptr<Output> connected(const Rig& rig) const {
        auto output = startOutput(m_plugins, rig);
        eventually([&] { return output->status().state != State::Connecting; });
        QCoreApplication::processEvents();
        return output;
    }

    const Plugins m_plugins{{COIL_PLUGINS}};

private Q_SLOTS:
    void aFlatWledShowsThePictureUprightWhateverThePreset() {
        const std::vector<std::vector<Wled::Panel>> layouts{{{.width = 32, .height = 8, .vertical = true}},
                                                            {{.bottom = true, .right = true}},
                                                            sixPanels(false)};
        for (const auto& panels : layouts) {
            for (const char* preset : {"cube-64", "wled-32x8", "wled-16x16"}) {
                for (const Wled::Manner& manner : {Wled::Manner{panels},
                                                   {.panels = panels, .mapsStreams = false},
                                                   {.panels = panels, .hasPin = true}}) {
                    const Wled wled(manner);
                    const auto output = connected(presetAtFullLight(preset, wled.destination()));
                    QCOMPARE(output->surface(),
                             Surface::plane(panels.back().x + panels.back().width, panels.back().height));
                    const std::vector<Rgb> picture = distinctPixels(output->surface());
                    std::vector<Rgb> alongWire;
                    alongWire.reserve(picture.size());
                    for (const int index : wled.wire())
                        alongWire.push_back(picture[index]);
                    output->show(picture);
                    QVERIFY2(eventually([&] { return wled.log().picture == bytesOf(alongWire); }), preset);
                    QCOMPARE(wled.log().faults, "");
                }
            }
        }
    }

    void aWledCubeIsCalibratedOnePanelAtATimeInElevenAnswers() {
        for (const bool asNet : {false, true}) {
            const Wled wled({sixPanels(asNet)});
            const auto output = connected(plainCube(wled.destination()));
            QCOMPARE(output->rig().isCube, asNet);
            Wizard wizard(output->rig(), output->isWiringKnown());
            output->setRig(wizard.probingRig());
            int answers = 0;
            for (; !wizard.isDone(); ++answers) {
                output->show(wizard.picture());
                QVERIFY(eventually([&] {
                    const receivers::Bytes shown = wled.log().picture;
                    std::set<int> litPanels;
                    for (int index = 0; index < std::ssize(shown); ++index)
                        if (shown[index] > 0)
                            litPanels.insert(index / (3 * 64));
                    return litPanels == std::set{wizard.question().panel};
                }));
                wizard.answer(0);
            }
            QCOMPARE(answers, 11);
            output->setRig(wizard.result());
            QCOMPARE(output->rig(), wizard.result());
            QCOMPARE(output->surface(), Surface::cube(8));
        }
    }

    void aWledThatIsOnlyAStripIsGuessedOrExplained() {
        const Wled cube({.panels = sixPanels(false), .isMatrix = false});
        QCOMPARE(connected(plainCube(cube.destination()))->surface(), Surface::cube(8));
        const Wled odd({.panels = {{.width = 30, .height = 1}}, .isMatrix = false});
        const Status status = connected(plainCube(odd.destination()))->status();
        QCOMPARE(status.state, State::Failed);
        QVERIFY(status.destinations[0].trouble.find("2D matrix") != std::string::npos);
    }

    void wallsOutliveWledsBrightnessWithinItsPowerLimit() {
        for (const int brightness : {128, 30}) {
            const Wled wled({.panels = {{}}, .brightness = brightness, .milliamps = 850});
            const auto output =
                connected({.panels = {{}}, .destination = wled.destination(), .brightness = 10});
            QCOMPARE(output->rig().budgetAmps, 0.85);
            std::vector picture(256, kWallLed);
            std::fill_n(picture.begin(), 150, Rgb{255, 255, 255});
            output->show(picture);
            QVERIFY(eventually([&] { return !wled.log().picture.empty(); }));
            QCOMPARE(std::ranges::count(wled.log().picture, 0), 0);
            QVERIFY(output->status().dimming < 1 && output->status().amps <= 0.85);
        }
    }

    void wallsOutliveTheFiveBitsOfAnFpgaAndHalfTheBrightnessOfWled() {
        for (const auto& [scheme, faintest] : {std::pair{"matrixserver", 8}, {"ddp", 2}, {"sacn", 2}}) {
            const auto receiver = makeReceiver(scheme, 8);
            Rig rig = plainCube(receiver->url(), 8);
            rig.gamma.reset();
            rig.brightness = 1;
            const auto output = connected(rig);
            output->show(std::vector(384, kWallLed));
            QVERIFY(eventually([&] { return !receiver->log().picture.empty(); }));
            QCOMPARE(receiver->log().picture, receivers::Bytes(3 * 384, faintest));
        }
    }

    void nagleDoesNotHoldBackASecondAcknowledgement() {
        const MatrixServer server({.side = 8, .acknowledgements = 2, .usesNagle = true, .renderTime = 25ms});
        const auto output = connected(plainCube(server.url(), 8));
        QVERIFY(eventually([&] {
            output->show(distinctPixels(output->surface()));
            return server.log().frameTimes.size() > 40;
        }));
        std::vector<receivers::Time> gaps = server.log().frameTimes;
        std::adjacent_difference(gaps.begin(), gaps.end(), gaps.begin());
        std::ranges::sort(gaps);
        QVERIFY(gaps[gaps.size() / 2] < 50ms); // A delayed acknowledgement would add 40 ms to each.
    }

    void aSlowFlaschenTaschenEndsDark() {
        const auto server = makeReceiver("ft", 64, 0, 10ms);
        const auto output = connected(plainCube(server->url()));
        const std::vector<Rgb> picture = distinctPixels(output->surface());
        QVERIFY(eventually([&] {
            output->show(picture);
            return server->log().firstPackets.size() > 60;
        }));
        QVERIFY(server->log().isLit);
        output->stop();
        QVERIFY(eventually([&] { return !server->log().isLit; }));
    }

    void aRestIsDarkAndSilentUntilTheNextPicture() {
        for (const char* scheme : {"matrixserver", "ddp"}) {
            const auto receiver = makeReceiver(scheme, 8);
            const auto output = connected(plainCube(receiver->url(), 8));
            const std::vector<Rgb> picture = distinctPixels(output->surface());
            QVERIFY(arrives(*output, picture, *receiver));
            output->rest();
            QVERIFY(eventually([&] { return receiver->log().picture == receivers::Bytes(3 * 384); }));
            const std::size_t frames = receiver->log().frameTimes.size();
            QTest::qWait(600); // A picture that stands still would have been repeated by now.
            QCOMPARE(receiver->log().frameTimes.size(), frames);
            QVERIFY(arrives(*output, picture, *receiver));
            QVERIFY(receiver->log().registrations <= 1);
        }
    }

    void adalightIsPacedAndOutlivesAnUnplug() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("ttyUSB0");
        std::optional<AdalightController> controller(std::in_place, path);
        Rig rig = plainCube("adalight://?device=" + path.toStdString(), 8);
        const auto output = connected(rig);
        const std::vector<Rgb> picture = distinctPixels(output->surface());
        const QByteArray frame = QByteArray("Ada\x01\x7f\x2b") +
                                 QByteArray(reinterpret_cast<const char*>(picture.data()), 3 * 384);
        const auto hasFrames = [&](int count) {
            output->show(picture);
            return controller && controller->bytes().count(frame) >= count;
        };
        const auto start = Clock::now();
        QVERIFY(eventually([&] { return hasFrames(5); }));
        QVERIFY(Clock::now() - start >= 400ms); // Each takes 100 ms at 115,200 baud.
        controller.reset();
        QVERIFY(eventually([&] { return !hasFrames(1) && output->status().state == State::Retrying; }));
        AdalightController& again = controller.emplace(path);
        QVERIFY(eventually([&] { return hasFrames(1); }));
        output->stop();
        QVERIFY(again.bytes().endsWith(QByteArray(3 * 384, 0)));
    }
};

QTEST_GUILESS_MAIN(ReceiversTest)
#include "receivers_test.moc"
