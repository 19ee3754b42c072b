#include "synthesizer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <random>

namespace tankcity::bake {
namespace {

using std::numbers::pi;

class Oscillator {
public:
    Oscillator(Wave wave, std::uint32_t seed) : wave_(wave), random_(seed) {}

    double nextSample(double frequency, double duty) {
        constexpr double noiseSamplesPerCycle = 16;
        phaseStep_ =
            std::min(frequency / sampleRate * (wave_ == Wave::Noise ? noiseSamplesPerCycle : 1), 0.5);
        phase_ += phaseStep_;
        if (phase_ >= 1) {
            phase_ -= 1;
            previousNoise_ = noise_;
            // The standard fixes the engine's output, but not that of its distributions.
            noise_ = 2 * static_cast<double>(random_()) / static_cast<double>(std::mt19937::max()) - 1;
        }
        switch (wave_) {
        case Wave::Pulse: return (phase_ < duty ? 2 : 0) - 2 * duty + computeBlep(0) - computeBlep(duty);
        case Wave::Triangle: return 1 - 4 * std::abs(phase_ - 0.5) + computeBlamp(0) - computeBlamp(0.5);
        case Wave::Sine: return std::sin(2 * pi * phase_);
        case Wave::Noise: return std::lerp(previousNoise_, noise_, phase_);
        }
        return 0;
    }

private:
    // Steps and corners are smoothed excessSteps two samples (polyBLEP, polyBLAMP), or they would alias.
    [[nodiscard]] double getSampleOffset(double edge) const {
        return std::remainder(phase_ - edge, 1.0) / phaseStep_;
    }
    [[nodiscard]] double getEdgeProximity(double edge) const {
        return std::max(0.0, 1 - std::abs(getSampleOffset(edge)));
    }
    [[nodiscard]] double computeBlep(double edge) const {
        return -std::copysign(std::pow(getEdgeProximity(edge), 2), getSampleOffset(edge));
    }
    [[nodiscard]] double computeBlamp(double edge) const {
        return 4 * phaseStep_ * std::pow(getEdgeProximity(edge), 3) / 3;
    }

    Wave wave_;
    std::mt19937 random_;
    double phase_ = 0, phaseStep_ = 0, noise_ = 0, previousNoise_ = 0;
};

// A trapezoidal state-variable filter, which stays stable while its cutoff sweeps.
class LowPass {
public:
    double nextSample(double input, double frequency, double resonance) {
        const double gain = std::tan(pi * std::min(frequency / sampleRate, 0.45));
        const double band = (band_ + gain * (input - low_)) / (1 + gain * (gain + 1 / resonance));
        const double low = low_ + gain * band;
        band_ = 2 * band - band_;
        low_ = 2 * low - low_;
        return low;
    }

private:
    double band_ = 0, low_ = 0;
};

// The ramps are linear, so that a release and the next attack of the same length sum to a constant level.
double computeEnvelope(const Instrument& instrument, double time, double holdSeconds) {
    return std::min(time / instrument.attack, 1.0) *
           std::lerp(instrument.sustain, 1.0, std::exp(-time / instrument.decay)) *
           std::clamp(1 - (time - holdSeconds) / instrument.release, 0.0, 1.0);
}

double computePitchBend(const Instrument& instrument, double time) {
    constexpr double vibratoOnset = 0.3; // seconds; short notes get little vibrato
    const double depth = instrument.vibrato * std::min(time / vibratoOnset, 1.0);
    return instrument.slide * std::exp(-time / instrument.slideTime) +
           depth * std::sin(2 * pi * instrument.vibratoRate * time);
}

} // namespace

std::vector<double> renderNote(const Instrument& instrument, const Note& note, double stepSeconds,
                               std::uint32_t seed) {
    if (!note.pitch) return {};
    const double holdSeconds = note.steps * stepSeconds * instrument.gate;
    std::vector<double> samples(static_cast<std::size_t>((holdSeconds + instrument.release) * sampleRate));
    Oscillator oscillator(instrument.wave, seed);
    LowPass lowPass;
    LowPass lowCutFilter;
    for (std::size_t i = 0; i < samples.size(); ++i) {
        const double time = static_cast<double>(i) / sampleRate;
        const auto arpeggioIndex =
            static_cast<std::size_t>(time / instrument.arpeggioTime) % note.arpeggio.size();
        const double pitch = *note.pitch + note.arpeggio[arpeggioIndex] + computePitchBend(instrument, time);
        const double duty = instrument.duty + instrument.dutySwing * std::pow(std::sin(pi * time), 2);
        const double sweepOctaves = instrument.sweep * std::exp(-time / instrument.sweepTime);
        double sample = oscillator.nextSample(440 * std::exp2((pitch - 69) / 12), duty);
        sample =
            lowPass.nextSample(sample, instrument.cutoff * std::exp2(sweepOctaves), instrument.resonance);
        sample -= lowCutFilter.nextSample(sample, instrument.lowCut, 0.5);
        samples[i] = sample * computeEnvelope(instrument, time, holdSeconds) * instrument.gain * note.volume;
    }
    return samples;
}

} // namespace tankcity::bake
