#include "app/app_driver.hpp"
#include "support/bitmap_fonts.hpp"
#include "support/catch.hpp"
#include "tankcity/core/random.hpp"
#include "tankcity/input/keyboard_mapper.hpp"
#include "tankcity/ui/invite_code_field.hpp"
#include "tankcity/ui/text_field.hpp"

using namespace tankcity;
using namespace tankcity::test;

namespace {

constexpr input::KeyModifiers controlKey{.control = true};
constexpr input::KeyModifiers shiftKey{.shift = true};

// A TextField of 10 visible columns, which receives key events through the real mapper.
struct TextFieldFixture {
    store::Settings settings;
    input::InputState state;
    input::KeyboardMapper keyboard{settings.players, state};
    FakeClipboard clipboard;
    ui::TextField field;
    ui::TextField::KeyPolicy policy = ui::TextField::KeyPolicy::Exclusive;
    int columnWidth = ui::measureText(" ");
    Rect bounds{20, 20, 10 * columnWidth, ui::textLineHeight};

    explicit TextFieldFixture(std::string_view text, int maxLength = 30) : field(maxLength, text) {
        state.mode = input::InputMode::Typing;
        state.clipboard = &clipboard;
    }

    TextFieldFixture& runTick() {
        field.handleInput(state, state.getAction(), bounds, policy);
        state.endTick();
        return *this;
    }

    TextFieldFixture& tapKey(const std::string& key, input::KeyModifiers modifiers = {}) {
        for (const auto phase : {input::ButtonPhase::Press, input::ButtonPhase::Release})
            keyboard.handleEvent({phase, key, std::nullopt, modifiers});
        return runTick();
    }

    TextFieldFixture& typeText(std::string_view text) {
        state.appendText(text);
        return runTick();
    }

    TextFieldFixture& dragColumns(int fromColumn, int toColumn) {
        state.mouse.clickedAt = bounds.getTopLeft() + Point{fromColumn * columnWidth, 4};
        state.mouse.draggedTo = bounds.getTopLeft() + Point{toColumn * columnWidth, 4};
        return runTick();
    }

    const std::string& getText() const { return field.getText(); }
};

} // namespace

TEST_CASE("a text field inserts and deletes at its cursor, by code point") {
    TextFieldFixture fixture{"Брод"};
    CHECK(fixture.tapKey("left").tapKey("left").typeText("é").getText() == "Брéод");
    CHECK(fixture.tapKey("delete").getText() == "Брéд");
    CHECK(fixture.tapKey("backspace").getText() == "Брд");
    CHECK(fixture.tapKey("home").tapKey("backspace").typeText(" <").getText() == "<Брд");
    CHECK(fixture.tapKey("end").tapKey("delete").tapKey("right").typeText(">").getText() == "<Брд>");
    CHECK(TextFieldFixture{"ae\u0301"}.tapKey("backspace").getText() == "a");
}

TEST_CASE("the edits of one tick apply in their order") {
    TextFieldFixture fixture{""};
    fixture.state.appendText("ac");
    fixture.keyboard.handleEvent({input::ButtonPhase::Press, "left"});
    CHECK(fixture.typeText("b").getText() == "abc");
}

TEST_CASE("Ctrl moves and deletes by word in a text field") {
    TextFieldFixture fixture{"one два, three"};
    CHECK(fixture.tapKey("backspace", controlKey).getText() == "one два, ");
    CHECK(fixture.tapKey("left", controlKey).typeText("|").getText() == "one |два, ");
    CHECK(fixture.tapKey("home").tapKey("right", controlKey).tapKey("delete", controlKey).getText() ==
          "one, ");
}

TEST_CASE("a text field's selection is replaced, copied and cut, and a change can be undone") {
    TextFieldFixture fixture{"The Moat"};
    CHECK(fixture.tapKey("c", controlKey).clipboard.text == "The Moat");
    CHECK(fixture.tapKey("left", shiftKey).tapKey("left", shiftKey).tapKey("x", controlKey).getText() ==
          "The Mo");
    CHECK(fixture.clipboard.text == "at");
    CHECK(fixture.tapKey("a", controlKey).typeText("F").getText() == "F");
    CHECK(fixture.tapKey("z", controlKey).getText() == "The Mo");
    fixture.clipboard.writeError = "no selection owner";
    CHECK(fixture.tapKey("a", controlKey).tapKey("x", controlKey).getText() == "The Mo");
    CHECK(fixture.tapKey("left").typeText("1").getText() == "1The Mo");
}

TEST_CASE("a text field pastes one sanitized line, up to its maximum length") {
    const auto [clipboardText, expected] = GENERATE(table<std::string, std::string>({
        {"\r\n  a\tb \r\nsecond", "[a b]"},
        {"\xEF\xBB\xBFx\xFFy", "[x\uFFFDy]"},
        {"ЖЖЖЖЖЖЖЖЖЖ", "[ЖЖЖЖЖЖ]"},
        {std::string(1'000'000, 'a'), "[aaaaaa]"},
        {" \n ", "[]"},
    }));
    TextFieldFixture fixture{"[]", 8};
    fixture.clipboard.text = clipboardText;
    CHECK(fixture.tapKey("left").tapKey("v", controlKey).getText() == expected);
}

