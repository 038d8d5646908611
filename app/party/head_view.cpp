#include "app/party/head_view.h"

#include "core/edit/unrolled_surface.h"

namespace coil::party {

void HeadView::follow(const Surface& surface, Place head) {
    if (std::exchange(m_surface, surface) != surface) {
        m_up = Heading::North;
    } else if (head.face != m_head.face) {
        m_head.angle = angleOf(m_up);
        for (const Heading edge : kHeadings)
            if (const std::optional<Place> beyond = surface.beyond(m_head, edge);
                beyond && beyond->face == head.face)
                m_up = nearestHeading(beyond->angle);
    }
    m_head = head;
}

QByteArray HeadView::picture(const Scene& scene, std::span<const Rgb> frame) const {
    if (scene.surface() != m_surface || std::ssize(frame) != m_surface.cellCount())
        return {};
    // A plane's edge kills, so what lies beyond it looks like wall, unless the dark hides it.
    const Rgb nothing = m_surface.edgesLeadOn() || scene.stage()[Field::Light] > 0 ? Rgb{} : kWallLed;
    const UnrolledSurface unrolled(m_surface, m_surface.cellAt(m_head));
    const Heading right = turned(m_up, 1);
    std::vector<Rgb> pixels;
    pixels.reserve(kSide * kSide);
    for (int above = kSide / 2; above >= -kSide / 2; --above) {
        for (int across = -kSide / 2; across <= kSide / 2; ++across) {
            const Cell cell = unrolled
                                  .at({across * stepX(right) + above * stepX(m_up),
                                       across * stepY(right) + above * stepY(m_up)})
                                  .cell;
            pixels.push_back(cell == kNoCell ? nothing : frame[cell]);
        }
    }
    return {reinterpret_cast<const char*>(pixels.data()), std::ssize(pixels) * qsizetype{sizeof(Rgb)}};
}

} // namespace coil::party
