#pragma once

#include "app/desktop/render/draw_context.h"
#include "core/look/cues.h"

#include <QRandomGenerator>

namespace coil {

/// The short effects that cues set off. They come from a pool of fixed size, and are no part of the match.
class Particles {
public:
    static constexpr std::size_t kPoolSize = 600;

    /// Moves them on, and adds those of the context's effects and of a win.
    void update(const DrawContext& context);
    /// With reduced motion nothing flies; rings and numbers still tell what happened.
    void play(const Spark& spark, const Spot& spot);
    void addTo(Sprites& sprites) const;

private:
    struct Particle {
        Sprite sprite;
        float speed = 0;    ///< Cells a second along its angle, at first.
        float swelling = 0; ///< Cells that its size gains over its life.
        float life = 0.5F;  ///< Seconds.
        float age = 0;      ///< Negative while it waits to appear.
        int number = 0;     ///< If not 0, it shows this number rising, and not its image.
    };

    void add(const Particle& particle);
    void scatter(const Sprite& sprite, const Spark& spark);
    void celebrate(Rgb colour);
    void move(float elapsed);
    float between(float low, float high);

    std::vector<Particle> m_particles;
    QRandomGenerator m_random;
    Surface m_surface;
    Outcome m_outcome = Outcome::Running;
    bool m_reducesMotion = false;
};

} // namespace coil
