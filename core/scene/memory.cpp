#include "core/scene/memory.h"

#include <bit>

namespace coil {
namespace {

// Recorded replays depend on these.
constexpr int kPatchWidth = 6;
constexpr int kPatchHeight = 5;

} // namespace

MemoryPatches::MemoryPatches(const Surface& surface)
    : m_surface(surface),
      m_columns((surface.faceWidth() + kPatchWidth - 1) / kPatchWidth),
      m_rows((surface.faceHeight() + kPatchHeight - 1) / kPatchHeight) {}

MemoryPatches::Slot MemoryPatches::slotOf(Cell cell) const {
    const auto [face, x, y] = m_surface.locate(cell);
    return {(face * m_rows + y / kPatchHeight) * m_columns + x / kPatchWidth,
            1 << (y % kPatchHeight * kPatchWidth + x % kPatchWidth)};
}

Cell MemoryPatches::cellOf(int patch, int bitIndex) const {
    const int row = patch / m_columns;
    const FaceCell at{row / m_rows, patch % m_columns * kPatchWidth + bitIndex % kPatchWidth,
                      row % m_rows * kPatchHeight + bitIndex / kPatchWidth};
    return at.x < m_surface.faceWidth() && at.y < m_surface.faceHeight() ? m_surface.cellAt(at) : kNoCell;
}

void RememberedMap::update(const Scene& scene) {
    const Surface& surface = scene.surface();
    if (m_patches.surface() != surface) {
        m_patches = MemoryPatches(surface);
        m_bits.assign(m_patches.count(), 0);
        m_cells.assign(surface.cellCount(), false);
    }
    m_newBits.assign(m_bits.size(), 0);
    for (const Entity& entity : scene.entities())
        if (entity.kind == Kind::Memory)
            m_newBits[m_patches.slotOf(surface.cellAt(entity.place)).patch] = entity[Field::Value];

    m_changed.clear();
    for (int patch = 0; patch < m_patches.count(); ++patch) {
        for (auto changed = m_bits[patch] ^ m_newBits[patch]; changed != 0; changed &= changed - 1) {
            const int bitIndex = std::countr_zero(changed);
            if (const Cell cell = m_patches.cellOf(patch, bitIndex); cell != kNoCell)
                m_cells[m_changed.emplace_back(cell)] = m_newBits[patch] >> bitIndex & 1;
        }
    }
    std::swap(m_bits, m_newBits);
}

} // namespace coil
