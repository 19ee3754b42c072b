#pragma once

#include "support/message_template.hpp"
#include "tankcity/core/translation.hpp"

namespace tankcity::test {

// Replaces one message with another, so that the code that draws the first draws the second in the same box.
struct MessageSubstitution {
    std::string_view replacedText;
    const TemplateMessage* message = nullptr; // null to replace nothing
    std::string_view placeholderValue;
    int count = 1; // selects the plural form
};

// Forwards to another catalog, except for a substitution. Only one thread may use it.
class SubstitutingCatalog final : public MessageCatalog {
public:
    // A null `catalog` is English. Invalidates the text of the previous substitution.
    void reset(const MessageCatalog* catalog, const MessageSubstitution& substitution);

    std::string_view findMessage(std::string_view message) const override;
    std::string_view findMessageInContext(std::string_view context, std::string_view message) const override;
    std::string_view findPlural(std::string_view singular, std::string_view plural,
                                std::int64_t count) const override;
    Language getLanguage() const override;

private:
    const MessageCatalog* catalog_ = nullptr;
    std::string_view replacedText_;
    std::string substituteText_; // translated, and with its placeholders filled
};

} // namespace tankcity::test
