#include "core/base/refusal.h"
#include "core/frame/frame.h"
#include "core/replay/analysis/timeline.h"
#include "core/replay/clip.h"
#include "core/replay/playback.h"
#include "core/replay/rerun.h"
#include "tests/support/replay_parts.h"

#include <random>

// Does all that can be done with a replay. The mutator works inside the checksums and the compression, which
// would otherwise stop nearly every input at the door.

using namespace coil;
using namespace coil::testing;

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

namespace {

using Dice = std::minstd_rand;

void expect(bool holds) {
    if (!holds)
        std::abort();
}

/// Seeking must show what playing shows, and so must a clip.
void watch(const Replay& replay) {
    const Tick last = timelineOf(replay)->lastTick;
    Playback played(replay);
    Playback sought(replay);
    Frame frame;
    const Tick first = played.firstTick();
    for (int share = 0; share <= 4; ++share) {
        played.playTo(first + (last - first) / 4 * share);
        frame.update(played.scene());
        played.scene().markDrawn();
        sought.seek(last);
        sought.seek(played.tick());
        expect(sought.scene().scene() == played.scene().scene());
    }
    Playback clip(Replay(*clipOf(replay, (first + played.tick()) / 2, played.tick()), "clip"));
    clip.seek(last);
    expect(clip.damage().empty() && clip.scene().scene() == played.scene().scene());
}

void mutateBytes(std::string& bytes) {
    const std::size_t size = bytes.size();
    bytes.resize(size + 16);
    bytes.resize(LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(bytes.data()), size, bytes.size()));
}

template <class Number>
void mutateColumn(std::vector<Number>& column, Dice& dice) {
    if (column.empty() || dice() % 4 == 0) {
        column.insert(column.begin() + dice() % (column.size() + 1), dice() % 20);
        return;
    }
    const auto number = column.begin() + dice() % column.size();
    switch (dice() % 4) {
    case 0: column.erase(number); break;
    case 1: *number = dice() % 40; break;
    case 2: *number = static_cast<Number>(static_cast<std::uint64_t>(*number) + dice() % 9 - 4); break;
    default: LLVMFuzzerMutate(reinterpret_cast<std::uint8_t*>(&*number), sizeof(Number), sizeof(Number));
    }
}

/// Half the time it takes the events, which say most.
void mutateColumns(replay::Columns& columns, Dice& dice) {
    if (dice() % 2 == 0)
        return mutateColumn(columns.events, dice);
    columns.forEach([&dice, skipped = dice() % replay::Columns::kCount](auto& column) mutable {
        if (skipped-- == 0)
            mutateColumn(column, dice);
    });
}

/// Short replays run fastest, so it also cuts them, at either end.
std::string mutated(const std::string& file, Dice& dice) {
    if (dice() % 30 == 0) {
        const Replay replay(file, "fuzzed");
        const Tick from = replay.summary().firstTick + dice() % (replay.summary().ticks() + 1);
        return *clipOf(replay, from, from + dice() % (3 * kTicksPerSecond));
    }
    std::vector<ReplayPart> parts = partsOf(file);
    if (parts.empty())
        return file;
    const std::size_t index = dice() % parts.size();
    ReplayPart& part = parts[index];
    switch (dice() % 20) {
    case 0: part.ticks = dice() % (replay::kMostTicksInBlock + 2); break;
    case 1: part = parts[dice() % parts.size()]; break;
    default: part.hasColumns() ? mutateColumns(part.columns, dice) : mutateBytes(part.record);
    }
    if (dice() % 2 == 0)
        parts.resize(std::min(parts.size(), std::max<std::size_t>(index + 2, 5)));
    return fileOf(parts);
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    try {
        const Replay replay({data, data + size}, "fuzzed");
        watch(replay);
        rerun(replay, replay.summary().lastTick);
    } catch (const Refusal&) {
        return 0;
    }
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    Dice dice(seed);
    try {
        if (dice() % 20 != 0)
            if (const std::string file = mutated({data, data + size}, dice); file.size() <= most)
                return std::ranges::copy(file, data).out - data;
    } catch (const Refusal&) {
        return LLVMFuzzerMutate(data, size, most);
    }
    return LLVMFuzzerMutate(data, size, most);
}
