#pragma once

#include "core/look/palette.h"
#include "hardware/rig/rig.h"

#include <QCoreApplication>

namespace coil::led {

/// Finds out how panels are mounted and wired, by lighting one at a time and asking what it shows.
class Wizard {
    Q_DECLARE_TR_FUNCTIONS(coil::led::Wizard)

public:
    enum class Topic : std::uint8_t {
        Place,
        Orientation,
        Wiring,  ///< Whether it is serpentine, and its order of colours.
        Likeness ///< The orientation of a panel that is wired like the one before, or else that it is not.
    };
    static constexpr int kSketchSide = 8;

    struct Choice {
        QString label;
        Panel panel; ///< What the panel is, if this is what it shows.
        std::vector<Rgb>
            sketch; ///< What it then looks like, kSketchSide square. Empty where its place is drawn.
        std::optional<Topic> next; ///< What is still to be asked about the panel.
    };
    struct Question {
        int panel = 0; ///< Its index in the rig.
        Topic topic = Topic::Place;
        QString text;
        QString hint; ///< How to look at the panel, where that matters.
        std::vector<Choice> choices;
        int likeliest = 0; ///< The choice that agrees with the rig as it was.
    };

    /// The rig must have the right number and sizes of panels. The rest is found out. Throws Refusal if a
    /// panel is too narrow to show which way it lies. If the receiver knows the wiring, only places and
    /// orientations are asked for, and six like squares are taken for a cube.
    explicit Wizard(Rig rig, bool isWiringKnown = false);

    bool knowsWiring() const { return m_isWiringKnown; }

    /// What the Output must have meanwhile: the rig as given, but with its dark panels somewhere on it.
    const Rig& probingRig() const { return m_start; }

    bool isDone() const { return m_steps.back().panel == std::ssize(m_start.panels); }
    /// From 0 to 1.
    double progress() const;

    // Until it is done:
    const Question& question() const { return m_question; }
    /// What to show on the probing rig.
    std::span<const Rgb> picture() const { return m_picture; }
    /// Takes an index into the question's choices.
    void answer(int choice);

    bool canGoBack() const { return m_steps.size() > 1; }
    void goBack();

    /// Once it is done. Throws Refusal if no panel lit up.
    Rig result() const;

private:
    struct Step {
        int panel = 0;
        Topic topic = Topic::Place;
        Panel known; ///< What the answers before this one say of the panel.
        bool isPlaceInferred = false;
    };

    /// The first step for a panel. Its place is not asked for if only one is left.
    Step firstStepFor(int panel) const;
    Step stepAfterPlace(int index, Panel panel) const;
    void ask();
    /// The panels that every question has been answered for.
    std::vector<Panel> settled() const;

    Rig m_start;
    bool m_isWiringKnown;
    std::vector<Step> m_steps;
    std::vector<Choice> m_answers; ///< One for each step but the last.
    Question m_question;
    std::vector<Rgb> m_picture;
};

} // namespace coil::led
