#include "tankcity/app/cli/command_line.hpp"
#include "tankcity/io/terminal.hpp"

#include <cstdio>
#include <stdexcept>

int main(int argc, char** argv) {
    using tankcity::app::ExitCode;
    tankcity::io::prepareStandardStreams();
    try {
        const std::span arguments{argv, static_cast<std::size_t>(argc)};
        const ExitCode exitCode = tankcity::app::runCommandLine(arguments.subspan(1), TANKCITY_VERSION);
        if (std::fflush(stdout) != 0) throw std::runtime_error{"tankcity: cannot write the results"};
        return static_cast<int>(exitCode);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s\n", error.what());
        return static_cast<int>(ExitCode::InvalidInput);
    }
}
