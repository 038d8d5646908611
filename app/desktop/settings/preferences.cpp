#include "app/desktop/settings/preferences.h"

#include "app/game/feed.h"

#include <QMetaEnum>

namespace coil {
namespace {

QString seatKey(int seat, const char* name) {
    return QString("seat%1/%2").arg(seat + 1).arg(name);
}

/// The names of an enumeration's values begin with a capital.
QString asEnumerator(const QVariant& word) {
    return word.toString().left(1).toUpper() + word.toString().mid(1).toLower();
}

} // namespace

Preferences::Preferences(const QString& path) : m_file(path) {
    for (int index = staticMetaObject.propertyOffset(); index < staticMetaObject.propertyCount(); ++index) {
        const QMetaProperty property = staticMetaObject.property(index);
        if (!property.isStored())
            continue;
        QVariant value = m_file.value(property.name());
        if (property.isEnumType() && !value.toString().isEmpty())
            value = asEnumerator(value);
        if (QStringList{"no", "off"}.contains(value.toString(),
                                              Qt::CaseInsensitive)) // Qt takes these for true.
            value = "false";
        if (value.convert(property.metaType()))
            property.write(this, property.typeId() == QMetaType::Double ? qBound(0.0, value.toDouble(), 1.0)
                                                                        : value);
        m_saved[property.name()] = property.read(this);
    }
    for (int seat = 0; seat < kMaxSeats; ++seat)
        m_names[seat] = playerNameFrom(m_file.value(seatKey(seat, "name")).toStringList().join(", "));
    connect(this, &Preferences::changed, this, &Preferences::save);
}

QString Preferences::nameOf(int seat) const {
    return seatName(seat, Control::Person, m_names[seat]);
}

void Preferences::setName(int seat, const QString& name) {
    m_names[seat] = playerNameFrom(name.simplified());
    m_file.setValue(seatKey(seat, "name"), m_names[seat]);
    Q_EMIT nameChanged(seat);
    Q_EMIT changed();
}

Preferences::Steering Preferences::steeringOf(int seat) const {
    const QByteArray word = asEnumerator(m_file.value(seatKey(seat, "steering"))).toUtf8();
    return static_cast<Steering>(std::max(QMetaEnum::fromType<Steering>().keyToValue(word), 0));
}

void Preferences::setSteering(int seat, Steering steering) {
    m_file.setValue(seatKey(seat, "steering"), QVariant::fromValue(steering).toString());
    Q_EMIT changed();
}

void Preferences::forceQuality(Quality forced) {
    m_forcedQuality = forced;
    Q_EMIT changed();
}

void Preferences::chooseQuality(Quality chosen) {
    m_forcedQuality.reset();
    quality = chosen;
    Q_EMIT changed();
}

Preferences::Choice Preferences::choiceOf(const char* name) const {
    if (!m_file.contains(name))
        return Choice::AsDesktop;
    return property(name).toBool() ? Choice::On : Choice::Off;
}

void Preferences::choose(const char* name, Choice choice) {
    if (choice == Choice::AsDesktop)
        m_file.remove(name);
    else
        m_file.setValue(name, choice == Choice::On);
    setUnsaved(name, choice == Choice::AsDesktop ? m_desktopValues.value(name) : choice == Choice::On);
    Q_EMIT changed();
}

void Preferences::setDesktopValue(const char* name, bool isOn) {
    m_desktopValues[name] = isOn;
    if (choiceOf(name) == Choice::AsDesktop)
        setUnsaved(name, isOn);
}

void Preferences::setUnsaved(const char* name, bool isOn) {
    m_saved[name] = isOn;
    setProperty(name, isOn);
}

void Preferences::setHauntBrightness(int percent) {
    hauntBrightness = std::clamp(percent, 100, 250);
    Q_EMIT changed();
}

void Preferences::setGameSpeed(int percent) {
    gameSpeed = std::ranges::min(kGameSpeeds, {},
                                 [percent](std::int64_t speed) { return std::abs(speed - percent); });
    Q_EMIT changed();
}

void Preferences::save() {
    for (auto saved = m_saved.begin(); saved != m_saved.end(); ++saved)
        if (const QVariant value = property(saved.key().toUtf8()); value != *saved)
            m_file.setValue(saved.key(), *saved = value);
}

} // namespace coil
