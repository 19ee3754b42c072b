#include "tankcity/store/update_offers.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/text_file.hpp"

namespace tankcity::store {
namespace {

constexpr std::size_t maxOfferFileBytes = std::size_t{1} << 20U;

std::filesystem::path getOfferFile(const GamePaths& paths) {
    return paths.getDataPath("offered-updates.txt");
}

// A file that cannot be read counts as empty.
std::string readOfferLines(const GamePaths& paths) {
    try {
        return io::readFile(getOfferFile(paths), maxOfferFileBytes);
    } catch (const FileError&) {
        return {};
    }
}

std::string formatOfferLine(const InstallPlan& plan) {
    return formatText("{}\t{}\n", formatPath(plan.archiveFile.filename()),
                      sanitizeText(plan.pack.manifest.version));
}

} // namespace

bool wasUpdateOffered(const InstallPlan& plan, const GamePaths& paths) {
    return ('\n' + readOfferLines(paths)).contains('\n' + formatOfferLine(plan));
}

bool tryRecordUpdateOffer(const InstallPlan& plan, const GamePaths& paths) {
    try {
        io::writeFileAtomically(getOfferFile(paths), readOfferLines(paths) + formatOfferLine(plan));
        return true;
    } catch (const FileError&) {
        return false;
    }
}

} // namespace tankcity::store
