#include "app/base/logging.h"

namespace coil {

Q_LOGGING_CATEGORY(devicesLog, "coil.devices", QtWarningMsg)
Q_LOGGING_CATEGORY(gameLog, "coil.game", QtWarningMsg)
Q_LOGGING_CATEGORY(ledLog, "coil.led", QtWarningMsg)
Q_LOGGING_CATEGORY(storageLog, "coil.storage", QtWarningMsg)
Q_LOGGING_CATEGORY(windowLog, "coil.window", QtWarningMsg)

} // namespace coil
