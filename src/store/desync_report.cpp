#include "tankcity/store/desync_report.hpp"

#include "tankcity/core/file_error.hpp"
#include "tankcity/core/format.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"

#include <algorithm>
#include <charconv>
#include <ranges>

namespace tankcity::store {
namespace {

constexpr std::string_view desyncReportPrefix = "desync-";

// The sequence number gives an order that is independent of the clock.
std::string formatDesyncReportName(unsigned sequenceNumber) {
    return formatText("{}{:06}.txt", desyncReportPrefix, sequenceNumber);
}

// Newest first.
std::vector<unsigned> listDesyncReportNumbers(const std::filesystem::path& directory) {
    std::vector<unsigned> numbers;
    for (const std::filesystem::path& file : io::listFiles(directory)) {
        const std::string name = formatPath(file.filename());
        if (!name.starts_with(desyncReportPrefix)) continue;
        unsigned number = 0;
        std::from_chars(name.data() + desyncReportPrefix.size(), name.data() + name.size(), number);
        if (name == formatDesyncReportName(number)) numbers.push_back(number);
    }
    std::ranges::sort(numbers, std::greater{});
    return numbers;
}

} // namespace

std::filesystem::path saveDesyncReport(const GamePaths& paths, std::string_view report) {
    const std::filesystem::path directory = paths.getDataPath("desyncs");
    io::createDirectories(directory);
    const std::vector<unsigned> numbers = listDesyncReportNumbers(directory);
    std::filesystem::path file =
        directory / formatDesyncReportName(numbers.empty() ? 1 : numbers.front() + 1);
    io::writeFileAtomically(file, report.substr(0, maxDesyncReportBytes));
    for (const unsigned number : numbers | std::views::drop(maxDesyncReportCount - 1))
        io::removeFile(directory / formatDesyncReportName(number));
    return file;
}

} // namespace tankcity::store
