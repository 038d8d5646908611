#include "app/desktop/input/pad_bindings.h"

#include <QMetaEnum>

namespace coil {
namespace {

using PadKey = Gamepads::Key;

constexpr std::chrono::seconds kListeningTime(5);

std::array<PadKey, Gamepads::kButtonCount> standardPadKeys() {
    std::array<PadKey, Gamepads::kButtonCount> keys{};
    for (int action = 0; action < std::ssize(keys); ++action)
        keys[action] = static_cast<PadKey>(action);
    return keys;
}

QString padKeyInFile(int action) {
    return QString("pad/") + QMetaEnum::fromType<Gamepads::Button>().valueToKey(action);
}

QString nameOfPadKey(PadKey key) {
    return QMetaEnum::fromType<PadKey>().valueToKey(static_cast<int>(key));
}

QString labelOfPadKey(PadKey key) {
    switch (key) {
    case PadKey::Up: return "↑";
    case PadKey::Down: return "↓";
    case PadKey::Left: return "←";
    case PadKey::Right: return "→";
    default: return nameOfPadKey(key);
    }
}

bool worksMenus(PadKey key) {
    return key != PadKey::X && key != PadKey::Y && key != PadKey::Select && key < PadKey::LT;
}

} // namespace

PadBindings::PadBindings(SettingsFile& file, Gamepads& pads)
    : m_file(file), m_pads(pads), m_keys(standardPadKeys()) {
    for (int action = 0; action < std::ssize(m_keys); ++action) {
        const QString saved = m_file.value(padKeyInFile(action)).toString();
        for (int index = 0; index < Gamepads::kKeyCount; ++index)
            if (const auto key = static_cast<PadKey>(index);
                saved.compare(nameOfPadKey(key), Qt::CaseInsensitive) == 0)
                assign(action, key);
    }
    m_patience.setSingleShot(true);
    m_patience.callOnTimeout(this, [this] { listen(-1); });
    connect(this, &PadBindings::changed, this, [this] { m_pads.setLayout(layout()); });
    connect(&pads, &Gamepads::keyPressed, this, [this](int /*pad*/, PadKey key) {
        if (m_listening >= 0)
            rebind(static_cast<Gamepads::Button>(std::exchange(m_listening, -1)), key);
    });
}

void PadBindings::setContext(Context context) {
    m_context = context;
    m_pads.setLayout(layout());
}

QString PadBindings::label(Gamepads::Button action) const {
    return labelOfPadKey(m_keys[static_cast<int>(action)]);
}

QList<QString> PadBindings::labels() const {
    QList<QString> all;
    std::ranges::transform(m_keys, std::back_inserter(all), labelOfPadKey);
    return all;
}

QList<QString> PadBindings::purposes() {
    return {tr("Up"),        tr("Down"),        tr("Left"),       tr("Right"), tr("Find me, Charge"),
            tr("Parry"),     tr("Charge, too"), tr("Bot steers"), tr("Pause"), tr("Flat or 3D"),
            tr("Turn left"), tr("Turn right")};
}

void PadBindings::listen(int action) {
    m_listening = action < Gamepads::kButtonCount ? action : -1;
    if (m_listening >= 0)
        m_patience.start(kListeningTime);
    Q_EMIT changed();
}

void PadBindings::rebind(Gamepads::Button action, PadKey key) {
    assign(static_cast<int>(action), key);
    save();
}

void PadBindings::reset() {
    m_keys = standardPadKeys();
    save();
}

void PadBindings::assign(int action, PadKey key) {
    if (auto* holder = std::ranges::find(m_keys, key); holder != m_keys.end())
        *holder = m_keys[action];
    m_keys[action] = key;
}

void PadBindings::save() {
    for (int action = 0; action < std::ssize(m_keys); ++action) {
        if (m_keys[action] == standardPadKeys()[action])
            m_file.remove(padKeyInFile(action));
        else
            m_file.setValue(padKeyInFile(action), nameOfPadKey(m_keys[action]));
    }
    Q_EMIT changed();
}

Gamepads::Layout PadBindings::layout() const {
    if (m_listening >= 0)
        return {};
    Gamepads::Layout result = m_context == Context::Match ? Gamepads::Layout{} : Gamepads::standardLayout();
    for (int action = 0; action < std::ssize(m_keys); ++action) {
        const auto button = static_cast<Gamepads::Button>(action);
        // What paused the match also resumes it, unless the menu needs that key.
        const bool resumes = m_context == Context::PauseMenu && button == Gamepads::Button::Start &&
                             !worksMenus(m_keys[action]);
        if (m_context == Context::Match || resumes)
            result[static_cast<int>(m_keys[action])] = button;
    }
    return result;
}

} // namespace coil
