#include "app/desktop/led/calibration.h"

#include "app/desktop/forms/words.h"
#include "hardware/calibration/patterns.h"
#include "hardware/rig/power.h"

#include <QBuffer>
#include <QPainter>

namespace coil {
namespace {

constexpr int kSketchPixels = 192;
constexpr double kDotRadius = 0.4; // of the distance between LEDs
const QColor kUnlit(40, 46, 66);
constexpr std::array<double, led::Wizard::kSketchSide> kSupplyAmps{0.5, 1, 2, 3, 5, 10, 20, 40};

QColor colourOf(Rgb led) {
    return led == Rgb{} ? kUnlit : QColor(led.red, led.green, led.blue);
}

void drawLeds(QPainter& painter, std::span<const Rgb> leds) {
    constexpr int kSide = led::Wizard::kSketchSide;
    painter.setWindow(0, 0, kSide, kSide);
    for (int index = 0; index < std::ssize(leds); ++index) {
        const auto [row, column] = std::div(index, kSide);
        painter.setBrush(colourOf(leds[index]));
        painter.drawEllipse(QPointF(column + 0.5, row + 0.5), kDotRadius, kDotRadius);
    }
}

/// A panel's place on the net of a cube, or on a matrix.
void drawPlace(QPainter& painter, const Surface& surface, const led::Panel& panel) {
    const int side = std::max(surface.mapWidth(), surface.mapHeight());
    const double gap = side / 100.0;
    painter.setWindow((surface.mapWidth() - side) / 2, (surface.mapHeight() - side) / 2, side, side);
    const auto fill = [&](FaceCell corner, int width, int height, const QColor& colour) {
        const MapPoint at = surface.mapPoint(surface.cellAt(corner));
        painter.setBrush(colour);
        painter.drawRoundedRect(QRectF(at.x, at.y, width, height).adjusted(gap, gap, -gap, -gap), 2 * gap,
                                2 * gap);
    };
    for (int face = 0; face < surface.faceCount(); ++face)
        fill({face, 0, 0}, surface.faceWidth(), surface.faceHeight(), kUnlit);
    if (panel.face != led::kNoFace && panel.x < surface.faceWidth() && panel.y < surface.faceHeight())
        fill({panel.face, panel.x, panel.y}, panel.widthOnFace(), panel.heightOnFace(), Qt::white);
}

QUrl sketchBy(const std::function<void(QPainter&)>& draw) {
    QImage image(kSketchPixels, kSketchPixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    draw(painter);
    QBuffer png;
    image.save(&png, "PNG");
    return {"data:image/png;base64," + png.data().toBase64()};
}

QUrl sketchOf(const led::Wizard::Choice& choice, const Surface& surface) {
    return sketchBy([&](QPainter& painter) {
        choice.sketch.empty() ? drawPlace(painter, surface, choice.panel) : drawLeds(painter, choice.sketch);
    });
}

/// A stronger supply has more rows of LEDs lit.
QUrl sketchOfSupply(int litRows) {
    constexpr std::size_t kSide = led::Wizard::kSketchSide;
    std::vector<Rgb> leds(kSide * kSide);
    std::fill_n(leds.rbegin(), litRows * kSide, Rgb{255, 255, 255});
    return sketchBy([&leds](QPainter& painter) { drawLeds(painter, leds); });
}

} // namespace

Calibration::Calibration(led::Output& output, UserRig& userRig, LedSource& source)
    : m_output(output), m_userRig(userRig), m_source(source) {
    const auto checkPanels = [this] {
        if (!m_wizard || (m_output.rig().panels == m_wizard->probingRig().panels &&
                          m_output.isWiringKnown() == m_wizard->knowsWiring()))
            return;
        try {
            if (!m_wizard->canGoBack()) // The receiver has only just answered.
                return start();
        } catch (const Refusal& refusal) {
            Q_EMIT trouble(shownSentence(refusal.what()));
        }
        cancel();
        Q_EMIT trouble(tr("The receiver has told other panels. Please start the calibration again."));
    };
    connect(&output, &led::Output::rigChanged, this, checkPanels, Qt::QueuedConnection);
}

void Calibration::start() {
    auto wizard = std::make_unique<led::Wizard>(m_output.rig(), m_output.isWiringKnown());
    m_output.setRig(wizard->probingRig());
    m_wizard = std::move(wizard);
    m_supplyAmps = 0;
    ask();
}

void Calibration::answer(int choice) {
    if (!m_wizard)
        return;
    if (!asksForSupply()) {
        m_wizard->answer(choice);
    } else if (choice >= 0 && choice < std::ssize(kSupplyAmps)) {
        led::Rig probing = m_wizard->probingRig();
        probing.budgetAmps = m_supplyAmps = kSupplyAmps[choice];
        m_output.setRig(probing);
    }
    m_wizard->isDone() ? finish() : ask();
}

void Calibration::goBack() {
    if (!canGoBack())
        return;
    if (!m_wizard->canGoBack())
        m_supplyAmps = 0;
    m_wizard->goBack();
    ask();
}

void Calibration::cancel() {
    if (m_wizard)
        end();
}

void Calibration::askForSupply() {
    m_step = tr("Power");
    m_question = tr("How many amps does the power supply give?");
    m_hint = tr("Its label says. Choose that or the next lower figure, and Coil dims any picture that would "
                "draw more.");
    m_likeliest = static_cast<int>(std::ranges::find(kSupplyAmps, led::kSafeAmps) - kSupplyAmps.begin());
    std::vector<CalibrationChoice> choices;
    choices.reserve(kSupplyAmps.size());
    for (int rows = 1; const double amps : kSupplyAmps)
        choices.push_back({tr("%L1 A").arg(amps), sketchOfSupply(rows++)});
    m_choices.setRows(choices);
    m_source.setProbe(std::vector<Rgb>(m_wizard->picture().size()));
    Q_EMIT asked();
}

void Calibration::ask() {
    if (asksForSupply())
        return askForSupply();
    const led::Wizard::Question& question = m_wizard->question();
    m_step = tr("Panel %1 of %2").arg(question.panel + 1).arg(m_wizard->probingRig().panels.size());
    m_question = question.text;
    m_hint = question.hint;
    m_likeliest = question.likeliest;
    std::vector<CalibrationChoice> choices;
    choices.reserve(question.choices.size());
    for (const led::Wizard::Choice& choice : question.choices)
        choices.push_back({choice.label, sketchOf(choice, m_output.surface())});
    m_choices.setRows(choices);
    m_source.setProbe(m_wizard->picture());
    Q_EMIT asked();
}

void Calibration::finish() try {
    led::Rig rig = m_output.rig(); // which can work, as the edited one may not
    rig.takePanelsOf(m_wizard->result());
    if (rig.budgetAmps == 0)
        rig.budgetAmps = m_supplyAmps;
    m_userRig.replace(std::move(rig));
    m_source.setPattern(static_cast<int>(led::Pattern::Faces));
    end();
} catch (const Refusal& refusal) {
    end();
    Q_EMIT trouble(Calibration::tr("The rig is as it was: %1. Check the address, the power and the wiring.")
                       .arg(shownText(refusal.what())));
}

void Calibration::end() {
    m_wizard.reset();
    m_userRig.set(m_userRig.rig()); // in place of the probing rig
    m_source.setProbe({});
    Q_EMIT asked();
}

} // namespace coil
