#include "tankcity/platform/error_dialog.hpp"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <string>

namespace tankcity::platform {
namespace {

// SDL's X11 message box does not wrap text, and would grow wider than the display.
std::string wrapAtSpaces(std::string text) {
    constexpr std::size_t minLineLength = 70;
    for (std::size_t index = text.find(' ', minLineLength); index != std::string::npos;
         index = text.find(' ', index + minLineLength))
        text[index] = '\n';
    return text;
}

} // namespace

void showErrorDialog(std::string_view title, std::string_view message) {
    if (fork() != 0) return;
    setsid();
    closefrom(STDIN_FILENO); // an inherited pipe would block its reader until the dialog closes
    // Otherwise the display connection would take the descriptor of a standard stream.
    for (int descriptor = STDIN_FILENO; descriptor <= STDERR_FILENO; ++descriptor) open("/dev/null", O_RDWR);
    SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, std::string{title}.c_str(),
                             wrapAtSpaces(std::string{message}).c_str(), nullptr);
    std::_Exit(EXIT_SUCCESS);
}

} // namespace tankcity::platform
