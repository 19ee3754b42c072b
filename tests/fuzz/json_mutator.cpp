// Byte mutations mostly give invalid JSON, which never reaches the validation of a file's content. So half of
// the mutations of a JSON file, or to a line of a replay, are made to its values.

#include "tankcity/core/random.hpp"

#include <nlohmann/json.hpp>

using namespace tankcity;
// NOLINTBEGIN(readability-identifier-naming): libFuzzer chooses the names
extern "C" std::size_t LLVMFuzzerMutate(char* data, std::size_t size, std::size_t capacity);
// NOLINTEND(readability-identifier-naming)

namespace {

using nlohmann::json;

constexpr std::array<std::int64_t, 20> boundaryValues{
    -1, 0, 1, 2, 3, 4, 7, 8, 15, 16, 63, 64, 65, 200, 255, 256, 512, 7200, 1'000'000'000, INT32_MAX};

int pickRandomIndex(std::size_t count, Random& random) {
    return random.nextInt(static_cast<int>(count));
}

// A JSON value within a file: all of it, or else one line.
struct JsonFragment {
    std::string_view before;
    json value;
    std::string_view after;
};

std::optional<JsonFragment> pickRandomFragment(std::string_view file, Random& random) {
    if (json document = json::parse(file, nullptr, false); document.is_object())
        return JsonFragment{{}, std::move(document), {}};
    if (!file.starts_with('{')) return std::nullopt;
    const std::size_t start =
        file.rfind('\n', static_cast<std::size_t>(pickRandomIndex(file.size(), random))) + 1;
    const std::size_t end = std::min(file.find('\n', start), file.size());
    json line = json::parse(file.substr(start, end - start), nullptr, false);
    if (!line.is_object()) return std::nullopt;
    return JsonFragment{file.substr(0, start), std::move(line), file.substr(end)};
}

// Returns 0, which libFuzzer takes as no change, if the result exceeds `capacity`.
std::size_t writeFragment(const JsonFragment& fragment, char* data, std::size_t capacity) {
    const std::string file = std::string{fragment.before} +
                             fragment.value.dump(-1, ' ', false, json::error_handler_t::ignore) +
                             std::string{fragment.after};
    return file.size() <= capacity ? file.copy(data, capacity) : 0;
}

json::json_pointer pickRandomPointer(const json& root, Random& random) {
    json::json_pointer pointer;
    for (const json* value = &root; value->is_structured() && !value->empty();) {
        const int index = pickRandomIndex(value->size(), random);
        const auto child = std::next(value->begin(), index);
        pointer /= value->is_object() ? child.key() : std::to_string(index);
        value = &*child;
        if (random.rollOneIn(8)) break;
    }
    return pointer;
}

void mutateValue(json& value, Random& random) {
    if (value.is_boolean()) {
        value = !value.get<bool>();
    } else if (value.is_number()) {
        const std::int64_t original = value.is_number_integer() ? value.get<std::int32_t>() : 0;
        value = random.rollOneIn(2)
                    ? original + random.nextInt(33) - 16
                    : *std::next(boundaryValues.begin(), pickRandomIndex(boundaryValues.size(), random));
    } else if (value.is_string()) {
        auto& text = value.get_ref<std::string&>();
        const std::size_t size = text.size();
        text.resize(size + 16);
        text.resize(LLVMFuzzerMutate(text.data(), size, text.size()));
    } else if (!value.empty()) {
        const auto item = std::next(value.begin(), pickRandomIndex(value.size(), random));
        if (value.is_array() && random.rollOneIn(2))
            value.push_back(json(*item));
        else
            value.erase(item);
    }
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(char* data, std::size_t size, std::size_t capacity,
                                               unsigned seed) {
    Random random{seed};
    std::optional<JsonFragment> fragment =
        random.rollOneIn(2) ? pickRandomFragment({data, size}, random) : std::nullopt;
    if (!fragment) return LLVMFuzzerMutate(data, size, capacity);
    mutateValue(fragment->value[pickRandomPointer(fragment->value, random)], random);
    return writeFragment(*fragment, data, capacity);
}

// Copies a value from another file at the same JSON pointer: a duel's state into a campaign's, for example.
extern "C" std::size_t LLVMFuzzerCustomCrossOver(const char* data, std::size_t size, const char* other,
                                                 std::size_t otherSize, char* out, std::size_t capacity,
                                                 unsigned seed) {
    Random random{seed};
    std::optional<JsonFragment> fragment = pickRandomFragment({data, size}, random);
    if (!fragment) return 0;
    const std::optional<JsonFragment> donor = pickRandomFragment({other, otherSize}, random);
    if (!donor) return 0;
    const json::json_pointer pointer = pickRandomPointer(donor->value, random);
    if (!fragment->value.contains(pointer)) return 0;
    fragment->value[pointer] = donor->value[pointer];
    return writeFragment(*fragment, out, capacity);
}
// NOLINTEND(readability-identifier-naming)
