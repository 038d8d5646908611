#pragma once

#include "app/desktop/settings/preferences.h"

#include <QTranslator>

namespace coil {

/// Translates the program for as long as it lives, into the language of the preferences or else the
/// desktop's. Models keep the texts that they have made, so a new choice holds from the next start.
class Language : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(QList<QString> choices READ choices CONSTANT)
    Q_PROPERTY(int chosen READ chosen WRITE choose NOTIFY chosenChanged)
    Q_PROPERTY(QString note READ note NOTIFY chosenChanged)

public:
    /// As `Preferences::language`, this gives English that is 40% longer, for trying layouts.
    static constexpr const char* kPseudo = "pseudo";

    explicit Language(Preferences& preferences);
    ~Language() override;

    /// The desktop's, and then each language by its own name.
    static QList<QString> choices();
    int chosen() const;
    void choose(int choice);
    /// What there is to know about the choice, in the chosen language. It may be empty.
    QString note() const;

Q_SIGNALS:
    void chosenChanged();

private:
    Preferences& m_preferences;
    const QString m_inUse;
    const std::unique_ptr<QTranslator> m_translator;
    QTranslator m_qtTranslator; ///< For the names of keys, and the system's errors.
};

} // namespace coil
