#include "core/look/danger.h"

#include "core/scene/memory.h"
#include "core/search/distance.h"

#include <algorithm>

namespace coil {

int dangerIn(const IndexedScene& indexed) {
    const Scene& scene = indexed.scene();
    const auto cellOf = [&scene](EntityId id) { return scene.surface().cellAt(scene[id].place); };
    int danger = 0;
    for (const EntityId monster : indexed.all(Kind::Monster))
        for (const EntityId body : indexed.all(Kind::Body))
            if (isAlerted(scene[monster]) && bearsLight(scene[body]))
                danger = std::max(danger,
                                  kMostDanger - stepsBetween(scene.surface(), cellOf(monster), cellOf(body)));
    return danger;
}

} // namespace coil
