#pragma once

#include "tankcity/core/text_scanner.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/sim/enum_names.hpp"

#include <nlohmann/json.hpp>

#include <limits>
#include <type_traits>

// Converts any value that has visitFields to and from JSON. Include it only from source files, since it is
// slow to compile.
namespace tankcity::match {

// Writing keeps the order of the fields. Reading does not, since that is quadratic in the number of keys.
using Json = nlohmann::ordered_json;

// A row of symbols for each row of cells, as in a level. The letters a-n are cells with part of a brick.
Json mapToJson(const sim::TileMap& map);

// Collects the fields of an object. Json's own objects copy every value in depth each time that they grow.
class JsonObjectBuilder {
public:
    JsonObjectBuilder();
    JsonObjectBuilder(const JsonObjectBuilder&) = delete;
    JsonObjectBuilder& operator=(const JsonObjectBuilder&) = delete;
    ~JsonObjectBuilder();

    void addField(std::string_view name, Json&& value);
    Json finish();

private:
    std::vector<std::pair<std::string, Json>> fields_;
};

template <class T>
Json toJson(const T& value) {
    if constexpr (std::is_enum_v<T>) {
        return toString(value);
    } else if constexpr (std::is_integral_v<T> || std::is_same_v<T, std::string>) {
        return value;
    } else if constexpr (std::is_same_v<T, sim::TileMap>) {
        return mapToJson(value);
    } else if constexpr (requires { value.has_value(); }) {
        return value ? toJson(*value) : Json{};
    } else if constexpr (requires { value.begin(); }) {
        Json array = Json::array();
        for (const auto& element : value) array.push_back(toJson(element));
        return array;
    } else {
        JsonObjectBuilder object;
        const auto addField = [&](std::string_view name, const auto& field, ValueRange /*range*/ = {}) {
            object.addField(name, toJson(field));
        };
        T::visitFields(value, addField);
        return object.finish();
    }
}

// For error messages. The result is ASCII, and a long value is truncated.
std::string formatJsonValue(const nlohmann::json& json);
std::string formatEntryCount(std::int64_t count); // "1 entry" or "2 entries"

// Throws FormatError with "FIELD is VALUE, expected EXPECTED".
[[noreturn]] void throwFieldError(std::string field, std::string value, std::string expected);

// Runs `read`, and prefixes the message of its FormatError with `sectionName`.
void readSection(std::string_view sectionName, auto read) {
    try {
        read();
    } catch (const FormatError& error) {
        throw FormatError{
            // TRANSLATORS: a part of a file ("the header", "stage 3"), then technical detail in English
            translate("{} is invalid: {}", sectionName, error.what())};
    }
}

// Reads into an existing value, so an absent field keeps its content. Unknown fields are ignored. A field of
// the wrong type or out of range throws FormatError; or, given a list of errors, is added to that and
// skipped.
class JsonReader {
public:
    explicit JsonReader(const nlohmann::json& json, std::vector<std::string>* errors = nullptr)
        : json_(json), errors_(errors) {}

    template <class T>
    void read(T& value, ValueRange range = {}) const {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(readEnumIndex(enumNames<T>));
        } else if constexpr (std::is_same_v<T, bool>) {
            require(json_.is_boolean(), "true or false");
            value = json_.get<bool>();
        } else if constexpr (std::is_same_v<T, std::uint64_t>) {
            require(json_.is_number_unsigned(), "a non-negative integer");
            value = json_.get<std::uint64_t>();
        } else if constexpr (std::is_integral_v<T>) {
            value = static_cast<T>(
                readInteger(range.min, std::min<std::int64_t>(range.max, std::numeric_limits<T>::max())));
        } else if constexpr (std::is_same_v<T, std::string>) {
            value = sanitizeText(readString());
        } else if constexpr (std::is_same_v<T, sim::TileMap>) {
            value = readMap();
        } else if constexpr (requires { value.has_value(); }) {
            value.reset();
            typename T::value_type contained{};
            if (json_.is_null()) return;
            read(contained, range);
            value = contained;
        } else if constexpr (requires { value.values; }) {
            requireArray(value.values.size());
            for (std::size_t index = 0; index < json_.size(); ++index)
                getElement(index).tryRead(value.values[index], range);
        } else if constexpr (requires { value.begin(); }) {
            readList(value);
        } else {
            require(json_.is_object(), "an object");
            T::visitFields(value, *this);
        }
    }

    template <class T>
    void operator()(std::string_view key, T& field, ValueRange range = {}) const {
        if (const auto found = json_.find(key); found != json_.end())
            JsonReader{*found, this, key, 0}.tryRead(field, range);
    }

private:
    static constexpr std::size_t maxErrorCount = 1000; // a file with more is damaged as a whole
    static constexpr std::size_t maxListSize = 50'000;

    JsonReader(const nlohmann::json& json, const JsonReader* parent, std::string_view key, std::size_t index)
        : json_(json), errors_(parent->errors_), parent_(parent), key_(key), index_(index) {}

    JsonReader getElement(std::size_t index) const { return {json_[index], this, {}, index}; }

    bool tryRead(auto& value, ValueRange range = {}) const {
        try {
            read(value, range);
            return true;
        } catch (const FormatError& error) {
            if (errors_ == nullptr || errors_->size() == maxErrorCount) throw;
            errors_->emplace_back(error.what());
            return false;
        }
    }

    // For a std::vector, a SlotArray or a FixedVector.
    template <class List>
    void readList(List& list) const {
        requireArray(maxListSize);
        list = {};
        for (std::size_t index = 0; index < json_.size(); ++index) {
            std::remove_cvref_t<decltype(*list.begin())> element{};
            if (!getElement(index).tryRead(element)) continue;
            if constexpr (requires { list.push_back(element); }) {
                list.push_back(std::move(element));
            } else if constexpr (requires { list.insert(element); }) {
                if (element.getSlot() >= List::capacity || list.contains(element.getSlot()))
                    getElement(index).failOnSlot(element.getSlot(), List::capacity);
                list.insert(element);
            } else {
                if (list.full()) requireArray(static_cast<std::size_t>(list.size())); // always throws
                list.add(element);
            }
        }
    }

    std::int64_t readInteger(std::int64_t min, std::int64_t max) const;
    std::string_view readString() const;
    std::size_t readEnumIndex(std::span<const std::string_view> names) const;
    sim::TileMap readMap() const;
    void readMapRow(sim::TileMap& map, int row) const;

    void require(bool condition, std::string_view expected) const {
        if (!condition) fail(expected);
    }
    void requireArray(std::size_t maxSize) const;
    [[noreturn]] void fail(std::string_view expected) const;
    [[noreturn]] void failOnSlot(int slot, int slotCount) const;
    std::string getPath() const;

    const nlohmann::json& json_;
    std::vector<std::string>* errors_;
    // The JSON pointer is kept as a chain of parents, so that it is only formatted for an error.
    const JsonReader* parent_ = nullptr;
    std::string_view key_; // empty for an element of an array
    std::size_t index_ = 0;
};

} // namespace tankcity::match
