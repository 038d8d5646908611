#include "app/desktop/render/sprites/particles.h"

#include <numbers>

namespace coil {
namespace {

constexpr float kFullTurn = 2 * std::numbers::pi_v<float>;
/// Seconds from a meal until the head is seen to reach it.
constexpr float kBiteDelay = 0.06F;

} // namespace

void Particles::play(const Scene& scene, const change::Effect& effect) {
    const Spot spot = spotOf(effect.place);
    const Rgb colour = kBodyColours[liveryOf(effect.seat)];
    const Rgb pale = colour.lightened();
    switch (effect.cue) {
    case Cue::Ate:
        ripple(spot, paint(pale, 0.7F), 2.4F, kBiteDelay);
        burst(spot, paint(pale), 7, 6, kBiteDelay);
        break;
    case Cue::Died:
        ripple(spot, paint(kUntinted), 6);
        burst(spot, paint(colour), 22, 13);
        break;
    case Cue::Expired:
    case Cue::WallRose: ripple(spot, paint(kUntinted, 0.7F), 2.6F); break;
    case Cue::RivalArrived:
    case Cue::Hatched: ripple(spot, paint(pale), 5); break;
    case Cue::Warped: ripple(spot, paint(pale, 0.8F), 3); break;
    case Cue::RivalCrashed:
    case Cue::Bounty: raiseNumber(spot, effect.value, pale); break;
    case Cue::KeyTaken:
        burst(spot, paint(colourOfLock(effect.value).lightened()), 14, 8, kBiteDelay);
        [[fallthrough]];
    case Cue::DoorOpened: ripple(spot, paint(colourOfLock(effect.value)), 4); break;
    case Cue::DoorRattled: ripple(spot, paint(colourOfLock(effect.value), 0.7F), 2); break;
    case Cue::Spotted: ripple(spot, paint({255, 60, 50}), 4); break;
    case Cue::Alarm:
        for (const float delay : {0.0F, 0.35F, 0.7F})
            ripple(spot, paint({180, 140, 255}, 0.7F), 9, delay);
        break;
    case Cue::RoundOver:
    case Cue::Record:
        if (effect.seat != kNoSeat)
            celebrate(scene.surface(), colour);
        break;
    default: break;
    }
}

void Particles::update(const Surface& surface, float elapsed) {
    for (Particle& particle : m_particles) {
        particle.age += elapsed;
        if (particle.age < 0 || particle.speed == 0)
            continue;
        const float left = std::max(1 - particle.age / particle.life, 0.0F);
        const Spot ahead = particle.sprite.spot.offset(particle.speed * left * left * elapsed, 0);
        if (const auto carried = surface.shifted(placeOf(ahead), 0, 0))
            particle.sprite.spot = spotOf(*carried);
    }
    std::erase_if(m_particles, [](const Particle& particle) { return particle.age >= particle.life; });
}

void Particles::addTo(Sprites& sprites) const {
    for (const Particle& particle : m_particles) {
        if (particle.age < 0)
            continue;
        const float spent = particle.age / particle.life;
        const float eased = 1 - (1 - spent) * (1 - spent);
        Sprite sprite = particle.sprite;
        sprite.size += particle.swelling * eased;
        sprite.tint *= 1 - spent * spent;
        if (particle.number != 0)
            addNumber(sprites, particle.number, sprite.spot, 1 + (m_calm ? 0 : eased), sprite.size,
                      sprite.tint);
        else
            sprites.push_back(sprite);
    }
}

void Particles::add(const Particle& particle) {
    m_particles.reserve(kPoolSize);
    if (m_particles.size() < kPoolSize)
        m_particles.push_back(particle);
}

void Particles::burst(Spot spot, Tint tint, int count, float speed, float delay) {
    static const Glyph spark("spark");
    scatter({spark, spot, 0.6F, tint}, count, speed, delay);
}

void Particles::scatter(const Sprite& sprite, int count, float speed, float delay) {
    for (int index = 0; index < count && !m_calm; ++index) {
        Sprite copy = sprite;
        copy.spot.angle = kFullTurn * (index + between(0, 1)) / count;
        copy.size *= between(0.5F, 1);
        add({.sprite = copy,
             .speed = speed * between(0.5F, 1.2F),
             .swelling = -0.7F * copy.size,
             .life = between(0.4F, 0.8F),
             .age = -delay});
    }
}

void Particles::ripple(Spot spot, Tint tint, float size, float delay) {
    static const Glyph ring("ring");
    add({.sprite = {ring, spot, m_calm ? 2.0F : 0.8F, tint},
         .swelling = m_calm ? 0 : size - 0.8F,
         .life = 0.25F + 0.05F * size,
         .age = -delay});
}

void Particles::raiseNumber(Spot spot, int number, Rgb colour, float size) {
    if (number != 0)
        add({.sprite = {Glyph::digit(0), spot, size, paint(colour)}, .life = 1, .number = number});
}

void Particles::celebrate(const Surface& surface, Rgb colour) {
    for (int rocket = 0; rocket < 12; ++rocket) {
        const Spot spot{
            rocket % surface.faceCount(),
            {between(0.1F, 0.9F) * surface.faceWidth(), between(0.1F, 0.9F) * surface.faceHeight()}};
        burst(spot, paint(rocket % 3 == 0 ? kUntinted : colour), 16, 12, 0.1F * rocket);
    }
}

float Particles::between(float low, float high) {
    return low + static_cast<float>(m_random.bounded(static_cast<double>(high - low)));
}

} // namespace coil
