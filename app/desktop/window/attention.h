#pragma once

#include <QTimer>

namespace coil {

/// Whether somebody is using the window: it has the focus, and was used a short while ago.
class Attention : public QObject {
    Q_OBJECT

public:
    explicit Attention(std::chrono::milliseconds patience = std::chrono::seconds(25));

    bool isPaid() const { return m_hasFocus && m_sinceUse.isActive(); }
    /// True until the focus is first lost, since not every desktop hands it out.
    bool hasFocus() const { return m_hasFocus; }
    void setFocus(bool hasFocus);
    /// Keys, mouse and touch count by themselves, once this filters the window's events.
    void noteUse();

Q_SIGNALS:
    void changed();

private:
    bool eventFilter(QObject* window, QEvent* event) override;

    QTimer m_sinceUse;
    bool m_hasFocus = true;
};

} // namespace coil
