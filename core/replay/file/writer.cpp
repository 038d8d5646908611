#include "core/replay/file/writer.h"

#include "core/replay/coding/keyframe.h"
#include "core/replay/file/contents.h"
#include "core/replay/file/records.h"
#include "core/replay/replay.h"

#include <algorithm>
#include <utility>

namespace coil::replay {
namespace {

/// A seek decodes at most a chapter, which takes well under a millisecond at this cost. Large scenes get
/// chapters that cost as much as their keyframes, so that those do not fill the file.
constexpr std::int64_t kLeastChapterCost = 28'000;
/// Unpacking so many takes about as long as applying one Change.
constexpr int kNumbersPerWork = 2;

} // namespace

Writer::Writer(Sink sink, const Setup& setup, const RecordingInfo& info, const Scene& opening)
    : m_sink(std::move(sink)),
      m_summary{.levelName = setup.level.name,
                .mode = setup.level.mode,
                .surface = setup.level.surface,
                .seed = setup.seed,
                .info = info} {
    writeHead(opening);
    write({BlockType::Setup, 0, encodeSetup(setup)});
    writeKeyframe(opening);
}

Writer::Writer(Sink sink, Summary source, const Scene& opening)
    : m_sink(std::move(sink)), m_summary(std::move(source)) {
    m_summary.isClip = true;
    writeHead(opening);
    writeKeyframe(opening);
}

void Writer::add(std::span<const Change> changes, std::span<const SeatedInput> taken,
                 std::span<const SeatedInput> answers) {
    if (cost() >= m_chapterCost)
        beginChapter();
    m_changes.add(changes);
    m_inputs.add(m_ticksInBlock, taken, answers, m_changes.predictor().seatSteps());
    ++m_ticksInBlock;
    if (scene().tick() % kMostTicksInBlock == 0)
        flush();
}

void Writer::flush() {
    if (m_ticksInBlock > 0)
        writeColumns(BlockType::Ticks);
}

void Writer::beginChapter() {
    flush();
    writeKeyframe(Scene(scene()));
}

void Writer::finish() {
    flush();
    noteStandings(m_summary, scene());
    write({BlockType::End, 0, encodeSummary(m_summary)});
}

std::int64_t Writer::cost() const {
    return m_changes.predictor().work() + (m_packer.numberCount() - m_keyframeNumbers) / kNumbersPerWork;
}

void Writer::writeHead(const Scene& opening) {
    m_summary.firstTick = opening.tick();
    noteStandings(m_summary, opening);
    m_map = mapOf(opening.surface(), opening.tiles());
    m_sink(signature());
    m_size = signature().size();
    write({BlockType::Title, 0, encodeSummary(m_summary)});
    write({BlockType::Map, 0, encodeMap(m_map)});
}

void Writer::writeKeyframe(const Scene& scene) {
    m_changes.reset(mapAt(m_map, scene.tick()));
    m_changes.add(keyframeOf(scene, m_map));
    m_packer.beginChapter();
    m_keyframeNumbers = 0;
    writeColumns(BlockType::Keyframe);
    m_chapterCost = std::clamp(cost(), kLeastChapterCost, kMostWork / 2);
    m_keyframeNumbers = m_packer.numberCount();
    m_changes.reset(this->scene());
}

void Writer::writeColumns(BlockType type) {
    m_changes.endBlock();
    const std::string payload = m_packer.pack(std::exchange(m_columns, {}));
    require(m_packer.numberCount() <= kMostNumbers, "too much happens between two keyframes");
    write({type, std::exchange(m_ticksInBlock, 0), payload});
}

void Writer::write(const Block& block) {
    const std::string bytes = framed(block, m_size);
    m_size += bytes.size();
    if (m_size > std::size_t{kMaxReplayMegabytes} << 20)
        refuse("a replay may hold at most " + std::to_string(kMaxReplayMegabytes) + " MB");
    require(++m_blockCount <= kMostBlocks, "the match is too long for one replay");
    m_sink(bytes);
}

} // namespace coil::replay
