#include "tankcity/editor/number_entry.hpp"

#include "tankcity/core/text_scanner.hpp"
#include "tankcity/render/match_labels.hpp"

#include <charconv>

namespace tankcity::ui::editor {
namespace {

constexpr int maxNumberLength = 7;

std::optional<std::int64_t> parseDigits(std::string_view text) {
    std::uint32_t value = 0;
    const char* end = std::to_address(text.end());
    const auto result = std::from_chars(std::to_address(text.begin()), end, value);
    return result.ec == std::errc{} && result.ptr == end ? std::optional<std::int64_t>{value} : std::nullopt;
}

std::optional<std::int64_t> parseMinutesAndSeconds(std::string_view text) {
    const std::size_t colonIndex = text.find(':');
    if (colonIndex == std::string_view::npos) return text.empty() ? 0 : parseDigits(text);
    const std::optional<std::int64_t> minutes = parseDigits(text.substr(0, colonIndex));
    const std::optional<std::int64_t> seconds = parseDigits(text.substr(colonIndex + 1));
    return minutes && seconds && *seconds < 60 ? std::optional{*minutes * 60 + *seconds} : std::nullopt;
}

int getMinTypedValue(const NumberSpec& spec) {
    return spec.range.min + (spec.format == NumberFormat::OptionalInteger ? 1 : 0);
}

std::string formatTypedNumber(int value, const NumberSpec& spec) {
    if (spec.format == NumberFormat::Seconds) return std::string{render::formatSeconds(value).toView()};
    return value < getMinTypedValue(spec) ? std::string{} : std::to_string(value);
}

bool beginsNumberEntry(const input::TextEdit& edit) {
    using enum input::TextEdit::Type;
    return edit.type == DeleteLeft || edit.type == DeleteRight || edit.type == Paste ||
           edit.text.find_first_of("0123456789") == 0;
}

} // namespace

std::optional<int> parseTypedNumber(std::string_view text, const NumberSpec& spec) {
    const std::string trimmed = trimWhitespace(text);
    if (trimmed.empty() && spec.format == NumberFormat::OptionalInteger) return spec.range.min;
    const std::optional<std::int64_t> value =
        spec.format == NumberFormat::Seconds ? parseMinutesAndSeconds(trimmed) : parseDigits(trimmed);
    if (!value || *value < getMinTypedValue(spec) || *value > spec.range.max) return std::nullopt;
    return static_cast<int>(*value);
}

void NumberEntry::begin(const NumberSpec& spec) {
    spec_ = spec;
    rejectedText_.reset();
    field_.emplace(maxNumberLength, formatTypedNumber(spec.value, spec)).selectAll();
}

NumberEntry::Result NumberEntry::update(SceneIo io, std::optional<UiAction> action, const NumberSpec& spec,
                                        const Rect& bounds) {
    if (!field_ && std::ranges::any_of(io.input.getTextEdits(), beginsNumberEntry)) begin(spec);
    if (!field_) return {};
    TextField& field = *field_;
    if (field.handleInput(io.input, std::nullopt, bounds)) rejectedText_.reset();
    if (action == UiAction::Back) {
        field_.reset();
        io.audio.play(SoundEffect::MenuBack);
        return {.isInputConsumed = true};
    }
    const std::optional<Point> click = io.input.mouse.clickedAt;
    const bool isEnded = action == UiAction::Confirm || action == UiAction::Secondary ||
                         getVerticalDelta(action) != 0 || (click && !bounds.inflate(3).containsPoint(*click));
    if (!isEnded) return {.isInputConsumed = true};
    const std::optional<int> value = parseTypedNumber(field.getText(), spec_);
    if (value) {
        field_.reset();
        return {.value = value};
    }
    rejectedText_ = field.getText();
    field.selectAll();
    io.audio.play(SoundEffect::MenuBack);
    return {.isInputConsumed = true};
}

void NumberEntry::drawField(DrawList& list, const Rect& bounds) const {
    if (!field_) return;
    const Rect box{bounds.x - 3, bounds.y - 1, bounds.width + 6, bounds.height + 2};
    list.fillRect(box, colors::ink);
    list.drawOutline(box, rejectedText_ ? colors::salmon : colors::steel);
    field_->draw(list, bounds, "");
}

void NumberEntry::drawHelp(DrawList& list, Point anchor, int maxWidth) const {
    const std::string min = formatTypedNumber(getMinTypedValue(spec_), spec_);
    const std::string max = formatTypedNumber(spec_.range.max, spec_);
    std::string text;
    if (rejectedText_)
        text = translate("\"{}\" is not from {} to {}. Type another value.", *rejectedText_, min, max);
    else if (spec_.format == NumberFormat::Seconds)
        text = translate("Type seconds, or a time from {} to {}.", min, max);
    else if (spec_.format == NumberFormat::OptionalInteger)
        text = translate("Type a number from {} to {}, or leave it empty.", min, max);
    else
        text = translate("Type a number from {} to {}.", min, max);
    drawText(list, anchor, text,
             {Font::Text, rejectedText_ ? colors::salmon : colors::sky, Align::Center, maxWidth});
}

void NumberEntry::drawPrompts(SceneFrame& frame, const PromptFactory& prompts) {
    drawFooter(frame, {prompts.makePrompt(UiAction::Confirm, translate("apply")),
                       prompts.makePrompt(UiAction::Back, translate("cancel"))});
}

} // namespace tankcity::ui::editor
