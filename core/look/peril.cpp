#include "core/look/peril.h"

#include "core/scene/memory.h"
#include "core/search/distance.h"

#include <algorithm>

namespace coil {

int perilIn(const IndexedScene& indexed) {
    const Scene& scene = indexed.scene();
    const auto cellOf = [&scene](EntityId id) { return scene.surface().cellAt(scene[id].place); };
    int peril = 0;
    for (const EntityId monster : indexed.all(Kind::Monster))
        for (const EntityId body : indexed.all(Kind::Body))
            if (isAlerted(scene[monster]) && bearsLight(scene[body]))
                peril = std::max(peril, kGravestPeril -
                                            stepsBetween(scene.surface(), cellOf(monster), cellOf(body)));
    return peril;
}

} // namespace coil
