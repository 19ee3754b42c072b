#include "store/save_process.hpp"

#include <windows.h>

#include <thread>

namespace tankcity::test {

// Windows has no fork(), so the child is this executable, with its parameters in the environment.
TEST_CASE("save-until-killed", "[.]") {
    const auto getParameter = [](const char* name) -> std::string {
        return &requireNonNull(std::getenv(name));
    };
    const auto pipe = reinterpret_cast<HANDLE>(std::stoull(getParameter("TANKCITY_PIPE")));
    saveUntilKilled({getParameter("TANKCITY_LEVELS"), getParameter("TANKCITY_DATA")},
                    std::stoi(getParameter("TANKCITY_REVISION")), [pipe](int revision) {
                        DWORD writtenCount = 0;
                        return WriteFile(pipe, &revision, sizeof revision, &writtenCount, nullptr) != FALSE;
                    });
}

int killWhileSaving(const store::GamePaths& paths, int firstRevision, std::chrono::microseconds delay) {
    HANDLE readEnd = nullptr;
    HANDLE writeEnd = nullptr;
    REQUIRE(CreatePipe(&readEnd, &writeEnd, nullptr, 0));
    REQUIRE(SetHandleInformation(writeEnd, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    SetEnvironmentVariableA("TANKCITY_PIPE",
                            std::to_string(reinterpret_cast<std::uintptr_t>(writeEnd)).c_str());
    SetEnvironmentVariableA("TANKCITY_REVISION", std::to_string(firstRevision).c_str());
    SetEnvironmentVariableW(L"TANKCITY_LEVELS", paths.gameLevels.c_str());
    SetEnvironmentVariableW(L"TANKCITY_DATA", paths.data.c_str());

    std::array<wchar_t, 4096> executable{};
    GetModuleFileNameW(nullptr, executable.data(), executable.size());
    std::wstring commandLine = L"tankcity-tests save-until-killed --out NUL";
    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    PROCESS_INFORMATION child{};
    REQUIRE(CreateProcessW(executable.data(), commandLine.data(), nullptr, nullptr, TRUE, DETACHED_PROCESS,
                           nullptr, nullptr, &startup, &child));
    CloseHandle(writeEnd);

    int savedRevision = 0;
    const auto readSavedRevision = [&] {
        DWORD readCount = 0;
        return ReadFile(readEnd, &savedRevision, sizeof savedRevision, &readCount, nullptr) != FALSE;
    };
    const bool hasSaved = readSavedRevision();
    std::this_thread::sleep_for(delay);
    constexpr DWORD killExitCode = 9;
    TerminateProcess(child.hProcess, killExitCode);
    WaitForSingleObject(child.hProcess, INFINITE);
    DWORD exitCode = 0;
    GetExitCodeProcess(child.hProcess, &exitCode);
    while (readSavedRevision()) continue;
    for (const HANDLE handle : {readEnd, child.hProcess, child.hThread}) CloseHandle(handle);
    REQUIRE(hasSaved);
    REQUIRE(exitCode == killExitCode);
    return savedRevision;
}

} // namespace tankcity::test
