#include "app/desktop/led/led_status.h"

#include "app/desktop/forms/words.h"

#include <QCoreApplication>
#include <QLocale>

namespace coil {
namespace {

constexpr int kMostLines = 3;

struct Words {
    Q_DECLARE_TR_FUNCTIONS(coil::LedStatus)
};

QString titleOf(led::State state) {
    switch (state) {
    case led::State::Off: return Words::tr("Not connected");
    case led::State::Connected: return Words::tr("Sending");
    case led::State::Connecting: return Words::tr("Connecting");
    case led::State::Retrying: return Words::tr("Trying again");
    case led::State::Dismissed: return Words::tr("Taken over");
    case led::State::Failed: return Words::tr("Failed");
    }
    return {};
}

QString detailsOf(std::vector<led::DestinationStatus> destinations) {
    std::ranges::sort(destinations, std::greater(), &led::DestinationStatus::state);
    QStringList lines;
    for (const led::DestinationStatus& status : destinations)
        if (const std::string& words = status.trouble.empty() ? status.note : status.trouble; !words.empty())
            lines.append(shownText(status.destination + ": " + words));
    return lines.mid(0, kMostLines).join('\n');
}

QString hardwareOf(const led::Output& output) {
    qint64 leds = 0;
    for (const led::Panel& panel : output.rig().panels)
        leds += panel.face == led::kNoFace ? 0 : panel.width * panel.height;
    return (output.rig().isCube ? Words::tr("Cube of %1×%2, %3 LEDs") : Words::tr("Matrix of %1×%2, %3 LEDs"))
        .arg(output.surface().faceWidth())
        .arg(output.surface().faceHeight())
        .arg(QLocale().toString(leds));
}

} // namespace

LedStatus LedStatus::of(const led::Output& output) {
    const led::Status status = output.status();
    return {.state = titleOf(status.state),
            .isWell = status.state == led::State::Connected,
            .details = detailsOf(status.destinations),
            .hardware = hardwareOf(output),
            .fps = status.fps,
            .dropped = static_cast<double>(status.dropped),
            .amps = status.amps,
            .dimming = status.dimming};
}

} // namespace coil
