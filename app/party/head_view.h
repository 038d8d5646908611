#pragma once

#include "core/look/palette.h"

#include <QByteArray>

namespace coil::party {

/// The cells round one head, as its phone shows them. Up stays up as the head crosses edges, so a direction
/// on the phone means the same before and after one.
class HeadView {
public:
    static constexpr int kSide = 25; // cells

    void follow(const Surface& surface, Place head);
    /// The heading on the head's face that is up on the phone.
    Heading up() const { return m_up; }
    /// Red, green and blue for each cell, row by row, with the head in the middle. Empty until there has been
    /// a head on this scene's surface. `frame` is the scene's Frame.
    QByteArray picture(const Scene& scene, std::span<const Rgb> frame) const;

private:
    Surface m_surface;
    Place m_head;
    Heading m_up = Heading::North;
};

} // namespace coil::party
