#pragma once

#include "core/replay/file/blocks.h"
#include "core/replay/file/compression.h"
#include "core/replay/file/contents.h"

#include <vector>

// Takes replay files apart and puts them together, to get any contents under valid checksums.

namespace coil::testing {

/// A block, unpacked.
struct ReplayPart {
    replay::BlockType type;
    int ticks = 0;
    std::string record;

    bool isCompressed() const { return type != replay::BlockType::Title && type != replay::BlockType::End; }
    bool hasColumns() const {
        return type == replay::BlockType::Keyframe || type == replay::BlockType::Ticks;
    }
};

/// Throws Refusal.
inline std::vector<ReplayPart> partsOf(std::string_view file) {
    replay::checkSignature(file);
    std::vector<ReplayPart> parts;
    replay::Decompressor decompressor;
    for (std::string_view rest = file.substr(replay::signature().size()); !rest.empty();) {
        const replay::Block block = replay::takeBlock(rest, file.size() - rest.size());
        ReplayPart& part =
            parts.emplace_back(ReplayPart{block.type, block.ticks, std::string(block.payload)});
        if (part.type != replay::BlockType::Ticks)
            decompressor.beginFrame();
        if (part.isCompressed())
            part.record = decompressor.decompress(block.payload, replay::kLongestChapter);
    }
    return parts;
}

inline std::string fileOf(const std::vector<ReplayPart>& parts) {
    std::string file = replay::signature();
    replay::Compressor compressor;
    for (const ReplayPart& part : parts) {
        if (part.type != replay::BlockType::Ticks)
            compressor.beginFrame();
        const std::string payload = part.isCompressed() ? compressor.compress(part.record) : part.record;
        file += replay::framed({part.type, part.ticks, payload}, file.size());
    }
    return file;
}

} // namespace coil::testing
