#pragma once

#include "app/desktop/settings/settings_file.h"
#include "app/desktop/sound/volumes.h"
#include "app/game/game_speed.h"
#include "app/game/player_name.h"
#include "core/scene/vocabulary.h"

#include <QObject>
#include <QtQml/qqmlregistration.h>

namespace coil {

/// The user's settings. Each stored property is saved under its own name as soon as it changes.
class Preferences : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(double masterVolume MEMBER masterVolume NOTIFY changed)
    Q_PROPERTY(double effectsVolume MEMBER effectsVolume NOTIFY changed)
    Q_PROPERTY(double interfaceVolume MEMBER interfaceVolume NOTIFY changed)
    Q_PROPERTY(double musicVolume MEMBER musicVolume NOTIFY changed)
    Q_PROPERTY(double deadZone MEMBER deadZone NOTIFY changed)
    Q_PROPERTY(QString language MEMBER language NOTIFY changed)
    Q_PROPERTY(int textPercent MEMBER textPercent NOTIFY changed)
    Q_PROPERTY(bool reducedMotion MEMBER reducedMotion NOTIFY changed)
    Q_PROPERTY(Choice reducedMotionChoice READ reducedMotionChoice WRITE chooseReducedMotion NOTIFY changed
                   STORED false)
    Q_PROPERTY(bool highContrast MEMBER highContrast NOTIFY changed)
    Q_PROPERTY(Choice highContrastChoice READ highContrastChoice WRITE chooseHighContrast NOTIFY changed
                   STORED false)
    Q_PROPERTY(bool colourBlind MEMBER colourBlind NOTIFY changed)
    Q_PROPERTY(int hauntBrightness MEMBER hauntBrightness WRITE setHauntBrightness NOTIFY changed)
    Q_PROPERTY(int gameSpeed MEMBER gameSpeed WRITE setGameSpeed NOTIFY changed)
    Q_PROPERTY(QList<int> gameSpeeds READ gameSpeeds CONSTANT STORED false)
    Q_PROPERTY(bool fullScreen MEMBER fullScreen NOTIFY changed)
    Q_PROPERTY(bool cubesIn3d MEMBER cubesIn3d NOTIFY changed)
    Q_PROPERTY(bool arenasIn3d MEMBER arenasIn3d NOTIFY changed)
    Q_PROPERTY(bool toriAsDoughnuts MEMBER toriAsDoughnuts NOTIFY changed)
    Q_PROPERTY(bool chaseCamera MEMBER chaseCamera NOTIFY changed)
    Q_PROPERTY(bool ledLook MEMBER ledLook NOTIFY changed)
    Q_PROPERTY(Quality quality MEMBER quality NOTIFY changed)
    Q_PROPERTY(Quality qualityInUse READ qualityInUse WRITE chooseQuality NOTIFY changed STORED false)

public:
    enum class Steering {
        Automatic, ///< By direction, but a pad turns left and right in the modes that ask for it.
        Directions,
        Turning,
    };
    Q_ENUM(Steering)
    /// Of the 3D view.
    enum class Quality {
        Automatic, ///< High on a graphics card, and lower while frames take too long.
        Low,
        High,
    };
    Q_ENUM(Quality)
    /// For a switch that the desktop has too. It follows the desktop for as long as the file has no value.
    enum class Choice { AsDesktop, Off, On };
    Q_ENUM(Choice)
    enum class Limit { LongestName = kLongestPlayerName };
    Q_ENUM(Limit)

    explicit Preferences(const QString& path);

    /// For the parts of the application that keep groups of their own in the file.
    SettingsFile& file() { return m_file; }

    Q_INVOKABLE QString nameOf(int seat) const;
    Q_INVOKABLE void setName(int seat, const QString& name);
    Q_INVOKABLE coil::Preferences::Steering steeringOf(int seat) const;
    Q_INVOKABLE void setSteering(int seat, coil::Preferences::Steering steering);

    Volumes volumes() const { return {masterVolume, effectsVolume, interfaceVolume, musicVolume}; }

    /// It holds until the program ends or another is chosen, and is not saved.
    void forceQuality(Quality forced);
    Quality qualityInUse() const { return m_forcedQuality.value_or(quality); }
    void chooseQuality(Quality chosen);

    Choice reducedMotionChoice() const { return choiceOf("reducedMotion"); }
    void chooseReducedMotion(Choice choice) { choose("reducedMotion", choice); }
    Choice highContrastChoice() const { return choiceOf("highContrast"); }
    void chooseHighContrast(Choice choice) { choose("highContrast", choice); }
    /// Takes the desktop's value for the switch of this name. It is not saved.
    void setDesktopValue(const char* name, bool isOn);

    void setHauntBrightness(int percent);
    static QList<int> gameSpeeds() { return {kGameSpeeds.begin(), kGameSpeeds.end()}; }
    /// Takes the nearest that there is.
    void setGameSpeed(int percent);

    // From 0 to 1.
    double masterVolume = 1;
    double effectsVolume = 1;
    double interfaceVolume = 0.6;
    double musicVolume = 0.7;
    double deadZone = 0.3;

    QString language;          ///< Such as "de", or empty for the desktop's.
    int textPercent = 100;     ///< Of the desktop's text size.
    int hauntBrightness = 100; ///< Per cent, up to 250.
    int gameSpeed = kFullSpeed;
    bool reducedMotion = false;
    bool highContrast = false;
    bool colourBlind = false;
    bool fullScreen = false;
    bool cubesIn3d = true;
    bool arenasIn3d = false;
    bool toriAsDoughnuts = false;
    bool chaseCamera = false;
    bool ledLook = false;
    Quality quality = Quality::Automatic;

Q_SIGNALS:
    void changed();
    void nameChanged(int seat);

private:
    Choice choiceOf(const char* name) const;
    void choose(const char* name, Choice choice);
    void setUnsaved(const char* name, bool isOn);
    void save();

    SettingsFile m_file;
    std::optional<Quality> m_forcedQuality;
    QMap<QString, bool> m_desktopValues;
    QVariantMap m_saved; ///< Only what changes here is written, which spares another program's changes.
    std::array<QString, kMaxSeats> m_names;
};

} // namespace coil
