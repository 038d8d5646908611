#pragma once

#include "core/replay/coding/change_decoder.h"
#include "core/replay/file/contents.h"
#include "core/replay/file/packer.h"

#include <future>

namespace coil::replay {

/// Decodes one chapter at a time, tick by tick. Nonsense throws Refusal, and then open() must follow.
class ChapterReader {
public:
    /// The contents must outlive it.
    explicit ChapterReader(const Contents& contents) : m_contents(contents) {}

    /// Goes to a chapter's keyframe. That of the chapter which is open is not decoded again.
    void open(const Chapter& chapter);
    /// Has another thread unpack a chapter that is about to be opened.
    void prepare(const Chapter& chapter);
    /// Only before the chapter's last tick. Appends the tick's Changes to `changes`, unless that is null.
    void step(std::vector<Change>* changes);

    const ChangePredictor& predictor() const { return m_decoder.predictor(); }
    /// The block that the last tick came from, and its place there from 0.
    const Columns& columns() const { return m_unpacked[m_block]; }
    int tickInBlock() const { return m_ticksRead - 1; }

private:
    void readKeyframe();
    /// Blocks must be reached in order.
    void beginBlock(std::size_t index);

    const Contents& m_contents;
    const Chapter* m_chapter = nullptr;
    Packer m_packer;
    std::vector<Columns> m_unpacked; ///< The chapter's blocks, as far as they have been reached.
    std::optional<Scene> m_keyframe;
    const Chapter* m_prepared = nullptr;
    std::future<std::vector<Columns>> m_preparedBlocks;

    ChangeDecoder m_decoder;
    std::size_t m_block = 0;
    int m_ticksRead = 0; ///< Of that block.
};

} // namespace coil::replay
