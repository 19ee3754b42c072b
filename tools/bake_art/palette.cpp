#include "palette.hpp"

#include "source_file.hpp"
#include "tankcity/core/format.hpp"

namespace tankcity::bake {
namespace {

SDL_Color parseColor(const std::string& hex) {
    const std::string rgba = hex.size() == 6 ? hex + "ff" : hex;
    if (rgba.size() != 8 || rgba.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
        throw LineError(formatText("'{}' is not RRGGBB or RRGGBBAA", hex));
    const auto parseChannel = [&](std::size_t index) {
        return static_cast<Uint8>(std::stoi(rgba.substr(index * 2, 2), nullptr, 16));
    };
    return {parseChannel(0), parseChannel(1), parseChannel(2), parseChannel(3)};
}

} // namespace

Palette readPalette(const std::filesystem::path& file) {
    Palette palette;
    readLines(file, [&](Tokens tokens) {
        if (tokens.empty()) return;
        if (tokens.size() < 2 || tokens[0].size() != 1) throw LineError("expected a symbol and its colour");
        if (palette.symbols.find(tokens[0]) != std::string::npos)
            throw LineError(formatText("'{}' already has a colour", tokens[0]));
        palette.symbols += tokens[0];
        palette.colors.push_back(parseColor(tokens[1]));
    });
    return palette;
}

} // namespace tankcity::bake
