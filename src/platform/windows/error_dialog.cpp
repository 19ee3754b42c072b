#include "tankcity/platform/error_dialog.hpp"

#include <windows.h>

#include <string>

namespace tankcity::platform {
namespace {

bool isConsoleProgram() {
    const auto* image = reinterpret_cast<const char*>(GetModuleHandleW(nullptr));
    const LONG headerOffset = reinterpret_cast<const IMAGE_DOS_HEADER*>(image)->e_lfanew;
    return reinterpret_cast<const IMAGE_NT_HEADERS*>(image + headerOffset)->OptionalHeader.Subsystem ==
           IMAGE_SUBSYSTEM_WINDOWS_CUI;
}

} // namespace

void showErrorDialog(std::string_view title, std::string_view message) {
    if (isConsoleProgram()) return; // a script would block on the dialog
    MessageBoxA(nullptr, std::string{message}.c_str(), std::string{title}.c_str(),
                MB_ICONERROR | MB_SETFOREGROUND);
}

} // namespace tankcity::platform
