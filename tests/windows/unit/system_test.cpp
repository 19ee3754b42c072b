#include "support/catch.hpp"
#include "support/temp_directory.hpp"
#include "tankcity/core/utf8.hpp"
#include "tankcity/io/atomic_write.hpp"
#include "tankcity/io/files.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/virtual_files.hpp"
#include "tankcity/io/zip_writer.hpp"
#include "tankcity/platform/sdl.hpp"
#include "tankcity/platform/window_message_hook.hpp"
#include "tankcity/store/pack_files.hpp"

#include <SDL_syswm.h>
#include <windows.h>

#include <fstream>
#include <thread>

using namespace tankcity;
namespace fs = std::filesystem;

TEST_CASE("a write waits for a reader to close the file, and fails without loss if it does not") {
    test::TempDirectory directory;
    const fs::path file = directory.write("file", "old");
    std::ifstream reader{file};
    CHECK_THROWS_WITH(io::writeFileAtomically(file, "new"), Catch::Contains("Permission denied"));
    CHECK(io::readFile(file, 100) == "old");
    CHECK(io::listFiles(directory.getPath()).size() == 1);

    const std::jthread closer{[&] {
        std::this_thread::sleep_for(std::chrono::milliseconds{20});
        reader.close();
    }};
    io::writeFileAtomically(file, "new");
    CHECK(io::readFile(file, 100) == "new");
}

TEST_CASE("a name that Windows reserves or would alter is not written") {
    const test::TempDirectory directory;
    for (const char* name : {"con", "NUL.txt", "aux .tar.gz", "Com1.txt", "lpt².txt", "a.", "a ", "ab:c",
                             "a*", "a?", "a\"", "<a", "a>", "a|b", "prn/a.txt"}) {
        CAPTURE(name);
        CHECK_THROWS_WITH(io::writeFileAtomically(directory.getPath() / name, "x"),
                          Catch::Contains("Invalid file name"));
    }
    CHECK(fs::is_empty(directory.getPath()));
    for (const char* name : {"console.txt", "com10", "a.nul", ".a", "./坦克"})
        CHECK_NOTHROW(io::writeFileAtomically(directory.getPath() / name, "x"));
}

TEST_CASE("a pack is not unpacked if a name is reserved, or two differ only in letter case") {
    test::TempDirectory directory;
    const std::vector<io::ZipEntry> entries{{"pack.txt", "title: A"},
                                            {"skin/A.png", "1"},
                                            {GENERATE("skin/a.png", "skin/nul.png", "skin/ab:c.png"), "2"}};
    const fs::path archive = directory.write("a.zip", io::createZip(entries, {}));
    CHECK_THROWS_WITH(store::copyPackFiles(archive, directory.getPath() / "copy"),
                      Catch::Contains(entries.back().name));
    CHECK(std::distance(fs::directory_iterator{directory.getPath()}, {}) == 1);
}

TEST_CASE("an archive that the game has open can be removed") {
    test::TempDirectory directory;
    const fs::path archive = directory.write(
        "a.zip", io::createZip(std::array{io::ZipEntry{"b/1", "x"}, io::ZipEntry{"2", ""}}, {}));
    CHECK(io::readVirtualFile(archive / "b\\1", 10) == "x");
    CHECK_NOTHROW(io::removeFile(archive));
}

TEST_CASE("a path converts to and from UTF-8, also if it is not valid Unicode") {
    CHECK(pathToUtf8(L"C:\\坦克\\🎮") == "C:/坦克/🎮");
    CHECK(pathToUtf8(L"\xDC00-\xD800-\xD800") == "\uFFFD-\uFFFD-\uFFFD");
    CHECK(pathFromUtf8("a\xFF") == L"a\uFFFD");
}

TEST_CASE("the steady clock is the performance counter, not the system time") {
    CHECK(std::chrono::steady_clock::now().time_since_epoch() <
          std::chrono::system_clock::now().time_since_epoch() / 2);
}

TEST_CASE("frames run during a modal loop, and their exception is thrown afterwards") {
    SDL_setenv("SDL_VIDEODRIVER", "windows", 1);
    REQUIRE(SDL_InitSubSystem(SDL_INIT_VIDEO) == 0);
    {
        const platform::WindowPtr window{SDL_CreateWindow("", 0, 0, 100, 100, SDL_WINDOW_HIDDEN)};
        SDL_SysWMinfo info{};
        SDL_GetVersion(&info.version);
        REQUIRE(SDL_GetWindowWMInfo(window.get(), &info));
        int frameCount = 0;
        const platform::WindowMessageHook hook{window.get(), [&] {
                                                   if (++frameCount == 3) throw std::runtime_error{"frame 3"};
                                               }};
        SendMessageW(info.info.win.window, WM_ENTERSIZEMOVE, 0, 0);
        for (MSG message; frameCount < 3 && GetMessageW(&message, nullptr, 0, 0) > 0;)
            DispatchMessageW(&message);
        SendMessageW(info.info.win.window, WM_EXITSIZEMOVE, 0, 0);
        CHECK_THROWS_WITH(hook.rethrowFrameError(), "frame 3");
    }
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
}
