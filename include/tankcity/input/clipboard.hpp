#pragma once

#include <expected>
#include <string>

namespace tankcity::input {

// The system clipboard. It is an interface rather than an event, since a paste needs its text at once.
class Clipboard {
public:
    Clipboard() = default;
    Clipboard(const Clipboard&) = delete;
    Clipboard& operator=(const Clipboard&) = delete;
    virtual ~Clipboard() = default;

    // Returns an empty string if the clipboard holds no text.
    virtual std::string readText() = 0;

    // Returns the system's error message on failure.
    virtual std::expected<void, std::string> writeText(const std::string& text) = 0;
};

} // namespace tankcity::input
