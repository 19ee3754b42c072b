#pragma once

#include "tankcity/input/clipboard.hpp"

namespace tankcity::platform {

// Requires an SdlContext.
class SystemClipboard final : public input::Clipboard {
public:
    std::string readText() override;
    std::expected<void, std::string> writeText(const std::string& text) override;
};

} // namespace tankcity::platform
