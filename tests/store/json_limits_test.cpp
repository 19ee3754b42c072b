#include "support/catch.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/store/editor_autosave.hpp"
#include "tankcity/store/progress.hpp"
#include "tankcity/store/settings.hpp"

using namespace tankcity;
using namespace tankcity::store;

TEST_CASE("a stored file with too many values is refused before it is parsed") {
    const std::string item = GENERATE("{},", "[],", "0,");
    const auto makeFile = [&](std::string_view format, int itemCount) {
        std::string text = R"({"format":"Tank City )" + std::string{format} + R"(","version":1,"stages":[)";
        for (int index = 0; index < itemCount; ++index) text += item;
        return text + "0]}";
    };
    const auto getError = [](auto read, const std::string& text) -> std::string {
        try {
            read(text);
        } catch (const FormatError& error) {
            return error.what();
        }
        return "no error";
    };
    CHECK(getError(readSettings, makeFile("settings", 100'000)) == "the JSON has more than 100000 values");
    CHECK(getError(readEditorAutosave, makeFile("draft", 100'000)) == "the JSON has more than 100000 values");
    CHECK(getError(readProgress, makeFile("progress", 1'000'000)) == "the JSON has more than 1000000 values");
    CHECK(readProgress(makeFile("progress", 60'000)).errors.at(0) ==
          "/stages is an array of 60001 entries, expected an array of at most 50000 entries");
}
