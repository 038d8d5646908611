#include "app/storage/packs/pack.h"

#include "core/base/refusal.h"

// Reads the bytes as a pack. Checksums keep most changes from getting far into one, so they are also read as
// the campaign of a pack that is sound.

using namespace coil;

namespace {

void readAsPack(std::string_view bytes) try {
    Pack(bytes, "fuzzed").checkLevels();
} catch (const Refusal&) { // Any other exception is a finding.
    return;
}

/// Whatever campaign can be read comes out of a pack as it went in.
void readAsCampaign(std::string_view text) {
    Campaign campaign;
    try {
        campaign = parseCampaign(text, "fuzzed");
    } catch (const Refusal&) {
        return;
    }
    campaign.id += campaign.id.empty() ? "id" : "";
    const std::string bytes =
        Pack::bytesOf(campaign, {{"one.coil", "format=1\nmode='cube'\nsurface='cube:8'"}});
    if (Pack(bytes, "fuzzed").campaign() != campaign)
        std::abort();
    readAsPack(bytes);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    const std::string bytes(data, data + size);
    readAsPack(bytes);
    readAsCampaign(bytes);
    return 0;
}