TEST_CASE("a click sets the cursor of a scrolled text field, and a drag selects") {
    TextFieldFixture fixture{"0123456789abcdef"};
    CHECK(fixture.dragColumns(0, 0).typeText("|").getText() == "012345|6789abcdef");
    CHECK(fixture.tapKey("home").dragColumns(1, 4).typeText("-").getText() == "0-45|6789abcdef");
    CHECK(fixture.dragColumns(20, 0).typeText("-").getText() == "0--45|6789abcdef");
}

TEST_CASE("a text field scrolls and is clicked by the widths of its characters") {
    const BitmapFonts fonts;
    TextFieldFixture fixture{"一二三四五六七"};
    render::DrawList list;
    fixture.runTick().field.draw(list, fixture.bounds, "");
    CHECK(list.getText(requireNonNull(list.getCommands().front().getIf<render::TextBlock>())) ==
          "三四五六七");
    CHECK(list.getCaret() == Point{fixture.bounds.getRight(), fixture.bounds.y});
    fixture.state.mouse.clickedAt = fixture.bounds.getTopLeft() + Point{2 * ui::measureText("一"), 2};
    fixture.runTick().state.appendText("x");
    CHECK(fixture.runTick().field.getText() == "一二三四x五六七");
}

TEST_CASE("a text field shows a composition in place of its selection, within its bounds") {
    const auto [composition, expectedText] =
        GENERATE(table<std::string, std::string>({{"xy", "axyd"}, {"0123456789ABC", "3456789ABC"}}));
    TextFieldFixture fixture{"abcd"};
    fixture.dragColumns(1, 3).state.composition = {composition, 0};
    render::DrawList list;
    fixture.runTick().field.draw(list, fixture.bounds, "");
    CHECK(list.getText(requireNonNull(list.getCommands().front().getIf<render::TextBlock>())) ==
          expectedText);
    for (const render::DrawCommand& command : list.getCommands())
        CHECK(fixture.bounds.contains(command.destination));
    CHECK(fixture.getText() == "abcd");
}

TEST_CASE("a text field with shared keys leaves the plain cursor keys and Ctrl+V to its scene") {
    TextFieldFixture fixture{"a b"};
    fixture.policy = ui::TextField::KeyPolicy::Shared;
    fixture.clipboard.text = "level";
    fixture.tapKey("left").tapKey("home").tapKey("c", controlKey).tapKey("v", controlKey);
    CHECK(fixture.typeText("c").getText() == "a bc");
    CHECK(fixture.clipboard.text == "level");
    fixture.keyboard.handleEvent({input::ButtonPhase::Press, "left", std::nullopt, controlKey});
    CHECK_FALSE(fixture.state.getAction().has_value());
    CHECK(fixture.typeText("x").getText() == "a xbc");
}

TEST_CASE("an invite code is corrected at the cursor, on either line") {
    TextFieldFixture fixture{""};
    ui::InviteCodeField code{{0, 0, 364, 24}};
    const std::string firstLine = std::string(50, 'A') + "-";
    code.replaceText(firstLine + "bbbbb bbbbb");
    fixture.state.mouse.clickedAt = Point{4 + 2 * fixture.columnWidth, 18};
    code.handleInput(fixture.state, true);
    fixture.state.endTick();
    fixture.state.appendText("\bx é");
    CHECK(code.handleInput(fixture.state, true));
    CHECK(code.getText() == firstLine + "BXBBBBBBBB");
}

TEST_CASE("random edits keep a text field's text valid and within its maximum length") {
    constexpr auto keys = std::to_array<const char*>(
        {"left", "right", "home", "end", "backspace", "delete", "a", "c", "x", "v", "z"});
    constexpr auto texts = std::to_array<const char*>({"a", " ", "Ж", "😀", "\u0301", "\xC3", "\n", "ab cd"});
    Random random{7};
    const auto pickElement = [&](const auto& values) {
        return values[static_cast<std::size_t>(random.nextInt(static_cast<int>(values.size())))];
    };
    TextFieldFixture fixture{"", 14};
    render::DrawList list;
    for (int step = 0; step < 3000; ++step) {
        const auto bits = static_cast<unsigned>(random.nextInt(1 << 16));
        fixture.typeText(pickElement(texts))
            .tapKey(pickElement(keys), {.control = (bits & 1U) != 0, .shift = (bits & 2U) != 0});
        if (bits % 7 == 0) fixture.dragColumns(static_cast<int>(bits % 11), static_cast<int>(bits % 19) - 4);
        list.clear();
        fixture.field.draw(list, fixture.bounds, "");
        REQUIRE(fixture.getText() == sanitizeText(fixture.getText()));
        REQUIRE(decodeUtf8Lossy(fixture.getText()).size() <= 14);
    }
}

TEST_CASE("a seed is pasted, copied and replaced") {
    AppDriver game;
    game.selectTitleEntry(TitleEntry::Endless).clipboard.text = "try seed #1985!";
    CHECK(game.tapKey("v", controlKey).containsLabels({"Seed", "1985"}));
    game.clipboard.text = GENERATE("no number", "99999999999999999999999");
    CHECK(game.tapKey("v", controlKey).tapKey("c", controlKey).clipboard.text == "1985");
    CHECK(game.typeText("12").tapKey("a", controlKey).typeText("7").containsLabels({"Seed", "7"}));
}
