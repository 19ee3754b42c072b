#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

// The exceptions that file parsers throw.
namespace tankcity {

// Both members are 1-based. `column` counts code points, not bytes.
struct SourceLocation {
    int line = 1;
    int column = 1;

    friend bool operator==(SourceLocation, SourceLocation) = default;
};

// The input is not valid in its format.
class FormatError : public std::runtime_error {
public:
    explicit FormatError(std::string_view message) : std::runtime_error(std::string{message}) {}
};

// The file is from a newer release or exceeds a limit, so it may be valid.
class UnsupportedFileError : public FormatError {
public:
    using FormatError::FormatError;
};

// An error at a location in a text. The message gives the cause and how to fix it.
class ParseError : public FormatError {
public:
    ParseError(SourceLocation location, std::string_view message)
        : FormatError(message), location_(location) {}

    SourceLocation getLocation() const { return location_; }

private:
    SourceLocation location_;
};

} // namespace tankcity
