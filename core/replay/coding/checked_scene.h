#pragma once

#include "core/replay/coding/limits.h"

namespace coil::replay {

/// A Scene that takes only Changes which fit it and keep within the limits. Any other throws Refusal.
class CheckedScene {
public:
    const Scene& scene() const { return m_scene; }
    /// The scene must be sound.
    void reset(Scene scene);
    /// What has been applied since then.
    std::int64_t work() const { return m_work; }

    template <class Alternative>
    void apply(const Alternative& change) {
        check(change);
        spend(1);
        m_scene.apply(change);
    }
    /// After the last Change of a tick.
    void settle();
    void spend(std::int64_t work) {
        m_work += work;
        require(m_work <= kMostWork, "too much happens between two keyframes");
    }

    const Entity& entity(EntityId id) const {
        require(id >= 0 && id < std::ssize(m_scene.entities()) && m_scene[id].kind != Kind::None,
                "a change names an entity that does not exist");
        return m_scene[id];
    }

private:
    /// A trail takes memory for many nodes at once.
    static constexpr int kNewTrailWork = 32;

    void check(const change::Open& open);
    void check(const change::Clock& clock) const;
    void check(const change::Paint& paint);
    void check(const change::Scorch& scorch);
    void check(const change::Spawn& spawn);
    void check(const change::Move& move) const;
    void check(const change::Set& set);
    void check(const change::Remove& remove) const;
    void check(const change::Extend& extend);
    void check(const change::Trim& trim);
    void check(const change::Split& split);
    void check(const change::Join& join);
    void check(const change::Effect& effect) const;
    void check(const change::Resume& resume) const;

    void checkPlace(Place place) const;
    void checkRun(Cell first, int count);
    void checkInstant(Instant at) const;
    const Trail& trailOf(EntityId id) const;

    Scene m_scene;
    std::int64_t m_work = 0;
    std::vector<EntityId> m_unsettled;
};

// These run at every step.

inline void CheckedScene::check(const change::Extend& extend) {
    if (trailOf(extend.id).empty())
        spend(kNewTrailWork);
    checkPlace(extend.node.place);
    checkInstant(extend.at);
}

inline void CheckedScene::check(const change::Trim& trim) {
    const int size = trailOf(trim.id).size();
    require(trim.count >= 1 && trim.count <= size, "a body loses nodes that it does not have");
    if (trim.count == size)
        m_unsettled.push_back(trim.id);
}

inline void CheckedScene::checkPlace(Place place) const {
    const Surface& surface = m_scene.surface();
    require(place.face < surface.faceCount() && place.x >= 0 && place.y >= 0 &&
                place.x <= surface.faceWidth() * kUnitsPerCell &&
                place.y <= surface.faceHeight() * kUnitsPerCell,
            "a place lies off the surface");
}

inline void CheckedScene::checkInstant(Instant at) const {
    require(at >= 0 && at <= m_scene.tick() * kInstantsPerTick, "a move lies in the future");
}

inline const Trail& CheckedScene::trailOf(EntityId id) const {
    const Entity& owner = entity(id);
    require(owner.kind == Kind::Body || owner.kind == Kind::Monster, "something has nodes that is no body");
    return owner.trail;
}

} // namespace coil::replay
