#include "hardware/output/encoder.h"
#include "hardware/plugins/wled/set_up.h"
#include "hardware/rig/presets.h"
#include "hardware/rig/receiver_rig.h"
#include "hardware/rig/rig_file.h"

#include <QJsonArray>
#include <QJsonDocument>

// Reads the input both as a rig file and as a JSON array of WLED's three answers.

using namespace coil;
using namespace coil::led;

namespace {

constexpr int kMostCellsToLight = 10'000; // beyond this, the readers would get too little of the time

void expect(bool holds) {
    if (!holds)
        std::abort();
}

/// Any rig can be saved, read back and lit.
void use(const Rig& rig, const ReceiverFacts& facts) {
    expect(readRig(writeRig(rig), "written").hasPanelsOf(rig));
    if (rig.surface().cellCount() > kMostCellsToLight)
        return;
    const std::size_t groups = panelGroupsOf(rig).size();
    Encoder encoder(rig, std::vector<Traits>(groups), std::vector(groups, facts));
    encoder.encode(std::vector<Rgb>(rig.surface().cellCount(), {255, 255, 255}));
    expect(rig.budgetAmps == 0 || encoder.amps() <= rig.budgetAmps);
}

std::optional<Rig> rigIn(std::string_view text) try {
    return readRig(text, "fuzzed");
} catch (const Refusal&) {
    return std::nullopt;
}

std::optional<std::pair<Rig, ReceiverFacts>> rigToldBy(const QJsonArray& answers) try {
    const wled::SetUp setUp =
        wled::readSetUp(answers.at(0).toObject(), answers.at(1).toObject(), answers.at(2).toObject());
    for (const int place : setUp.places)
        expect(place >= 0 && place < setUp.streamLeds);
    const Rig& standard = presets().front().rig;
    return {{withFacts(standard, panelGroupsOf(standard).front(), setUp.facts), setUp.facts}};
} catch (const Refusal&) {
    return std::nullopt;
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    const std::string bytes(data, size);
    if (const std::optional<Rig> rig = rigIn(bytes))
        use(*rig, {});
    if (const auto told = rigToldBy(QJsonDocument::fromJson(QByteArray::fromStdString(bytes)).array()))
        use(told->first, told->second);
    return 0;
}
