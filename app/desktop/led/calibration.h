#pragma once

#include "app/desktop/led/led_source.h"
#include "app/desktop/led/user_rig.h"
#include "app/desktop/rows_model.h"
#include "hardware/calibration/wizard.h"

#include <QUrl>

namespace coil {

struct CalibrationChoice {
    Q_GADGET
    Q_PROPERTY(QString label MEMBER label)
    Q_PROPERTY(QUrl sketch MEMBER sketch)

public:
    QString label;
    QUrl sketch;

    bool operator==(const CalibrationChoice&) const = default;
};

/// The wizard's questions for the screen, and its probes for the LEDs. A rig without a power budget is first
/// asked for its supply. The last answer writes the rig.
class Calibration : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The LED model has one")
    Q_PROPERTY(bool running READ isRunning NOTIFY asked)
    Q_PROPERTY(QString step MEMBER m_step NOTIFY asked)
    Q_PROPERTY(QString question MEMBER m_question NOTIFY asked)
    Q_PROPERTY(QString hint MEMBER m_hint NOTIFY asked)
    Q_PROPERTY(int likeliest MEMBER m_likeliest NOTIFY asked)
    Q_PROPERTY(double progress READ progress NOTIFY asked)
    Q_PROPERTY(bool canGoBack READ canGoBack NOTIFY asked)
    Q_PROPERTY(QAbstractItemModel* choices READ choices CONSTANT)

public:
    Calibration(led::Output& output, UserRig& userRig, LedSource& source);

    /// Throws Refusal.
    void start();
    Q_INVOKABLE void answer(int choice);
    Q_INVOKABLE void goBack();
    /// Leaves the rig as it was.
    Q_INVOKABLE void cancel();

    bool isRunning() const { return m_wizard != nullptr; }
    double progress() const { return m_wizard ? m_wizard->progress() : 0; }
    bool canGoBack() const { return m_wizard && (m_wizard->canGoBack() || m_supplyAmps > 0); }
    QAbstractItemModel* choices() { return &m_choices; }

Q_SIGNALS:
    void asked();
    void trouble(const QString& message);

private:
    bool asksForSupply() const { return m_userRig.rig().budgetAmps == 0 && m_supplyAmps == 0; }
    void ask();
    void askForSupply();
    void finish();
    void end();

    led::Output& m_output;
    UserRig& m_userRig;
    LedSource& m_source;
    std::unique_ptr<led::Wizard> m_wizard;
    double m_supplyAmps = 0; ///< 0 unless it was asked for and answered.
    QString m_step;
    QString m_question;
    QString m_hint;
    int m_likeliest = 0;
    RowsModel<CalibrationChoice> m_choices;
};

} // namespace coil
