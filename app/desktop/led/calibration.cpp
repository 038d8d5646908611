#include "app/desktop/led/calibration.h"

#include "app/desktop/forms/words.h"
#include "hardware/calibration/patterns.h"

#include <QBuffer>
#include <QPainter>

namespace coil {
namespace {

constexpr int kSketchPixels = 192;
constexpr double kDotRadius = 0.4; // of the distance between LEDs
const QColor kUnlit(40, 46, 66);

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

QUrl sketchOf(const led::Wizard::Choice& choice, const Surface& surface) {
    QImage image(kSketchPixels, kSketchPixels, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    if (choice.sketch.empty())
        drawPlace(painter, surface, choice.panel);
    else
        drawLeds(painter, choice.sketch);
    QBuffer png;
    image.save(&png, "PNG");
    return {"data:image/png;base64," + png.data().toBase64()};
}

} // namespace

Calibration::Calibration(led::Output& output, OwnRig& own, LedSource& source)
    : m_output(output), m_own(own), m_source(source) {
    const auto checkPanels = [this] {
        if (!m_wizard || m_output.rig().panels == m_wizard->probingRig().panels)
            return;
        cancel();
        Q_EMIT trouble(tr("The receiver has told other panels. Please start the calibration again."));
    };
    connect(&output, &led::Output::rigChanged, this, checkPanels, Qt::QueuedConnection);
}

void Calibration::start() {
    auto wizard = std::make_unique<led::Wizard>(m_output.rig());
    m_output.setRig(wizard->probingRig());
    m_wizard = std::move(wizard);
    ask();
}

void Calibration::answer(int choice) {
    if (!m_wizard)
        return;
    m_wizard->answer(choice);
    if (!m_wizard->isDone())
        return ask();
    try {
        end(m_wizard->result());
        m_source.setPattern(static_cast<int>(led::Pattern::Faces));
    } catch (const Refusal& refusal) {
        cancel();
        Q_EMIT trouble(tr("The rig is as it was: %1. Check the address, the power and the wiring.")
                           .arg(shownText(refusal.what())));
    }
}

void Calibration::goBack() {
    if (!canGoBack())
        return;
    m_wizard->goBack();
    ask();
}

void Calibration::cancel() {
    if (m_wizard)
        end(m_own.rig());
}

void Calibration::ask() {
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

void Calibration::end(const led::Rig& rig) {
    m_wizard.reset();
    m_own.set(rig);
    m_source.setProbe({});
    Q_EMIT asked();
}

} // namespace coil
