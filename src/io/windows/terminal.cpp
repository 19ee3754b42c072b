#include "tankcity/io/terminal.hpp"

#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <cstdio>
#include <cstdlib>
#include <initializer_list>

namespace tankcity::io {
namespace {

// A stream that the parent has redirected is already open, and stays as it is.
void reopenClosedOutputs(const char* device) {
    for (std::FILE* stream : {stdout, stderr})
        if (_fileno(stream) < 0 || _get_osfhandle(_fileno(stream)) < 0) std::freopen(device, "w+b", stream);
}

// The code page belongs to the console, which outlives this process.
void selectUtf8CodePage() {
    static const UINT originalCodePage = GetConsoleOutputCP();
    if (originalCodePage == 0 || SetConsoleOutputCP(CP_UTF8) == FALSE) return;
    std::atexit([] {
        std::fflush(stdout);
        SetConsoleOutputCP(originalCodePage);
    });
}

} // namespace

void prepareStandardStreams() {
    if (AttachConsole(ATTACH_PARENT_PROCESS) != FALSE) reopenClosedOutputs("CONOUT$");
    selectUtf8CodePage();
    for (std::FILE* stream : {stdout, stderr})
        if (_fileno(stream) >= 0) _setmode(_fileno(stream), _O_BINARY);
    std::setvbuf(stderr, nullptr, _IONBF, 0);
}

// _isatty is true for NUL too.
bool isStderrTerminal() {
    DWORD mode = 0;
    return _fileno(stderr) >= 0 &&
           GetConsoleMode(reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stderr))), &mode) != FALSE;
}

void reopenClosedStandardStreams() {
    reopenClosedOutputs("NUL");
}

} // namespace tankcity::io
