#pragma once

#include "core/scene/indexed_scene.h"
#include "core/surface/free_travel.h"

namespace coil::testing {

/// A scene that is set by hand, with no rules behind it.
class SceneBuilder {
public:
    using Fields = std::initializer_list<std::pair<Field, int>>;

    explicit SceneBuilder(const Surface& surface) {
        apply(change::Open{surface});
        set(kStage, {{Field::Theme, static_cast<int>(Theme::Snow)}});
        player = spawn(Kind::Player, {}, {}, {{Field::Owner, 1}});
        goTo(1);
    }

    /// The centre of a cell.
    static Place at(int x, int y, Angle angle = 0, std::uint8_t face = 0) {
        return {x * kUnitsPerCell + kUnitsPerCell / 2, y * kUnitsPerCell + kUnitsPerCell / 2, angle, face};
    }

    const Surface& surface() const { return scene.scene().surface(); }
    Tick now() const { return scene.scene().tick(); }

    void apply(const Change& change) { scene.apply({&change, 1}); }
    void goTo(Tick tick) { apply(change::Clock{tick}); }
    void set(EntityId id, Fields fields) {
        for (const auto& [field, value] : fields)
            apply(change::Set{id, field, value});
    }
    EntityId spawn(Kind kind, Figure figure, Place place, Fields fields = {}) {
        const EntityId id = ++m_lastId;
        apply(change::Spawn{id, kind, place});
        set(id, {{Field::Figure, static_cast<int>(figure)}});
        set(id, fields);
        return id;
    }

    /// The first seat's, as a head alone.
    EntityId serpent(Place place) {
        const EntityId id = spawn(Kind::Body, Figure::Serpent, place, {{Field::Owner, 1}});
        apply(change::Extend{id, {place}});
        return id;
    }
    /// Lengthens a serpent at its head, which turns by an angle at each vertebra.
    void crawl(EntityId id, int vertebrae, int turn = 0) {
        for (int vertebra = 0; vertebra < vertebrae; ++vertebra) {
            Place head = scene.scene()[id].place;
            head.angle += turn;
            apply(change::Extend{id, {*ahead(surface(), head, kUnitsPerCell / kVertebraePerCell)}});
        }
    }
    /// What a round loop leaves behind as it closes. The radius is in cells.
    void burn(Place centre, int radius) {
        forEachCellNear(surface(), centre, radius * kUnitsPerCell, [&](Cell cell, Vector2 way) {
            if (cell != kNoCell && way.isShorterThan(radius * kUnitsPerCell))
                apply(change::Scorch{cell, 1, now()});
        });
        spawn(Kind::Prop, Figure::Blast, centre, {{Field::Since, now()}, {Field::Value, radius}});
    }
    void raze(EntityId building) {
        set(building, {{Field::State, 1}, {Field::Since, now()}});
        set(kStage, {{Field::Progress, scene.scene().stage()[Field::Progress] + 1}});
    }

    IndexedScene scene;
    EntityId player = kNoEntity;

private:
    EntityId m_lastId = kStage;
};

} // namespace coil::testing
