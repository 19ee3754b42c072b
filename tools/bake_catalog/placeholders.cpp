#include "placeholders.hpp"

namespace tankcity::bake {
namespace {

class PlaceholderParser {
public:
    explicit PlaceholderParser(std::string_view format) : rest_(format) {}

    std::optional<Placeholders> parse() {
        Placeholders placeholders;
        while (!rest_.empty()) {
            if (consumePrefix("{{") || consumePrefix("}}")) continue;
            if (rest_.starts_with('}')) return std::nullopt;
            if (!rest_.starts_with('{')) {
                rest_.remove_prefix(1);
                continue;
            }
            const std::optional<std::string> field = parseField();
            if (!field) return std::nullopt;
            placeholders.insert(*field);
        }
        if (automaticIndexCount_ > 0 && hasManualIndex_) return std::nullopt;
        return placeholders;
    }

private:
    bool consumePrefix(std::string_view prefix) {
        if (!rest_.starts_with(prefix)) return false;
        rest_.remove_prefix(prefix.size());
        return true;
    }

    std::string parseArgumentIndex() {
        const std::string_view digits = rest_.substr(0, rest_.find_first_not_of("0123456789"));
        if (digits.empty()) return std::to_string(automaticIndexCount_++);
        hasManualIndex_ = true;
        rest_.remove_prefix(digits.size());
        return std::string{digits};
    }

    // A width or a precision may be a nested field.
    std::optional<std::string> parseField() {
        std::string field;
        int depth = 0;
        while (!rest_.empty()) {
            const char character = rest_.front();
            rest_.remove_prefix(1);
            field += character;
            if (character == '}' && --depth == 0) return field;
            if (character != '{') continue;
            ++depth;
            field += parseArgumentIndex();
            if (!rest_.starts_with(':') && !rest_.starts_with('}')) break;
        }
        return std::nullopt;
    }

    std::string_view rest_;
    int automaticIndexCount_ = 0;
    bool hasManualIndex_ = false;
};

} // namespace

std::optional<Placeholders> parsePlaceholders(std::string_view format) {
    return PlaceholderParser{format}.parse();
}

} // namespace tankcity::bake
