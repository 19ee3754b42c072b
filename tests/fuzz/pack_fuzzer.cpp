#include "pack_fuzzer.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/unique_id.hpp"
#include "tankcity/editor/level_edits.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/level/legend_draft.hpp"
#include "tankcity/level/level_order.hpp"
#include "tankcity/level/level_payload.hpp"
#include "tankcity/level/pack_version.hpp"
#include "tankcity/level/share_code.hpp"
#include "tankcity/match/author_run.hpp"
#include "tankcity/platform/skin_codec.hpp"
#include "tankcity/sim/level_warnings.hpp"
#include "tankcity/sim/validation.hpp"
#include "tankcity/store/pack_files.hpp"
#include "tankcity/ui/skin_directory.hpp"

#include <cstdlib>
#include <fstream>

namespace tankcity::test {
namespace {

// Unlike a refusal, a false result or an exception of `check` is a finding.
void requireHolds(auto check) {
    try {
        if (check()) return;
    } catch (const std::runtime_error& error) {
        printError("{}\n", error.what());
    }
    std::abort();
}

void checkSharedLevel(const sim::Level& level) {
    requireHolds([&] { return !sim::validateLevel(level); });
    sim::findWarnings(level);
    requireHolds([&] { return level::parseLevel(level::encodeShareCode(level), "other").level == level; });
}

class ScratchArchive {
public:
    explicit ScratchArchive(std::string_view bytes) { std::ofstream{path_, std::ios::binary} << bytes; }
    ScratchArchive(const ScratchArchive&) = delete;
    ScratchArchive& operator=(const ScratchArchive&) = delete;

    ~ScratchArchive() {
        io::closeArchives();
        std::error_code ignored;
        std::filesystem::remove(path_, ignored);
    }

    const std::filesystem::path& getPath() const { return path_; }

private:
    std::filesystem::path path_ =
        std::filesystem::temp_directory_path() / formatText("{:x}.zip", generateUniqueId());
};

} // namespace

void fuzzManifest(std::string_view bytes) {
    level::PackManifest manifest = level::parseManifest(bytes).manifest;
    level::resolveLevelOrder(manifest.order,
                             std::vector<std::string>{"a.txt", "levels/B c.txt", manifest.title});
    requireHolds([&] { return level::rewriteManifest(bytes, manifest) == bytes; });
    requireHolds([&] {
        return std::is_lt(
            level::compareVersions(manifest.version, level::incrementVersion(manifest.version)));
    });

    std::ranges::reverse(manifest.order);
    manifest.version = "7";
    for (const std::string_view original : {bytes, std::string_view{}})
        requireHolds([&] {
            return level::parseManifest(level::rewriteManifest(original, manifest)).manifest == manifest;
        });
}

void fuzzZip(std::string_view bytes) {
    const ScratchArchive archive{bytes};
    const auto isInside = [&](const std::filesystem::path& file) {
        return !store::getNameInPack(file.lexically_normal(), archive.getPath()).starts_with("..");
    };
    const std::vector<store::LevelFile> levels = store::readLevelFiles(archive.getPath());
    requireHolds([&] { return isValidUtf8(store::formatDiagnostics(levels)); });
    requireHolds([&] { return std::ranges::all_of(levels, isInside, &store::LevelFile::getPath); });
    requireHolds([&] {
        const ui::LoadedSkin skin = ui::loadSkin(platform::getSkinCodec(), archive.getPath());
        return std::ranges::all_of(skin.listProblems(),
                                   [](std::string_view text) { return isValidUtf8(text); });
    });
    for (const std::filesystem::path& file : store::listPackFiles(archive.getPath()).otherFiles) {
        requireHolds([&] { return isInside(file); });
        io::readVirtualFile(file, level::maxLevelBytes);
    }
}

// Answers the legend screen's questions, and reads the result in both of the ways that it can be saved.
void fuzzLegendDraft(std::string_view bytes) {
    level::resemblesLevel(bytes);
    std::optional<level::LegendDraft> draft = level::createLegendDraft(bytes);
    if (!draft) return;
    constexpr std::u32string_view answers = U".#@%~-E1*";
    for (std::size_t index = 0; level::DraftSymbol& symbol : draft->symbols)
        symbol.canonicalSymbol = symbol.canonicalSymbol.value_or(answers[index++ % answers.size()]);
    draft->scale = draft->getPreviewScale();
    draft->buildPreview();
    checkSharedLevel(level::readLevel(level::insertLegend(bytes, draft->toLegend()), "fuzz"));
    checkSharedLevel(level::parseLevel(bytes, "fuzz", draft->toLegend()).level);
}

void fuzzShareCode(std::string_view bytes) {
    if (const std::optional<level::ParsedLevel> parsed = level::findSharedLevel(bytes))
        checkSharedLevel(parsed->level);
}

void fuzzLevelPayload(std::string_view bytes) {
    checkSharedLevel(level::decodeLevelPayload(bytes));
}

void fuzzAuthorProof(std::string_view bytes) {
    constexpr int claimedTickCount = 300;
    std::ignore =
        match::verifyAuthorTime(ui::editor::createBlankLevel(), {claimedTickCount, std::string{bytes}});
}

} // namespace tankcity::test
