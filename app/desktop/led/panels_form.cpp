#include "app/desktop/led/panels_form.h"

#include "app/desktop/forms/words.h"
#include "hardware/rig/presets.h"

namespace coil {
namespace {

constexpr int kMostPanelsAcross = 16;

constexpr Setting count(std::string_view name, std::string_view help, int least = 1,
                        int most = kMaxFlatSide) {
    return {.name = name, .min = least, .max = most, .help = help};
}

constexpr Setting kWidth = count(QT_TRANSLATE_NOOP("Names", "width"),
                                 QT_TRANSLATE_NOOP("Help", "The LEDs in one row, as the panel is wired."));
constexpr Setting kHeight =
    count(QT_TRANSLATE_NOOP("Names", "height"), QT_TRANSLATE_NOOP("Help", "The number of its rows."));
constexpr Setting kX =
    count(QT_TRANSLATE_NOOP("Names", "from-the-left"),
          QT_TRANSLATE_NOOP("Help", "LEDs from the left edge of the face, seen from outside."), 0);
constexpr Setting kY = count(QT_TRANSLATE_NOOP("Names", "from-the-top"),
                             QT_TRANSLATE_NOOP("Help", "LEDs from the top edge of the face."), 0);
constexpr Setting kChain =
    count(QT_TRANSLATE_NOOP("Names", "chain"),
          QT_TRANSLATE_NOOP("Help", "Which of its destination's parallel chains."), 1, led::kMaxChains);
constexpr Setting kAcross =
    count(QT_TRANSLATE_NOOP("Names", "panels-across"), QT_TRANSLATE_NOOP("Help", "Side by side on one face."),
          1, kMostPanelsAcross);
constexpr Setting kDown =
    count(QT_TRANSLATE_NOOP("Names", "panels-down"),
          QT_TRANSLATE_NOOP("Help", "One below the other on one face."), 1, kMostPanelsAcross);

} // namespace

PanelsForm::PanelsForm(UserRig& userRig) : m_userRig(userRig) {
    connect(&userRig, &UserRig::changed, this, &PanelsForm::refresh);
    refresh();
}

template <class Value>
auto PanelsForm::into(Value led::Panel::* member, int offset) {
    return [this, member, offset](int value) {
        m_userRig.edit(
            [&](led::Rig& rig) { rig.panels[m_chosen].*member = static_cast<Value>(value + offset); });
    };
}

void PanelsForm::addLines() {
    m_chosen = std::min(m_chosen, static_cast<int>(m_userRig.rig().panels.size()) - 1);
    describeChoice();
    describePanel();
    describeTiling();
}

void PanelsForm::describeChoice() {
    const led::Rig& now = m_userRig.rig();
    const auto panels = static_cast<int>(now.panels.size());
    addHeading(tr("Panels"), tr("They are numbered in the order of their wiring."));
    if (panels > 1)
        addButton("trash", tr("Remove this panel"), [this] {
            m_userRig.edit([this](led::Rig& rig) { rig.panels.erase(rig.panels.begin() + m_chosen); });
        });
    if (panels < led::kMaxPanels) {
        addButton("add", tr("Add a panel after this one"), [this] {
            m_userRig.edit([this](led::Rig& rig) {
                led::Panel added = rig.panels[m_chosen];
                added.face = led::kNoFace;
                rig.panels.insert(rig.panels.begin() + ++m_chosen, added);
            });
        });
    }
    QStringList titles;
    for (int panel = 1; panel <= panels; ++panel)
        titles.append(tr("Panel %1 of %2").arg(panel).arg(panels));
    addChoice({}, titles, m_chosen, [this](int choice) { m_chosen = choice; }).help = tr("Panel");
}

void PanelsForm::describePanel() {
    const led::Panel& panel = m_userRig.rig().panels[m_chosen];
    QStringList faces{tr("None: dark")};
    if (m_userRig.rig().isCube)
        std::ranges::transform(led::kFaceNames, std::back_inserter(faces), shownName);
    else
        faces.append(tr("The matrix"));
    QStringList orders;
    for (const std::string_view order : led::kColourOrderNames)
        orders.append(shownText(order).toUpper());

    addChoice(tr("Face"), faces, panel.face - led::kNoFace, into(&led::Panel::face, led::kNoFace));
    addNumber(kX, panel.x, into(&led::Panel::x));
    addNumber(kY, panel.y, into(&led::Panel::y));
    addNumber(kWidth, panel.width, into(&led::Panel::width));
    addNumber(kHeight, panel.height, into(&led::Panel::height));
    addChoice(tr("Rotation"), {"0°", "90°", "180°", "270°"}, panel.quarterTurns,
              into(&led::Panel::quarterTurns));
    addFlag(tr("Mirrored"), panel.mirrored, into(&led::Panel::mirrored));
    addFlag(tr("Serpentine"), panel.serpentine, into(&led::Panel::serpentine)).help =
        tr("Every second row runs backwards.");
    addChoice(tr("Colour order"), orders, static_cast<int>(panel.colourOrder),
              into(&led::Panel::colourOrder));
    addNumber(kChain, panel.chain + 1, into(&led::Panel::chain, -1));
    FormLine& line =
        addEntry(tr("Destination"), shownText(panel.destination), [this](const std::string& typed) {
            m_userRig.edit([&](led::Rig& rig) {
                rig.panels[m_chosen].destination = shownText(typed).trimmed().toStdString();
            });
        });
    line.help = tr("Its own receiver, such as ddp://wled-2.local");
    line.example = tr("the rig's");
}

void PanelsForm::describeTiling() {
    const auto add = [this](const Setting& setting, int& member) {
        addNumber(setting, member, [&member](int value) { member = value; });
    };
    addHeading(tr("Start afresh"), tr("For equal panels in a grid. Calibrate them afterwards."));
    addChoice(tr("Shape"), {tr("Flat"), tr("Cube")}, m_tiling.isCube ? 1 : 0,
              [this](int choice) { m_tiling.isCube = choice == 1; });
    add(kWidth, m_tiling.width);
    add(kHeight, m_tiling.height);
    add(kAcross, m_tiling.across);
    add(kDown, m_tiling.down);
    addAction(tr("Replace all panels"), [this] {
        led::Rig rig = m_userRig.rig();
        rig.isCube = m_tiling.isCube;
        rig.panels = led::tiledPanels({.width = m_tiling.width, .height = m_tiling.height},
                                      rig.isCube ? static_cast<int>(led::kFaceNames.size()) : 1,
                                      m_tiling.across, m_tiling.down);
        led::checkRig(rig);
        m_userRig.replace(std::move(rig));
    });
}

} // namespace coil
