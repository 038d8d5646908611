#pragma once

#include "app/desktop/led/calibration.h"
#include "app/desktop/led/led_preview.h"
#include "app/desktop/led/led_status.h"
#include "app/desktop/led/panels_form.h"
#include "app/desktop/led/rig_form.h"
#include "app/desktop/services.h"
#include "app/game/match_request.h"
#include "app/led/remote_pads.h"

namespace coil {

/// The LED panel, and the stream that goes on while other panels are open.
class LedModel : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(bool shown READ isShown WRITE setShown NOTIFY shownChanged)
    Q_PROPERTY(bool started READ isStarted NOTIFY startedChanged)
    Q_PROPERTY(coil::LedStatus status MEMBER m_status NOTIFY statusChanged)
    Q_PROPERTY(QString problem READ problem NOTIFY problemChanged)
    Q_PROPERTY(double brightness READ brightness WRITE setBrightness NOTIFY rigChanged)
    Q_PROPERTY(QString sizeMismatch READ sizeMismatch NOTIFY sizeMismatchChanged)
    Q_PROPERTY(coil::Picture* picture READ picture CONSTANT)
    Q_PROPERTY(coil::LedSource* source READ source CONSTANT)
    Q_PROPERTY(coil::Calibration* calibration READ calibration CONSTANT)
    Q_PROPERTY(coil::FormModel* rig READ rig CONSTANT)
    Q_PROPERTY(coil::FormModel* panels READ panels CONSTANT)

public:
    explicit LedModel(Services& services);

    /// Reads the user's rig. Connect trouble() first.
    void open();

    const Surface& surface() const { return m_output.surface(); }

    bool isShown() const { return m_isShown; }
    /// Test patterns and calibration end when the panel is left.
    void setShown(bool shown);
    bool isStarted() const { return m_output.isStarted(); }
    Q_INVOKABLE void start();
    /// Blanks the LEDs.
    Q_INVOKABLE void stop();
    /// Connects first, if need be.
    Q_INVOKABLE void calibrate();
    /// Why the rig cannot be used, or the last thing that was asked for could not be done.
    QString problem() const { return m_userRig.problem().isEmpty() ? m_problem : m_userRig.problem(); }

    /// From 0 to 1.
    double brightness() const { return m_userRig.rig().brightness / 100.0; }
    void setBrightness(double brightness);
    Q_INVOKABLE void openRig(const QString& path);
    Q_INVOKABLE void saveCopy(const QString& path);

    /// A match would be seen on the LEDs.
    bool showsMatches() const;
    /// Leads to playRequested(). Where the level does not fill the rig's faces, it first waits for resolve().
    void fit(MatchRequest request);
    /// Empty unless a request is waiting.
    QString sizeMismatch() const;
    Q_INVOKABLE void resolve(bool atRigSize);
    Q_INVOKABLE void dropRequest();

    Picture* picture() { return &m_preview.picture(); }
    LedSource* source() { return &m_source; }
    Calibration* calibration() { return &m_calibration; }
    FormModel* rig() { return &m_rigForm; }
    FormModel* panels() { return &m_panelsForm; }

Q_SIGNALS:
    void shownChanged();
    void startedChanged();
    void statusChanged();
    void problemChanged();
    void rigChanged();
    void sizeMismatchChanged();
    void playRequested(const coil::MatchRequest& request);
    void trouble(const QString& message);

private:
    /// Shows its Refusal as the problem.
    void attempt(const std::function<void()>& action);
    void setProblem(const QString& problem);
    void followState();
    void readStatus();
    std::optional<Surface> surfaceFor(const MatchRequest& request) const;

    Services& m_services;
    led::Plugins m_plugins;
    led::Output m_output{m_plugins};
    led::RemotePads m_pads;
    UserRig m_userRig;
    LedSource m_source{m_output};
    LedPreview m_preview;
    Calibration m_calibration{m_output, m_userRig, m_source};
    RigForm m_rigForm{m_userRig, m_plugins};
    PanelsForm m_panelsForm{m_userRig};

    bool m_isShown = false;
    QString m_problem;
    LedStatus m_status;
    QTimer m_reading;
    std::optional<MatchRequest> m_waiting;
};

} // namespace coil
