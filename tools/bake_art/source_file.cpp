#include "source_file.hpp"

#include "source_lines.hpp"

#include <iterator>
#include <sstream>
#include <vector>

namespace tankcity::bake {

void readLines(const std::filesystem::path& file, const std::function<void(Tokens)>& onLine) {
    forEachLine(file, [&](const std::string& line, const std::string& /*location*/) {
        std::istringstream text(line.starts_with("//") ? "" : line);
        onLine(std::vector<std::string>(std::istream_iterator<std::string>(text), {}));
    });
}

} // namespace tankcity::bake
