#pragma once

#include <QLoggingCategory>

// Warnings are always printed. QT_LOGGING_RULES="coil.*.debug=true" adds the rest.

namespace coil {

Q_DECLARE_LOGGING_CATEGORY(devicesLog)
Q_DECLARE_LOGGING_CATEGORY(gameLog)
Q_DECLARE_LOGGING_CATEGORY(ledLog)
Q_DECLARE_LOGGING_CATEGORY(storageLog)
Q_DECLARE_LOGGING_CATEGORY(windowLog)

} // namespace coil
