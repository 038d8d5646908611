#include "core/replay/file/chapter_reader.h"

#include "core/replay/coding/keyframe.h"

namespace coil::replay {

void ChapterReader::open(const Chapter& chapter) {
    if (&chapter != m_chapter || !m_keyframe) {
        m_chapter = &chapter;
        readKeyframe();
    }
    m_decoder.reset(*m_keyframe);
    m_block = 0;
    m_ticksRead = 0;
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
