#include "app/desktop/led/rig_form.h"

#include "app/desktop/forms/words.h"
#include "hardware/rig/power.h"
#include "hardware/rig/presets.h"

namespace coil {
namespace {

constexpr int thousandths(double value) {
    return qRound(value * kMilli);
}

std::optional<double> unlessAutomatic(int milli) {
    return milli == 0 ? std::nullopt : std::optional(1.0 * milli / kMilli);
}

constexpr std::array kAutomatic{NamedValue{QT_TRANSLATE_NOOP("Names", "automatic"), 0}};
constexpr std::array kUnlimited{NamedValue{QT_TRANSLATE_NOOP("Names", "unlimited"), 0}};

constexpr Setting kFps{.name = QT_TRANSLATE_NOOP("Names", "frame-rate"),
                       .unit = "fps",
                       .min = 1,
                       .max = led::kMaxFps,
                       .help = QT_TRANSLATE_NOOP("Help", "The most frames that are sent in a second.")};
constexpr Setting kGamma{.name = QT_TRANSLATE_NOOP("Names", "gamma"),
                         .type = SettingType::Decimal,
                         .min = thousandths(led::kMinGamma),
                         .max = thousandths(led::kMaxGamma),
                         .help = QT_TRANSLATE_NOOP("Help", "Automatic is what suits each receiver."),
                         .names = kAutomatic};
constexpr Setting kBudget{
    .name = QT_TRANSLATE_NOOP("Names", "power-budget"),
    .type = SettingType::Decimal,
    .unit = "A",
    .min = 1,
    .max = thousandths(led::kMaxAmps),
    .help = QT_TRANSLATE_NOOP("Help", "A frame that would draw more is dimmed. Without a budget, only test "
                                      "patterns are, to 2 A. This does not replace a fuse."),
    .names = kUnlimited};
constexpr Setting kDraw{
    .name = QT_TRANSLATE_NOOP("Names", "one-LED-draws"),
    .type = SettingType::Decimal,
    .unit = "mA",
    .min = 10,
    .max = thousandths(led::kMaxLedMilliamps),
    .help = QT_TRANSLATE_NOOP(
        "Help",
        "At full white: 3.3 on HUB75 panels, and about 55 for a WS2812. Automatic goes by the receiver."),
    .names = kAutomatic};

const char* const kSchemeEnd = "://";

/// Other hardware, on the same connections and the same power supply.
led::Rig inPlaceOf(led::Rig old, led::Rig chosen) {
    if (const led::Preset* preset = led::presetWithPanelsOf(old);
        preset && preset->rig.ledMilliamps == old.ledMilliamps)
        old.ledMilliamps.reset(); // The figure came with that preset.
    chosen.destination = old.destination;
    chosen.inputs = old.inputs;
    if (!chosen.ledMilliamps && led::presetWithPanelsOf(chosen))
        chosen.ledMilliamps = old.ledMilliamps; // The user's own figure, even a low one, beats a guess.
    if (old.budgetAmps > 0)
        chosen.budgetAmps = old.budgetAmps;
    return led::withLimitsOf(std::move(chosen), old);
}

} // namespace

RigForm::RigForm(UserRig& userRig, const led::Plugins& plugins) : m_userRig(userRig), m_scheme("wled") {
    for (const led::Plugins::Entry& entry : plugins.all())
        if (entry.traits.showsPictures)
            m_receivers.push_back(entry.traits);
    connect(&userRig, &UserRig::changed, this, &RigForm::refresh);
    refresh();
}

void RigForm::addLines() {
    describeHardware();
    describeDestination();
    describeLight();
}

void RigForm::describeHardware() {
    const led::Rig& rig = m_userRig.rig();
    const auto presets = led::presets();
    const led::Preset* found = led::presetWithPanelsOf(rig);
    if (!found)
        m_customRig = rig;
    QStringList titles;
    for (const led::Preset& preset : presets)
        titles.append(shownHelp(preset.title));
    if (m_customRig)
        titles.append(m_customRig->isCube ? tr("Your own cube") : tr("Your own matrix"));

    addHeading(tr("Hardware"),
               tr("Choose the number and size of your panels, unless WLED or matrixserver tells them."));
    addChoice({}, titles, static_cast<int>(found ? found - presets.data() : std::ssize(presets)),
              [this, presets](int choice) {
                  m_userRig.replace(inPlaceOf(m_userRig.rig(), choice < std::ssize(presets)
                                                                   ? presets[choice].rig
                                                                   : m_customRig.value_or(led::Rig())));
              })
        .help = tr("Hardware");
}

void RigForm::describeDestination() {
    const QString destination = shownText(m_userRig.rig().destination);
    if (destination.contains(kSchemeEnd))
        m_scheme = destination.section(kSchemeEnd, 0, 0).toLower();
    const QString address = destination.section(kSchemeEnd, -1);
    const auto chosen = std::ranges::find(m_receivers, m_scheme.toStdString(), &led::Traits::scheme);
    QStringList titles;
    for (const led::Traits& receiver : m_receivers)
        titles.append(shownHelp(receiver.title));

    addHeading(tr("Destination"), tr("Nothing is sent until you connect."));
    addChoice({}, titles, static_cast<int>(chosen - m_receivers.begin()), [this, address](int choice) {
        m_scheme = shownText(m_receivers[choice].scheme);
        setAddress(address);
    }).help = tr("Kind of receiver");
    FormLine& line =
        addEntry(tr("Address"), address, [this](const std::string& typed) { setAddress(shownText(typed)); });
    line.help = tr("A host, with a port and options if they are not the usual ones.");
    if (chosen != m_receivers.end())
        line.example = shownText(chosen->example).section(kSchemeEnd, -1);

    const QStringList inputs = shownLines(m_userRig.rig().inputs);
    FormLine& buttons = addEntry(tr("Buttons"), inputs.join(' '), [this](const std::string& typed) {
        m_userRig.edit([&typed](led::Rig& rig) {
            rig.inputs.clear();
            for (const QString& input : shownText(typed).split(' ', Qt::SkipEmptyParts))
                rig.inputs.push_back(input.toStdString());
        });
    });
    buttons.help = tr("Arcade buttons on GPIO lines, such as buttons://?left=19&right=25");
    buttons.example = tr("none");
}

/// A whole destination may be pasted too.
void RigForm::setAddress(const QString& address) {
    const QString text = address.trimmed();
    const QString destination =
        text.isEmpty() || text.contains(kSchemeEnd) ? text : m_scheme + kSchemeEnd + text;
    m_userRig.edit([&destination](led::Rig& rig) { rig.destination = destination.toStdString(); });
}

void RigForm::describeLight() {
    const auto add = [this](const Setting& setting, int value, void (*store)(led::Rig&, int)) {
        addNumber(setting, value,
                  [this, store](int number) { m_userRig.edit([&](led::Rig& rig) { store(rig, number); }); });
    };
    const led::Rig& now = m_userRig.rig();
    addHeading(tr("Light and power"));
    add(kBudget, thousandths(now.budgetAmps),
        [](led::Rig& rig, int n) { rig.budgetAmps = 1.0 * n / kMilli; });
    add(kDraw, thousandths(now.ledMilliamps.value_or(0)),
        [](led::Rig& rig, int n) { rig.ledMilliamps = unlessAutomatic(n); });
    add(kGamma, thousandths(now.gamma.value_or(0)),
        [](led::Rig& rig, int n) { rig.gamma = unlessAutomatic(n); });
    add(kFps, now.fps, [](led::Rig& rig, int n) { rig.fps = n; });
}

} // namespace coil
