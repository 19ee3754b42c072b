#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

// The parsed note tables. Times are in seconds and pitches in semitones; docs/sound.md explains each
// setting.
namespace tankcity::bake {

inline constexpr int sampleRate = 44100;

enum class Wave : std::uint8_t { Pulse, Triangle, Sine, Noise };

struct Instrument {
    Wave wave = Wave::Pulse;
    double gain = 1, pan = 0, echo = 0;
    double duty = 0.5, dutySwing = 0;
    double attack = 0.002, decay = 0.1, sustain = 1, gate = 1, release = 0.02;
    double slide = 0, slideTime = 0.05;
    double vibrato = 0, vibratoRate = 6, arpeggioTime = 0.04;
    double cutoff = 8000, resonance = 0.7, sweep = 0, sweepTime = 0.05, lowCut = 0;
};

struct Note {
    std::optional<int> pitch;     // a MIDI note number; a rest has none
    std::vector<int> arpeggio{0}; // offsets from the pitch, played in rotation
    int steps = 1;
    double volume = 1;
};

using Phrase = std::vector<Note>;

struct Track {
    Instrument instrument;
    Phrase notes;
};

// The tracks that one output file adds to those of the layers before it.
struct Layer {
    std::filesystem::path file;
    std::map<std::string, Track> tracks; // by the instrument's name
};

struct Sound {
    std::string sourceLocation; // "file:line", for errors found while mixing
    bool isLooped = false;
    double seconds = 1, step = 0.01, bar = 16, leadIn = 0, fade = 0.01;
    double peak = 0.1, drive = 0.01, echoTime = 0.1, quality = 0.6;
    std::vector<Layer> layers; // never empty
};

} // namespace tankcity::bake
