#pragma once

#include "core/match/match.h"
#include "core/replay/coding/change_encoder.h"
#include "core/replay/coding/input_coding.h"
#include "core/replay/file/blocks.h"
#include "core/replay/file/packer.h"
#include "core/replay/summary.h"

#include <functional>

namespace coil::replay {

/// Makes the bytes of a replay, a block for each second. Throws Refusal for what no replay may hold.
class Writer {
public:
    /// Takes the file's next bytes. Whatever it has been given plays, up to its last whole block.
    using Sink = std::function<void(std::string_view)>;

    /// A match, from its opening scene on.
    Writer(Sink sink, const Setup& setup, const RecordingInfo& info, const Scene& opening);
    /// A clip of the replay that `source` sums up, from a scene on.
    Writer(Sink sink, Summary source, const Scene& opening);

    /// One tick, as Match tells of it.
    void add(std::span<const Change> changes, std::span<const SeatedInput> taken = {},
             std::span<const SeatedInput> answers = {});
    /// Ends the block early, unless it has no ticks yet.
    void flush();
    /// Writes a keyframe, as add() does whenever one is due. A tick must have passed since the last.
    void beginChapter();
    void finish();

    const Scene& scene() const { return m_changes.predictor().scene(); }

private:
    /// Of decoding the keyframe that is being written, or else the ticks since.
    std::int64_t cost() const;
    void writeHead(const Scene& opening);
    void writeKeyframe(const Scene& scene);
    void writeColumns(BlockType type);
    void write(const Block& block);

    Sink m_sink;
    Summary m_summary;
    Scene m_map;
    Columns m_columns;
    ChangeEncoder m_changes{m_columns};
    InputEncoder m_inputs{m_columns};
    Packer m_packer;
    std::size_t m_size = 0; ///< Of the file.
    std::size_t m_blockCount = 0;
    std::size_t m_keyframeNumbers = 0;
    std::int64_t m_chapterCost = 0; ///< After this much the next keyframe is due.
    int m_ticksInBlock = 0;
};

} // namespace coil::replay
