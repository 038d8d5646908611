#include "core/replay/file/contents.h"

#include "core/base/refusal.h"
#include "core/replay/coding/limits.h"
#include "core/replay/file/records.h"

#include <cstdio>

namespace coil::replay {
namespace {

class Scanner {
public:
    explicit Scanner(Contents& contents) : m_contents(contents), m_rest(contents.bytes) {}

    void readOpening() {
        checkSignature(m_rest);
        m_rest.remove_prefix(signature().size());
        const Summary& summary = m_contents.summary = decodeSummary(expect(BlockType::Title).payload);
        m_contents.map = decodeMap(expect(BlockType::Map).payload, summary.surface);
        if (!summary.isClip)
            m_contents.setup = expect(BlockType::Setup).payload;
        m_contents.chapters.push_back({summary.firstTick, summary.firstTick, {expect(BlockType::Keyframe)}});
    }

    void readChapters() {
        for (std::size_t count = 0; count < kMostBlocks; ++count) {
            m_contents.endOfChapters = m_contents.bytes.size() - m_rest.size();
            require(!m_rest.empty(), "the recording was cut off");
            const Block block = next();
            Chapter& chapter = m_contents.chapters.back();
            if (block.type == BlockType::End)
                return readEnd(block);
            if (block.type == BlockType::Notes) {
                m_contents.notes = block.payload;
                require(!m_rest.empty(), "the recording was cut off");
                return readEnd(expect(BlockType::End));
            }
            if (block.type == BlockType::Keyframe && chapter.lastTick > chapter.firstTick) {
                m_contents.chapters.push_back({chapter.lastTick, chapter.lastTick, {block}});
            } else {
                require(block.type == BlockType::Ticks, "a block is out of order");
                within(chapter.lastTick + block.ticks, 0, kLastTick, "the last tick");
                chapter.blocks.push_back(block);
                chapter.lastTick += block.ticks;
            }
        }
        refuse("there are too many blocks");
    }

private:
    Block next() { return takeBlock(m_rest, m_contents.bytes.size() - m_rest.size()); }

    Block expect(BlockType type) {
        const Block block = next();
        require(block.type == type, "a block is out of order");
        return block;
    }

    void readEnd(const Block& block) {
        Summary end = decodeSummary(block.payload);
        const Summary& title = m_contents.summary;
        require(end.surface == title.surface && end.isClip == title.isClip &&
                    end.firstTick == title.firstTick && end.lastTick == m_contents.chapters.back().lastTick,
                "the summary does not fit the rest");
        require(m_rest.empty(), "something follows the end");
        end.complete = true;
        m_contents.summary = std::move(end);
    }

    Contents& m_contents;
    std::string_view m_rest;
};

} // namespace

Contents::Contents(std::string fileBytes, std::string fileName)
    : bytes(std::move(fileBytes)), name(std::move(fileName)) {
    Scanner scanner(*this);
    scanner.readOpening();
    try {
        scanner.readChapters();
    } catch (const Refusal& refusal) {
        summary.lastTick = chapters.back().lastTick;
        damage = damageAfter(summary.lastTick, summary, refusal.what());
    }
}

std::string damageAfter(Tick lastSound, const Summary& summary, const std::string& cause) {
    return "it plays up to " + textOfTick(lastSound, summary) + ", where " + cause;
}

std::string textOfTick(Tick tick, const Summary& summary) {
    const int tenths = (tick - summary.firstTick) / (kTicksPerSecond / 10);
    std::array<char, 64> text{};
    std::snprintf(text.data(), text.size(), "tick %d (%d:%02d.%d)", tick, tenths / 600, tenths / 10 % 60,
                  tenths % 10);
    return text.data();
}

} // namespace coil::replay
