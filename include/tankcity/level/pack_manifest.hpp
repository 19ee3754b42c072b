#pragma once

#include "tankcity/level/legend.hpp"

#include <compare>
#include <string>
#include <vector>

// A pack's `pack.txt` (docs/packs.md).
namespace tankcity::level {

inline constexpr std::string_view manifestFileName = "pack.txt";
inline constexpr std::size_t maxManifestBytes = std::size_t{1} << 20U;

// A string is empty if its key is absent.
struct PackManifest {
    std::string id{}; // shared by all versions of one pack
    std::string title{};
    std::string author{};
    std::string version{};
    std::string description{};
    std::vector<std::string> order{}; // file names, as typed
    Legend legend{};                  // for the levels that do not read without it

    friend bool operator==(const PackManifest&, const PackManifest&) = default;
};

struct ParsedManifest {
    PackManifest manifest;
    std::vector<std::string> warnings;
};

// Throws ParseError.
ParsedManifest parseManifest(std::string_view bytes);

// Returns `original`, a valid manifest or an empty string, with only the keys changed that `manifest` needs.
std::string rewriteManifest(std::string_view original, const PackManifest& manifest);

} // namespace tankcity::level
