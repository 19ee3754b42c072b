#pragma once

#include "tankcity/core/serialization.hpp"
#include "tankcity/net/input_table.hpp"
#include "tankcity/sim/enum_names.hpp"
#include "tankcity/transport/address.hpp"

#include <limits>
#include <variant>

// Converts any value that has visitFields to and from bytes. An int is a LEB128 offset from the minimum of
// its range. For a string, a vector or an InputTable, the range limits the size.
namespace tankcity::net {

class BinaryWriter {
public:
    const transport::Bytes& getBytes() const { return writer_.getBytes(); }

    template <class T>
    void operator()(std::string_view name, const T& value, ValueRange range = {}) {
        if constexpr (std::is_same_v<T, int>) {
            writeNumber(value, range);
        } else if constexpr (std::is_same_v<T, bool>) {
            writeNumber(value ? 1 : 0);
        } else if constexpr (std::is_integral_v<T>) {
            writer_.writeInteger(static_cast<std::make_unsigned_t<T>>(value));
        } else if constexpr (std::is_enum_v<T>) {
            writer_.writeInteger(std::to_underlying(value));
        } else if constexpr (std::is_same_v<T, transport::Address>) {
            writeAddress(writer_, value);
        } else if constexpr (std::is_same_v<T, InputTable>) {
            writeInputs(value);
        } else if constexpr (requires { value.valueless_by_exception(); }) {
            writeNumber(static_cast<int>(value.index()));
            std::visit([&](const auto& alternative) { (*this)(name, alternative); }, value);
        } else if constexpr (requires { value.has_value(); }) {
            (*this)(name, value.has_value());
            if (value) (*this)(name, *value, range);
        } else if constexpr (requires { value.begin(); }) {
            writeNumber(static_cast<int>(value.size()));
            for (const auto& element : value) (*this)(name, element);
        } else {
            T::visitFields(value, *this);
        }
    }

private:
    void writeNumber(int value, ValueRange range = {});
    void writeInputs(const InputTable& inputs);

    transport::ByteWriter writer_;
};

// After an error it reads minimums and empty lists, and findError() names the first invalid field.
class BinaryReader {
public:
    explicit BinaryReader(transport::ByteSpan bytes) : reader_(bytes) {}

    // Call it after the last field. Bytes that remain are an error too.
    std::optional<std::string> findError() const;

    template <class T>
    void operator()(std::string_view name, T& value, ValueRange range = {}) {
        if (reader_.isValid()) fieldName_ = name;
        if constexpr (std::is_same_v<T, int>) {
            value = readNumber(range);
        } else if constexpr (std::is_same_v<T, bool>) {
            value = readNumber({0, 1}) == 1;
        } else if constexpr (std::is_integral_v<T>) {
            value = reader_.readInteger<T>();
        } else if constexpr (std::is_enum_v<T>) {
            readEnum(value);
        } else if constexpr (std::is_same_v<T, transport::Address>) {
            value = readAddress(reader_);
        } else if constexpr (std::is_same_v<T, InputTable>) {
            value = readInputs(range.max);
        } else if constexpr (std::is_same_v<T, std::string>) {
            value.assign_range(reader_.readBytes(static_cast<std::size_t>(readNumber({0, range.max}))));
        } else if constexpr (requires { value.valueless_by_exception(); }) {
            readVariant(name, value);
        } else if constexpr (requires { value.has_value(); }) {
            if (readNumber({0, 1}) == 1) (*this)(name, value.emplace(), range);
        } else if constexpr (requires { value.begin(); }) {
            readList(name, value, range);
        } else {
            T::visitFields(value, *this);
        }
    }

private:
    int readNumber(ValueRange range);
    InputTable readInputs(int maxTickCount);

    // An enum that is wider than a byte is an id, which can have any value.
    template <class Enum>
    void readEnum(Enum& value) {
        if constexpr (sizeof(Enum) > 1) {
            value = Enum{reader_.readInteger<std::underlying_type_t<Enum>>()};
        } else {
            static_assert(!enumNames<Enum>.empty(), "enumNames must be specialized for this enum");
            value = static_cast<Enum>(readNumber({0, enumNames<Enum>.size() - 1}));
        }
    }

    template <class... Alternatives>
    void readVariant(std::string_view name, std::variant<Alternatives...>& variant) {
        int index = readNumber({0, sizeof...(Alternatives) - 1});
        ((index-- == 0 ? (*this)(name, variant.template emplace<Alternatives>()) : void()), ...);
    }

    // For a std::vector, a FixedVector, an EnumArray or a std::array.
    template <class List>
    void readList(std::string_view name, List& list, ValueRange range) {
        const int size = readNumber({0, range.max});
        if constexpr (requires { list.emplace_back(); }) {
            if (size < range.min) reader_.invalidate();
            for (int index = 0; index < size && reader_.isValid(); ++index)
                (*this)(name, list.emplace_back());
        } else if constexpr (requires { list.full(); }) {
            for (int index = 0; index < size && !list.full(); ++index) {
                list.add({});
                (*this)(name, list[index]);
            }
        } else if constexpr (requires { list.values; }) {
            for (auto& element : list.values) (*this)(name, element);
        } else {
            for (auto& element : list) (*this)(name, element);
        }
        if (std::cmp_not_equal(list.size(), size)) reader_.invalidate();
    }

    transport::ByteReader reader_;
    std::string_view fieldName_;
};

} // namespace tankcity::net
