#pragma once

#include "hardware/output/output.h"
#include "tests/hardware/pictures.h"
#include "tests/hardware/receivers/receiver.h"

#include <QTest>

namespace coil::led {

inline bool eventually(const std::function<bool()>& holds) {
    const QDeadlineTimer deadline(10'000);
    while (!holds() && !deadline.hasExpired())
        QTest::qWait(1);
    return holds();
}

inline bool arrives(Output& output, std::span<const Rgb> picture, const receivers::Receiver& receiver) {
    output.show(picture);
    return eventually([&] { return receiver.log().picture == bytesOf(picture); });
}

inline std::unique_ptr<Output> startOutput(const Plugins& plugins, const Rig& rig) {
    auto output = std::make_unique<Output>(plugins);
    output->setRig(rig);
    output->start();
    return output;
}

} // namespace coil::led
