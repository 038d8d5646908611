#pragma once

#include "app/desktop/play/controls.h"
#include "app/desktop/play/mode_guide.h"

namespace coil {

struct AbilityGauge {
    Q_GADGET
    Q_PROPERTY(int seat MEMBER seat)
    Q_PROPERTY(QString title MEMBER title)
    Q_PROPERTY(QString glyph MEMBER glyph)
    Q_PROPERTY(QString button MEMBER button)
    Q_PROPERTY(int cost MEMBER cost)
    Q_PROPERTY(bool affordable MEMBER affordable)
    Q_PROPERTY(double readiness MEMBER readiness)

public:
    int seat = 0;
    QString title;
    QString glyph;
    QString button;
    int cost = 0;
    bool affordable = false;
    double readiness = 1; ///< Rises from 0 to 1 during the cooldown.

    bool operator==(const AbilityGauge&) const = default;
};

/// What a level with a goal shows beside the score: how far it has come, and each person's abilities.
class Gauges : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The play model has one")
    Q_PROPERTY(QString goalGlyph READ goalGlyph NOTIFY changed)
    Q_PROPERTY(QString lifeGlyph READ lifeGlyph NOTIFY changed)
    Q_PROPERTY(int goal READ goal NOTIFY changed)
    Q_PROPERTY(int progress READ progress NOTIFY changed)
    Q_PROPERTY(int lives READ lives NOTIFY changed)
    Q_PROPERTY(int mostLives READ mostLives NOTIFY changed)
    Q_PROPERTY(int length READ length NOTIFY changed)
    Q_PROPERTY(QAbstractItemModel* abilities READ abilities CONSTANT)

public:
    void open(const ModeGuide& guide);
    void follow(const LiveMatch& match, const Controls& controls);

    QString goalGlyph() const { return m_figures.goalGlyph; }
    QString lifeGlyph() const { return m_figures.lifeGlyph; }
    int goal() const { return m_figures.goal; }
    int progress() const { return m_figures.progress; }
    /// Of the first seat.
    int lives() const { return m_figures.lives; }
    int mostLives() const { return m_figures.mostLives; }
    /// Of the first seat's body, where abilities are paid from it; else 0.
    int length() const { return m_figures.length; }
    QAbstractItemModel* abilities() { return &m_abilities; }

Q_SIGNALS:
    void changed();

private:
    struct Figures {
        QString goalGlyph;
        QString lifeGlyph;
        int goal = 0;
        int progress = 0;
        int lives = 0;
        int mostLives = 0;
        int length = 0;

        bool operator==(const Figures&) const = default;
    };

    Figures m_figures;
    RowsModel<AbilityGauge> m_abilities;
};

} // namespace coil
