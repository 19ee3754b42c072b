#include "tankcity/core/json_parser.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

namespace tankcity {
namespace {

using nlohmann::json;

constexpr int maxNestingDepth = 32;

// Reparses the text in step with its parsed values, which do not store their offsets.
class JsonValueLocator final : public json::json_sax_t {
public:
    JsonValueLocator(std::string_view text, const json& root, const json& target)
        : text_(text), stream_(std::string{text}), nextValue_(&root), target_(&target) {
        json::sax_parse(stream_, this);
    }

    std::size_t getOffset() const {
        return std::min(text_.find_first_not_of(" \t\r\n,:\xEF\xBB\xBF", tokenEndOffset_), text_.size());
    }

    bool null() override { return onValue(); }
    bool boolean(bool /*value*/) override { return onValue(); }
    bool number_integer(number_integer_t /*value*/) override { return onValue(); }
    bool number_unsigned(number_unsigned_t /*value*/) override { return onValue(); }
    bool number_float(number_float_t /*value*/, const string_t& /*text*/) override { return onValue(); }
    bool string(string_t& /*value*/) override { return onValue(); }
    bool binary(binary_t& /*value*/) override { return onValue(); }
    bool start_object(std::size_t /*size*/) override { return openContainer(); }
    bool start_array(std::size_t /*size*/) override { return openContainer(); }
    bool end_object() override { return closeContainer(); }
    bool end_array() override { return closeContainer(); }
    bool parse_error(std::size_t /*offset*/, const std::string& /*token*/,
                     const json::exception& /*error*/) override {
        return false;
    }

    bool key(string_t& name) override {
        const json* object = openContainers_.back().value;
        nextValue_ = object != nullptr && object->contains(name) ? &(*object)[name] : nullptr;
        return recordTokenEnd();
    }

private:
    struct Container {
        const json* value; // null inside one that a repeated key replaced
        std::size_t index;
    };

    // Returning false stops the parser.
    bool onValue() {
        if (!openContainers_.empty() && openContainers_.back().value != nullptr &&
            openContainers_.back().value->is_array()) {
            auto& [array, index] = openContainers_.back();
            nextValue_ = index < array->size() ? &(*array)[index++] : nullptr;
        }
        return nextValue_ != target_ && recordTokenEnd();
    }

    bool openContainer() {
        if (!onValue()) return false;
        openContainers_.push_back({nextValue_, 0});
        return true;
    }

    bool closeContainer() {
        openContainers_.pop_back();
        return recordTokenEnd();
    }

    bool recordTokenEnd() {
        tokenEndOffset_ =
            static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return true;
    }

    std::string_view text_;
    std::istringstream stream_;
    std::vector<Container> openContainers_;
    const json* nextValue_;
    const json* target_;
    std::size_t tokenEndOffset_ = 0;
};

// Runs before parsing, since the parsed values of `{},` take 30 times its size in memory.
void checkJsonLimits(std::string_view text, std::size_t maxValueCount) {
    int depth = 0;
    std::size_t valueCount = 0; // an upper bound: an empty container counts twice
    bool isInString = false;
    for (std::size_t offset = 0; offset < text.size(); ++offset) {
        const char character = text[offset];
        if (character == '\\') ++offset;
        if (character == '"') isInString = !isInString;
        if (isInString) continue;
        const bool opensContainer = character == '[' || character == '{';
        if (character == ']' || character == '}') --depth;
        if (opensContainer && ++depth > maxNestingDepth)
            throw ParseError{locateByte(text, offset), translate("the JSON is nested more than 32 deep")};
        if ((opensContainer || character == ',') && ++valueCount > maxValueCount)
            throw UnsupportedFileError{translatePlural("the JSON has more than {} value",
                                                       "the JSON has more than {} values", maxValueCount)};
    }
}

} // namespace

json parseJson(std::string_view text, std::size_t maxValueCount) {
    checkJsonLimits(text, maxValueCount);
    try {
        return json::parse(text);
    } catch (const json::parse_error& error) {
        const bool endsEarly = error.byte > text.size();
        throw ParseError{
            locateByte(text, std::min(error.byte - 1, text.size())),
            endsEarly
                ? translate("the JSON ends too soon (the file was cut short, or a bracket is missing)")
                : translate("this is not valid JSON (look for a missing or extra comma, quote or bracket)")};
    } catch (const json::out_of_range&) {
        throw ParseError{{}, translate("a number in the JSON is too large")};
    }
}

std::string quoteJsonString(std::string_view text) {
    return nlohmann::json(text).dump();
}

SourceLocation locateJsonValue(std::string_view text, const json& root, const json& value) {
    return locateByte(text, JsonValueLocator{text, root, value}.getOffset());
}

} // namespace tankcity
