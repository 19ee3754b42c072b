#include "mix.hpp"
#include "reader.hpp"
#include "tankcity/core/format.hpp"

#include <algorithm>
#include <sndfile.hh>
#include <stdexcept>

namespace tankcity::bake {
namespace {

void writeSoundFile(const std::filesystem::path& path, const std::vector<double>& stereo, double quality) {
    const bool isMusic = path.extension() == ".ogg";
    const int format = isMusic ? SF_FORMAT_OGG | SF_FORMAT_VORBIS : SF_FORMAT_WAV | SF_FORMAT_PCM_16;
    SndfileHandle file(path.string(), SFM_WRITE, format, channelCount, sampleRate);
    if (isMusic && file.error() == 0) file.command(SFC_SET_VBR_ENCODING_QUALITY, &quality, sizeof quality);
    // The Vorbis encoder copies a write onto the stack, which a whole track would overflow.
    constexpr sf_count_t blockSize = 4096;
    for (sf_count_t offset = 0; offset < std::ssize(stereo); offset += blockSize) {
        const sf_count_t count = std::min<sf_count_t>(blockSize, std::ssize(stereo) - offset);
        if (file.error() != 0 || file.write(stereo.data() + offset, count) != count)
            throw std::runtime_error(formatText("cannot write {}: {}", path.string(), file.strError()));
    }
}

void bakeSounds(const std::filesystem::path& source, const std::filesystem::path& out) {
    const std::vector<Sound> sounds = readSounds(source);
    std::filesystem::create_directories(out);
    for (const Sound& sound : sounds) {
        try {
            const auto mixes = mixLayers(sound);
            for (std::size_t index = 0; index < mixes.size(); ++index)
                writeSoundFile(out / sound.layers[index].file, mixes[index], sound.quality);
        } catch (const std::runtime_error& error) {
            throw std::runtime_error(formatText("{}: {}", sound.sourceLocation, error.what()));
        }
    }
}

} // namespace
} // namespace tankcity::bake

int main(int argc, char** argv) {
    try {
        if (argc != 3) throw std::runtime_error("usage: bake-sound SOURCE_DIR OUT_DIR");
        tankcity::bake::bakeSounds(argv[1], argv[2]);
        return 0;
    } catch (const std::exception& error) {
        tankcity::printError("{}\n", error.what());
        return 1;
    }
}
