#pragma once

#include "tankcity/core/random.hpp"
#include "tankcity/render/text.hpp"
#include "tankcity/ui/common_types.hpp"

namespace tankcity::ui {

// A seed that the player types, or changes one digit at a time.
class SeedField {
public:
    Seed getSeed() const { return seed_; }

    // The next digit that is typed replaces this seed.
    void setSeed(Seed seed);

    // Applies this tick's digits, Backspace, Ctrl+A, Ctrl+C and Ctrl+V. Returns whether it edited the seed.
    bool handleInput(const input::InputState& input);

    void selectHigherDigit();
    void selectLowerDigit();

    // Returns false if no digit is at `point`, with the text centered in `rect`.
    bool selectDigitAt(Point point, const Rect& rect);

    void changeDigit(int delta);

    // Has leading zeros up to the selected digit.
    FixedString getText() const;

    // Underlines the selected digit, with the text centered in `rect` in the bold font.
    void drawCaret(DrawList& list, const Rect& rect) const;

private:
    bool handleText(std::string_view typedText);
    bool pasteSeed(std::string_view text);
    Rect getDigitsRect(const Rect& rect) const;
    int getSelectedDigitNumber() const; // counted from the right, starting at 1

    Seed seed_ = 0;
    Seed selectedPowerOfTen_ = 1;
    bool isTyping_ = false;
};

} // namespace tankcity::ui
