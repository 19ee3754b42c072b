#include "mix.hpp"

#include "synthesizer.hpp"
#include "tankcity/core/format.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <utility>

namespace tankcity::bake {
namespace {

using Samples = std::vector<double>;

std::size_t toFrameCount(double seconds) {
    return static_cast<std::size_t>(std::lround(seconds * sampleRate));
}

// In a loop, samples past the end wrap to the start, so that the loop has no discontinuity.
void addSamples(Samples& stereo, const Samples& mono, std::size_t frame, double gain, double pan,
                bool isLooped) {
    for (const double sample : mono) {
        const std::size_t left = channelCount * frame++;
        if (left >= stereo.size() && !isLooped) return;
        stereo[left % stereo.size()] += sample * gain * std::sqrt(1 - pan);
        stereo[left % stereo.size() + 1] += sample * gain * std::sqrt(1 + pan);
    }
}

void addTrack(Samples& stereo, const Track& track, const Sound& sound) {
    constexpr int echoCount = 3;
    constexpr double echoPan = 0.7;
    const Instrument& instrument = track.instrument;
    std::uint32_t seed = 0;
    double time = sound.leadIn;
    for (const Note& note : track.notes) {
        const Samples mono = renderNote(instrument, note, sound.step, ++seed);
        addSamples(stereo, mono, toFrameCount(time), 1, instrument.pan, sound.isLooped);
        for (int echo = 1; echo <= echoCount; ++echo)
            addSamples(stereo, mono, toFrameCount(time + echo * sound.echoTime),
                       std::pow(instrument.echo, echo), echo % 2 == 0 ? -echoPan : echoPan, sound.isLooped);
        time += note.steps * sound.step;
    }
    if (toFrameCount(time) > toFrameCount(sound.seconds))
        throw std::runtime_error(formatText("the notes last {:g} s, the sound {:g} s", time, sound.seconds));
}

// Applies one gain to all mixes, so that the tracks that they share stay at the same level.
void scaleToPeak(std::vector<Samples>& mixes, double peak) {
    double currentPeak = 0;
    for (const Samples& stereo : mixes) {
        const auto [lowest, highest] = std::ranges::minmax(stereo);
        if (lowest == highest) throw std::runtime_error("the sound is silent");
        currentPeak = std::max({currentPeak, -lowest, highest});
    }
    for (Samples& stereo : mixes)
        for (double& sample : stereo) sample *= peak / currentPeak;
}

// Removes the DC offset. A one-shot also fades out, and its correction is weighted by amplitude, so that
// its first and last samples stay at zero.
void fadeAndCenter(Samples& stereo, const Sound& sound, std::size_t channel) {
    const std::size_t frames = stereo.size() / channelCount;
    Samples weights(frames, 1.0);
    double sum = 0;
    double totalWeight = 0;
    for (std::size_t frame = 0; frame < frames; ++frame) {
        double& sample = stereo[channelCount * frame + channel];
        if (!sound.isLooped) {
            sample *= std::min(static_cast<double>(frames - 1 - frame) / (sound.fade * sampleRate), 1.0);
            weights[frame] = std::abs(sample);
        }
        sum += sample;
        totalWeight += weights[frame];
    }
    if (totalWeight == 0) return;
    for (std::size_t frame = 0; frame < frames; ++frame)
        stereo[channelCount * frame + channel] -= sum * weights[frame] / totalWeight;
}

} // namespace

std::vector<std::vector<double>> mixLayers(const Sound& sound) {
    std::vector<Samples> mixes;
    for (const Layer& layer : sound.layers) {
        Samples stereo = mixes.empty() ? Samples(channelCount * toFrameCount(sound.seconds)) : mixes.back();
        for (const auto& [name, track] : layer.tracks) addTrack(stereo, track, sound);
        mixes.push_back(std::move(stereo));
    }
    // The peak is fixed by the loudness budget, so only soft clipping can raise the loudness.
    scaleToPeak(mixes, sound.drive);
    for (Samples& stereo : mixes) {
        for (double& sample : stereo) sample = std::tanh(sample);
        for (std::size_t channel = 0; channel < channelCount; ++channel)
            fadeAndCenter(stereo, sound, channel);
    }
    scaleToPeak(mixes, sound.peak);
    return mixes;
}

} // namespace tankcity::bake
