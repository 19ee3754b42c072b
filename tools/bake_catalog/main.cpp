// Converts a gettext catalog or template to a C++ source file (docs/languages.md).
#include "catalog_reader.hpp"
#include "source_writer.hpp"

#include <cstdio>
#include <fstream>
#include <stdexcept>

int main(int argc, char** argv) {
    using namespace tankcity::bake;
    if (argc != 4) {
        std::fputs("Usage: bake-catalog INPUT.po OUTPUT.cpp VARIABLE_NAME\n"
                   "       bake-catalog --template INPUT.pot OUTPUT.cpp\n",
                   stderr);
        return 2;
    }
    try {
        const bool isTemplate = std::string_view{argv[1]} == "--template";
        const std::string outputPath = argv[isTemplate ? 3 : 2];
        const std::string source = isTemplate ? generateTemplateSource(readTemplate(argv[2]))
                                              : generateSource(readCatalog(argv[1]), argv[3]);
        std::ofstream output{outputPath, std::ios::binary};
        output << source;
        output.close();
        if (!output) throw std::runtime_error{outputPath + ": cannot write file"};
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return 1;
    }
}
