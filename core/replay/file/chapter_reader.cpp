#include "core/replay/file/chapter_reader.h"

#include "core/base/refusal.h"
#include "core/replay/coding/keyframe.h"

namespace coil::replay {
namespace {

/// Empty if any is damaged. The reader then finds that block as it comes to it.
std::vector<Columns> unpackBlocks(const Chapter& chapter) try {
    Packer packer;
    std::vector<Columns> blocks;
    blocks.reserve(chapter.blocks.size());
    for (const Block& block : chapter.blocks)
        blocks.push_back(packer.unpack(block.payload));
    return blocks;
} catch (const Refusal&) {
    return {};
}

} // namespace

void ChapterReader::open(const Chapter& chapter) {
    if (&chapter != m_chapter || !m_keyframe) {
        m_chapter = &chapter;
        readKeyframe();
    }
    m_decoder.reset(*m_keyframe);
    m_block = 0;
    m_ticksRead = 0;
}

void ChapterReader::prepare(const Chapter& chapter) {
    m_prepared = &chapter;
    m_preparedBlocks = std::async(std::launch::async, unpackBlocks, std::cref(chapter));
}

void ChapterReader::step(std::vector<Change>* changes) {
    if (m_ticksRead == m_chapter->blocks[m_block].ticks)
        beginBlock(m_block + 1);
    m_decoder.readTick(changes);
    if (++m_ticksRead == m_chapter->blocks[m_block].ticks)
        m_decoder.endBlock();
}

void ChapterReader::readKeyframe() {
    m_keyframe.reset();
    m_packer.beginChapter();
    m_unpacked.clear();
    if (std::exchange(m_prepared, nullptr) == m_chapter)
        m_unpacked = m_preparedBlocks.get();
    m_decoder.reset(mapAt(m_contents.map, m_chapter->firstTick));
    beginBlock(0);
    m_decoder.readKeyframe();
    m_decoder.endBlock();
    m_keyframe = predictor().scene();
}

void ChapterReader::beginBlock(std::size_t index) {
    if (index == m_unpacked.size())
        m_unpacked.push_back(m_packer.unpack(m_chapter->blocks[index].payload));
    m_decoder.beginBlock(m_unpacked[index]);
    m_block = index;
    m_ticksRead = 0;
}

} // namespace coil::replay
