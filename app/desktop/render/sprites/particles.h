#pragma once

#include "app/desktop/render/sprites/sprite.h"

#include <QRandomGenerator>

namespace coil {

/// The short effects that cues set off. They come from a pool of fixed size, and are no part of the match.
class Particles {
public:
    static constexpr std::size_t kPoolSize = 600;

    void clear() { m_particles.clear(); }
    /// With reduced motion nothing flies; rings and numbers still tell what happened.
    void setCalm(bool calm) { m_calm = calm; }

    void play(const Scene& scene, const change::Effect& effect);
    /// Fireworks all over the surface.
    void celebrate(const Surface& surface, Rgb colour);
    /// `elapsed` is in seconds.
    void update(const Surface& surface, float elapsed);
    void addTo(Sprites& sprites) const;

    // Sizes are in cells, speeds in cells a second, and delays in seconds.

    /// Copies of a sprite fly out in all directions, and shrink.
    void scatter(const Sprite& sprite, int count, float speed, float delay = 0);
    void ripple(Spot spot, Tint tint, float size, float delay = 0);
    void raiseNumber(Spot spot, int number, Rgb colour, float size = 1.2F);

private:
    struct Particle {
        Sprite sprite;
        float speed = 0;    ///< Cells a second along its angle, at first.
        float swelling = 0; ///< Cells that its size gains over its life.
        float life = 0.5F;  ///< Seconds.
        float age = 0;      ///< Negative while it waits to appear.
        int number = 0;     ///< If not 0, it shows this number rising, and not its glyph.
    };

    void add(const Particle& particle);
    void burst(Spot spot, Tint tint, int count, float speed, float delay = 0);
    float between(float low, float high);

    std::vector<Particle> m_particles;
    QRandomGenerator m_random;
    bool m_calm = false;
};

} // namespace coil
