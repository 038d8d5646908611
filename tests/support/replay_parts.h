#pragma once

#include "core/replay/file/blocks.h"
#include "core/replay/file/compression.h"
#include "core/replay/file/packer.h"

#include <vector>

// Takes replay files apart and puts them together, to get any contents under valid checksums.

namespace coil::testing {

/// A block, unpacked.
struct ReplayPart {
    replay::BlockType type;
    int ticks = 0;
    std::string record;
    replay::Columns columns; ///< In place of a record.

    bool isCompressed() const { return type == replay::BlockType::Map || type == replay::BlockType::Setup; }
    bool hasColumns() const {
        return type == replay::BlockType::Keyframe || type == replay::BlockType::Ticks;
    }
};

/// Throws Refusal.
inline std::vector<ReplayPart> partsOf(std::string_view file) {
    replay::checkSignature(file);
    std::vector<ReplayPart> parts;
    replay::Packer packer;
    for (std::string_view rest = file.substr(replay::signature().size()); !rest.empty();) {
        const replay::Block block = replay::takeBlock(rest, file.size() - rest.size());
        ReplayPart& part =
            parts.emplace_back(ReplayPart{block.type, block.ticks, std::string(block.payload)});
        if (part.type == replay::BlockType::Keyframe)
            packer.beginChapter();
        if (part.hasColumns())
            part.columns = packer.unpack(block.payload);
        else if (part.isCompressed())
            part.record = replay::decompressed(block.payload, 1 << 20);
    }
    return parts;
}

inline std::string fileOf(const std::vector<ReplayPart>& parts) {
    std::string file = replay::signature();
    replay::Packer packer;
    for (const ReplayPart& part : parts) {
        if (part.type == replay::BlockType::Keyframe)
            packer.beginChapter();
        const std::string payload = part.hasColumns()     ? packer.pack(part.columns)
                                    : part.isCompressed() ? replay::compressed(part.record)
                                                          : part.record;
        file += replay::framed({part.type, part.ticks, payload}, file.size());
    }
    return file;
}

} // namespace coil::testing
