#include "core/rules/haunt/school/wings.h"

#include <numeric>
#include <utility>

namespace coil::rules {
namespace {

constexpr int kSpacesPerWing = 3;
constexpr int kNoWing = -1;

/// Grows the wings in turn from random spaces, and notes the wing of each space.
std::vector<Wing> grow(const FloorPlan& plan, int count, std::vector<int>& wingOf, Random& random) {
    std::vector<std::vector<int>> partitionsOf(plan.spaces.size());
    for (int index = 0; const Partition& partition : plan.partitions) {
        for (const int space : partition.spaces)
            partitionsOf[space].push_back(index);
        ++index;
    }
    std::vector<Wing> wings(count);
    std::vector<std::vector<int>> borders(count); // partitions, oldest first
    const auto annex = [&](int wing, int space) {
        wingOf[space] = wing;
        wings[wing].spaces.push_back(space);
        borders[wing].insert(borders[wing].end(), partitionsOf[space].begin(), partitionsOf[space].end());
    };
    std::vector<int> seeds(plan.spaces.size());
    std::iota(seeds.begin(), seeds.end(), 0);
    for (int wing = 0; wing < count; ++wing) {
        std::swap(seeds[wing], seeds[wing + random.below(static_cast<int>(seeds.size()) - wing)]);
        annex(wing, seeds[wing]);
    }

    std::vector<std::size_t> tried(count);
    for (bool isGrowing = true; std::exchange(isGrowing, false);) {
        for (int wing = 0; wing < count; ++wing) {
            while (tried[wing] < borders[wing].size()) {
                const int partition = borders[wing][tried[wing]++];
                const auto [one, other] = plan.partitions[partition].spaces;
                if (const int beyond = wingOf[one] == wing ? other : one; wingOf[beyond] == kNoWing) {
                    annex(wing, beyond);
                    wings[wing].joints.push_back(partition);
                    isGrowing = true;
                    break;
                }
            }
        }
    }
    return wings;
}

} // namespace

std::vector<Wing> divideIntoWings(const FloorPlan& plan, int most, Random& random) {
    const int count = std::clamp(static_cast<int>(plan.spaces.size()) / kSpacesPerWing, 1, most);
    std::vector<int> wingOf(plan.spaces.size(), kNoWing);
    const std::vector<Wing> wings = grow(plan, count, wingOf, random);

    std::vector<Wing> ordered{wings.front()};
    std::vector<bool> isOpen(count);
    isOpen.front() = true;
    while (ordered.size() < wings.size()) {
        std::vector<int> entrances;
        for (int index = 0; index < std::ssize(plan.partitions); ++index)
            if (const auto [one, other] = plan.partitions[index].spaces;
                isOpen[wingOf[one]] != isOpen[wingOf[other]])
                entrances.push_back(index);
        const int entrance = random.pick(entrances);
        const auto [one, other] = plan.partitions[entrance].spaces;
        const int next = wingOf[isOpen[wingOf[one]] ? other : one];
        isOpen[next] = true;
        ordered.emplace_back(wings[next]).entrance = entrance;
    }
    return ordered;
}

} // namespace coil::rules
