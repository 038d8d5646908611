#include "hardware/calibration/wizard.h"

#include "hardware/calibration/probes.h"
#include "hardware/rig/receiver_rig.h"

namespace coil::led {
namespace {

using Topic = Wizard::Topic;

QString textOf(Topic topic, const Panel& known) {
    switch (topic) {
    case Topic::Place: return Wizard::tr("Which panel is lit?");
    case Topic::Orientation:
        return Wizard::tr(
            "A short line starts in one corner of the panel. Which, and which way does it run?");
    case Topic::Wiring:
        return known.quarterTurns % 2 == 0
                   ? Wizard::tr("What shape does it show, and in which colours from top to bottom?")
                   : Wizard::tr("What shape does it show, and in which colours from left to right?");
    case Topic::Likeness:
        return Wizard::tr("A short red line starts in one corner of the panel, with a green one right beside "
                          "it. Which corner, and which way do they run?");
    }
    return {};
}

QString hintOn(Topic topic, const Rig& rig, const Panel& known) {
    if (!rig.isCube)
        return {};
    if (topic == Topic::Place)
        return Wizard::tr(
            "Choose one side as the front, and keep to it. Left and right are yours as you face it.");
    if (kFaceNames[known.face] == "top")
        return Wizard::tr(
            "Look down on the top, with the edge that meets the front at the bottom of your view.");
    if (kFaceNames[known.face] == "bottom")
        return Wizard::tr(
            "Tip the cube back to see its bottom, with the edge that meets the front at the top.");
    return Wizard::tr("Look straight at this side, with the top of the cube upwards.");
}

} // namespace

Wizard::Wizard(Rig rig, bool isWiringKnown) : m_start(std::move(rig)), m_isWiringKnown(isWiringKnown) {
    checkRig(m_start);
    if (isWiringKnown)
        m_start = asCube(m_start).value_or(m_start);
    if (std::ranges::any_of(m_start.panels, [](const Panel& panel) {
            return std::min(panel.width, panel.height) < kMinProbedSide;
        }))
        throw Refusal("only panels of at least 3×3 LEDs can be calibrated");
    for (Panel& panel : m_start.panels)
        if (panel.face == kNoFace)
            panel = placeChoices(m_start, panel, m_start.panels).front().panel;
    m_steps.push_back(firstStepFor(0));
    ask();
}

double Wizard::progress() const {
    const Step& step = m_steps.back();
    return (step.panel + (step.topic == Topic::Place    ? 0
                          : step.topic == Topic::Wiring ? 0.75
                                                        : 0.5)) /
           static_cast<double>(m_start.panels.size());
}

void Wizard::answer(int choice) {
    if (isDone() || choice < 0 || choice >= std::ssize(m_question.choices))
        return;
    const Step step = m_steps.back();
    const Choice& chosen = m_answers.emplace_back(m_question.choices[choice]);
    if (!chosen.next)
        m_steps.push_back(firstStepFor(step.panel + 1));
    else if (step.topic == Topic::Place)
        m_steps.push_back(stepAfterPlace(step.panel, chosen.panel));
    else
        m_steps.push_back({step.panel, *chosen.next, chosen.panel});
    ask();
}

Wizard::Step Wizard::firstStepFor(int panel) const {
    if (panel == std::ssize(m_start.panels))
        return {panel};
    const std::vector<Choice> places = placeChoices(m_start, m_start.panels[panel], settled());
    if (places.size() != 2) // The last is "nowhere".
        return {panel, Topic::Place, m_start.panels[panel]};
    Step step = stepAfterPlace(panel, places.front().panel);
    step.isPlaceInferred = true;
    return step;
}

Wizard::Step Wizard::stepAfterPlace(int index, Panel panel) const {
    const std::vector<Panel> before = settled();
    const auto model = std::find_if(before.rbegin(), before.rend(), [&panel](const Panel& other) {
        return other.face != kNoFace &&
               std::minmax(other.width, other.height) == std::minmax(panel.width, panel.height);
    });
    if (m_isWiringKnown || model == before.rend())
        return {index, Topic::Orientation, panel};
    if (panel.width != model->width)
        panel = turnedInPlace(panel, panel.quarterTurns ^ 1);
    panel.serpentine = model->serpentine;
    panel.colourOrder = model->colourOrder;
    return {index, Topic::Likeness, panel};
}

void Wizard::goBack() {
    if (!canGoBack())
        return;
    m_steps.pop_back();
    m_answers.pop_back();
    ask();
}

Rig Wizard::result() const {
    Rig rig = m_start;
    rig.panels = settled();
    checkRig(rig);
    return rig;
}

std::vector<Panel> Wizard::settled() const {
    std::vector<Panel> panels;
    for (const Choice& chosen : m_answers)
        if (!chosen.next)
            panels.push_back(chosen.panel);
    return panels;
}

void Wizard::ask() {
    const Surface surface = m_start.surface();
    m_picture.assign(surface.cellCount(), {});
    m_question = {};
    if (isDone())
        return;

    const int index = m_steps.back().panel;
    const Topic topic = m_steps.back().topic;
    const Panel& known = m_steps.back().known;
    m_question = {index, topic, textOf(topic, known), hintOn(topic, m_start, known),
                  topic == Topic::Place ? placeChoices(m_start, known, settled())
                                        : wiringChoices(topic, known)};
    if (m_isWiringKnown && topic == Topic::Orientation)
        for (Choice& choice : m_question.choices)
            choice.next.reset();
    if (m_steps.back().isPlaceInferred)
        m_question.choices.push_back(darkChoice(m_start.panels[index]));
    const auto same = std::ranges::find(m_question.choices, known, &Choice::panel);
    m_question.likeliest = same == m_question.choices.end() ? 0 : same - m_question.choices.begin();

    // The output applies the old wiring, so the probe is drawn with that undone. Its rows may be of another
    // length.
    const Panel& old = m_start.panels[index];
    forEachCell(surface, old, [&](Cell cell, MapPoint point) {
        const MapPoint led = old.ledAt(point);
        const int serial = led.y * old.width + led.x;
        m_picture[cell] = pixelFor(old, probeAt(topic, known, {serial % known.width, serial / known.width}));
    });
}

} // namespace coil::led
