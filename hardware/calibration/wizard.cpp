#include "hardware/calibration/wizard.h"

#include "hardware/calibration/probes.h"

namespace coil::led {
namespace {

using Topic = Wizard::Topic;
constexpr int kTopics = 4;

QString textOf(Topic topic) {
    switch (topic) {
    case Topic::Place: return Wizard::tr("Which panel is lit?");
    case Topic::Orientation:
        return Wizard::tr("A short line starts in one corner of it. Which, and which way does it run?");
    case Topic::Serpentine: return Wizard::tr("What does the panel show now?");
    case Topic::Colours: return Wizard::tr("What colours are its stripes, from left to right?");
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

bool endsPanel(Topic topic, const Panel& answer) {
    return topic == Topic::Colours || answer.face == kNoFace;
}

} // namespace

Wizard::Wizard(Rig rig) : m_start(std::move(rig)) {
    checkRig(m_start);
    if (std::ranges::any_of(m_start.panels, [](const Panel& panel) {
            return std::min(panel.width, panel.height) < kMinProbedSide;
        }))
        throw Refusal("only panels of at least 3×3 LEDs can be calibrated");
    for (Panel& panel : m_start.panels)
        if (panel.face == kNoFace)
            panel = placeChoices(m_start, panel, m_start.panels).front().panel;
    m_steps.push_back({0, Topic::Place, m_start.panels.front()});
    ask();
}

double Wizard::progress() const {
    const Step& step = m_steps.back();
    return (step.panel + static_cast<double>(step.topic) / kTopics) /
           static_cast<double>(m_start.panels.size());
}

void Wizard::answer(int choice) {
    if (isDone() || choice < 0 || choice >= std::ssize(m_question.choices))
        return;
    const Step step = m_steps.back();
    const Panel& panel = m_answers.emplace_back(m_question.choices[choice].panel);
    if (!endsPanel(step.topic, panel))
        m_steps.push_back({step.panel, static_cast<Topic>(static_cast<int>(step.topic) + 1), panel});
    else if (const int next = step.panel + 1; next < std::ssize(m_start.panels))
        m_steps.push_back({next, Topic::Place, m_start.panels[next]});
    else
        m_steps.push_back({next});
    ask();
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
    for (std::size_t step = 0; step < m_answers.size(); ++step)
        if (endsPanel(m_steps[step].topic, m_answers[step]))
            panels.push_back(m_answers[step]);
    return panels;
}

void Wizard::ask() {
    const Surface surface = m_start.surface();
    m_picture.assign(surface.cellCount(), {});
    m_question = {};
    if (isDone())
        return;

    const auto& [index, topic, known] = m_steps.back();
    m_question = {index, topic, textOf(topic), hintOn(topic, m_start, known),
                  topic == Topic::Place ? placeChoices(m_start, known, settled())
                                        : wiringChoices(topic, known)};
    const auto same = std::ranges::find(m_question.choices, known, &Choice::panel);
    m_question.likeliest = same == m_question.choices.end() ? 0 : same - m_question.choices.begin();

    // The output applies the old wiring, so the probe is drawn with that undone. Its rows may be of another
    // length.
    const Panel& old = m_start.panels[index];
    forEachCell(surface, old, [&, topic = topic, &known = known](Cell cell, MapPoint point) {
        const MapPoint led = old.ledAt(point);
        const int serial = led.y * old.width + led.x;
        m_picture[cell] = pixelFor(old, probeAt(topic, known, {serial % known.width, serial / known.width}));
    });
}

} // namespace coil::led
