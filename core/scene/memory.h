#pragma once

#include "core/scene/scene.h"

// What a dark Scene lets its players know.

namespace coil {

/// The most that Field::Light may be.
inline constexpr int kMostLight = 24;

/// A Memory entity stands for a patch of cells, with one bit of its Value for each that has been lit. Its
/// place is the patch's first cell. So a step into the unknown costs a few Sets, and a keyframe holds it all.
class MemoryPatches {
public:
    struct Slot {
        int patch;
        std::int32_t bit;
    };

    explicit MemoryPatches(const Surface& surface = {});

    const Surface& surface() const { return m_surface; }
    int count() const { return m_surface.faceCount() * m_columns * m_rows; }
    Slot slotOf(Cell cell) const;
    /// kNoCell for a bit that lies beyond the face.
    Cell cellOf(int patch, int bitIndex) const;

private:
    Surface m_surface;
    int m_columns;
    int m_rows;
};

/// The remembered map of a Scene, by cell.
class RememberedMap {
public:
    /// The scene may be any, however far from the last.
    void update(const Scene& scene);

    bool contains(Cell cell) const { return m_cells[cell]; }
    /// What the last update() added or took away.
    std::span<const Cell> changedCells() const { return m_changed; }

private:
    MemoryPatches m_patches;
    std::vector<std::uint32_t> m_bits; ///< By patch.
    std::vector<std::uint32_t> m_newBits;
    std::vector<std::uint8_t> m_cells;
    std::vector<Cell> m_changed;
};

/// A light burns on while its bearer dies, so that the cause is seen.
inline bool bearsLight(const Entity& entity) {
    return entity.kind == Kind::Body && entity.seat() != kNoSeat && !entity.trail.empty();
}

/// A monster that hunts or howls is heard, and its mark shows in the dark.
inline bool isAlerted(const Entity& monster) {
    const auto state = monster.as<MonsterState>(Field::State);
    return state == MonsterState::Chasing || state == MonsterState::Searching ||
           state == MonsterState::Howling;
}

/// An exit shines through the dark once every key is found.
inline bool isOpenExit(const Entity& entity) {
    return entity.figure() == Figure::Exit && entity.as<LockState>(Field::State) == LockState::Open;
}

/// A Glower's eyes show in the dark as an alerted monster's do.
inline bool showsInTheDark(const Entity& monster) {
    return isAlerted(monster) || monster.figure() == Figure::Glower;
}

} // namespace coil
