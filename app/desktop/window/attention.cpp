#include "app/desktop/window/attention.h"

#include <QEvent>

namespace coil {

Attention::Attention(std::chrono::milliseconds patience) {
    m_sinceUse.setSingleShot(true);
    m_sinceUse.callOnTimeout(this, &Attention::changed);
    m_sinceUse.start(patience);
}

void Attention::setFocus(bool hasFocus) {
    m_hasFocus = hasFocus;
    m_sinceUse.start();
    Q_EMIT changed();
}

void Attention::noteUse() {
    const bool hadLapsed = !m_sinceUse.isActive();
    m_sinceUse.start();
    if (hadLapsed)
        Q_EMIT changed();
}

bool Attention::eventFilter(QObject* /*window*/, QEvent* event) {
    if (event->isInputEvent())
        noteUse();
    return false;
}

} // namespace coil
