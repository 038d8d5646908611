#include "app/desktop/sound/synth.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <random>
#include <span>

namespace coil {
namespace {

constexpr double kTurn = 2 * std::numbers::pi;
constexpr int kSamplesPerMs = kSampleRate / 1000;
constexpr int kEchoMs = 95;
constexpr int kEchoes = 3;

struct Partial {
    double ratio = 1; ///< To the note's frequency.
    double level = 0;
    double damping = 0; ///< How much faster than the note it fades.
};

struct Instrument {
    double attackMs = 0;
    double decay = 0; ///< The note falls by e to this power over its length.
    std::array<Partial, 3> partials;
};

Instrument instrumentOf(Timbre timbre) {
    switch (timbre) {
    case Timbre::Round: return {5, 3.5, {{{1, 1, 0}, {2, 0.22, 2}, {3, 0.06, 4}}}};
    case Timbre::Mallet: return {3, 5, {{{1, 1, 0}, {2, 0.1, 4}, {4, 0.25, 14}}}};
    case Timbre::Bell: return {4, 4.5, {{{1, 1, 0}, {2.003, 0.35, 3}, {3.01, 0.14, 7}}}};
    case Timbre::Reed: return {22, 2, {{{1, 1, 0}, {2.004, 0.3, 0.5}, {3, 0.3, 2}}}};
    case Timbre::Air: return {25, 3, {}};
    }
    return {};
}

double hertzOf(int degree) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    constexpr double middleC = 261.626;
    const int octave = static_cast<int>(std::floor(degree / 5.0));
    return middleC * std::exp2(octave + semitones[degree - 5 * octave] / 12.0);
}

/// From 0 to 1 without a corner, which would be heard as a click.
double ease(double progress) {
    const double x = std::clamp(progress, 0.0, 1.0);
    return x * x * (3 - 2 * x);
}

class LowPass {
public:
    /// The cutoff is in radians a sample.
    double operator()(double sample, double cutoff) {
        return m_value += (sample - m_value) * cutoff / (1 + cutoff);
    }

private:
    double m_value = 0;
};

/// White noise through a resonant state-variable filter, with its hiss taken off.
class BandNoise {
public:
    double operator()(double centre) {
        const double white = 2.0 * m_random() / std::minstd_rand::max() - 1;
        const double tuning = std::min(centre, 1.0);
        m_low += tuning * m_band;
        m_band += tuning * (white - m_low - 0.5 * m_band);
        return m_soften(m_band, 2 * tuning) / std::sqrt(tuning);
    }

private:
    std::minstd_rand m_random;
    LowPass m_soften;
    double m_low = 0;
    double m_band = 0;
};

void addNote(std::span<float> out, const Note& note, int step) {
    const Instrument instrument = instrumentOf(note.timbre);
    const double pitch = kTurn * hertzOf(note.degree + step) / kSampleRate;
    BandNoise noise;
    double phase = 0;
    for (std::size_t i = 0; i < out.size(); ++i) {
        const double age = static_cast<double>(i) / out.size();
        const double speed = pitch * std::exp2(note.bend / 12 * (1 - ease(age / 0.4)));
        phase += speed;
        double sample = 0;
        if (note.timbre == Timbre::Air) {
            sample = noise(speed);
        } else {
            for (const Partial& partial : instrument.partials)
                sample += partial.level * std::exp(-partial.damping * age) * std::sin(phase * partial.ratio);
        }
        const double envelope = ease(i / (instrument.attackMs * kSamplesPerMs)) *
                                std::exp(-instrument.decay * age) * ease((1 - age) / 0.3);
        out[i] += sample * envelope * note.level;
    }
}

/// Each echo is quieter and duller than the one before.
void addEchoes(std::vector<float>& samples, double share) {
    constexpr std::size_t delay = kEchoMs * kSamplesPerMs;
    LowPass dull;
    for (std::size_t i = delay; i < samples.size(); ++i)
        samples[i] += share * dull(samples[i - delay], kTurn * 2500 / kSampleRate);
    for (std::size_t i = 0; i < delay; ++i)
        samples[samples.size() - 1 - i] *= ease(static_cast<double>(i) / delay);
}

/// The RMS of the loudest tenth of a second, less the deep bass, which the ear discounts.
double loudnessOf(const std::vector<float>& samples) {
    constexpr std::size_t window = kSampleRate / 10;
    std::vector<double> energy{0};
    LowPass bass;
    double loudest = 0;
    for (const float sample : samples) {
        const double heard = sample - bass(sample, kTurn * 80 / kSampleRate);
        energy.push_back(energy.back() + heard * heard);
        loudest = std::max(loudest, energy.back() - energy[energy.size() - std::min(energy.size(), window)]);
    }
    return std::sqrt(loudest / window);
}

} // namespace

int lengthMs(const Sound& sound) {
    int end = 0;
    for (const Note& note : sound.notes)
        end = std::max(end, note.startMs + note.lengthMs);
    return end + (sound.echo > 0 ? kEchoes * kEchoMs : 0);
}

std::vector<float> synthesise(const Sound& sound, int step) {
    std::vector<float> samples(lengthMs(sound) * kSamplesPerMs);
    for (const Note& note : sound.notes)
        addNote(std::span(samples).subspan(note.startMs * kSamplesPerMs, note.lengthMs * kSamplesPerMs), note,
                step);
    if (sound.echo > 0)
        addEchoes(samples, sound.echo);
    const double gain = std::pow(10, sound.loudness / 20) / loudnessOf(samples);
    for (float& sample : samples)
        sample *= gain;
    return samples;
}

} // namespace coil
