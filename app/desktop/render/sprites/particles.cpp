#include "app/desktop/render/sprites/particles.h"

#include "app/desktop/render/layers.h"

#include <numbers>

namespace coil {

void drawSparks(Drawing& drawing, const DrawContext& context) {
    drawing.particles.update(context);
    drawing.particles.addTo(drawing.sprites);
}

void Particles::update(const DrawContext& context) {
    // A match that restarts at once still shows the crash that ended the last.
    if (std::exchange(m_surface, context.surface()) != context.surface() || context.isCut)
        m_particles.clear();
    m_reducesMotion = context.reducesMotion;
    for (const change::Effect& effect : context.effects) {
        for (Spark spark : lookOf(effect, context.frame.seatColours()).sparks) {
            if (spark.waitsForFire)
                spark.delay += context.frame.fires().secondsUntilSeen(context.scene(), effect.place);
            play(spark, spotOf(effect.place));
        }
    }
    const Entity& stage = context.scene().stage();
    if (std::exchange(m_outcome, stage.as<Outcome>(Field::State)) == Outcome::Running &&
        m_outcome == Outcome::Won && !context.isCut)
        celebrate(context.colourOf(stage));
    move(context.elapsed);
}

void Particles::play(const Spark& spark, const Spot& spot) {
    const Tint tint =
        spark.addsLight ? asLight(spark.colour, spark.opacity) : paint(spark.colour, spark.opacity);
    switch (spark.form) {
    case Spark::Form::None: return;
    case Spark::Form::Scatter: return scatter({spark.sprite, spot, spark.size, tint}, spark);
    case Spark::Form::Celebration: return celebrate(spark.colour);
    case Spark::Form::Ring:
        return add({.sprite = {"ring", spot, m_reducesMotion ? 2.0F : 0.8F, tint},
                    .swelling = m_reducesMotion ? 0 : spark.size - 0.8F,
                    .life = 0.25F + 0.05F * spark.size,
                    .age = -spark.delay});
    case Spark::Form::Number:
        if (spark.count != 0)
            add({.sprite = {SpriteImage::digit(0), spot, spark.size, tint},
                 .life = 1,
                 .number = spark.count});
    }
}

void Particles::move(float elapsed) {
    for (Particle& particle : m_particles) {
        particle.age += elapsed;
        if (particle.age < 0 || particle.speed == 0)
            continue;
        const float left = std::max(1 - particle.age / particle.life, 0.0F);
        const Spot ahead = particle.sprite.spot.offset(particle.speed * left * left * elapsed, 0);
        if (const auto carried = m_surface.shifted(placeOf(ahead), 0, 0))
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
            addNumber(sprites, particle.number, sprite.spot, 1 + (m_reducesMotion ? 0 : eased), sprite.size,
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

void Particles::scatter(const Sprite& sprite, const Spark& spark) {
    for (int index = 0; index < spark.count && !m_reducesMotion; ++index) {
        Sprite copy = sprite;
        copy.spot.angle = 2 * std::numbers::pi_v<float> * (index + between(0, 1)) / spark.count;
        copy.size *= between(0.5F, 1);
        copy.height = between(0.4F, 1.2F);
        add({.sprite = copy,
             .speed = spark.speed * between(0.5F, 1.2F),
             .swelling = -0.7F * copy.size,
             .life = between(0.4F, 0.8F),
             .age = -spark.delay});
    }
}

void Particles::celebrate(Rgb colour) {
    for (int rocket = 0; rocket < 12; ++rocket) {
        const Spot spot{
            rocket % m_surface.faceCount(),
            {between(0.1F, 0.9F) * m_surface.faceWidth(), between(0.1F, 0.9F) * m_surface.faceHeight()}};
        play({.form = Spark::Form::Scatter,
              .colour = rocket % 3 == 0 ? kUntinted : colour,
              .count = 16,
              .speed = 12,
              .delay = 0.1F * rocket},
             spot);
    }
}

float Particles::between(float low, float high) {
    return low + static_cast<float>(m_random.bounded(static_cast<double>(high - low)));
}

} // namespace coil
