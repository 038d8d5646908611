#pragma once

#include "core/base/refusal.h"

#include <QString>

namespace coil::testing {

/// The message with which something is refused. Empty if it is not.
QString refusalOf(const auto& attempt) {
    try {
        attempt();
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return {};
}

} // namespace coil::testing

#define VERIFY_CONTAINS(text, part)                                                                          \
    do {                                                                                                     \
        const QString searched = (text);                                                                     \
        QVERIFY2(searched.contains(part), qPrintable(searched));                                             \
    } while (false)
