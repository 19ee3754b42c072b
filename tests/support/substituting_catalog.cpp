#include "support/substituting_catalog.hpp"

#include "support/source_literals.hpp"
#include "support/string_utils.hpp"

namespace tankcity::test {

void SubstitutingCatalog::reset(const MessageCatalog* catalog, const MessageSubstitution& substitution) {
    catalog_ = catalog;
    replacedText_ = {};
    const TemplateMessage* message = substitution.message;
    if (message == nullptr) return;
    std::string_view format;
    if (!message->pluralText.empty())
        format = findPlural(message->text, message->pluralText, substitution.count);
    else if (!message->context.empty())
        format = findMessageInContext(message->context, message->text);
    else
        format = findMessage(message->text);
    substituteText_ = joinText(splitAtPlaceholders(format), substitution.placeholderValue);
    replacedText_ = substitution.replacedText;
}

std::string_view SubstitutingCatalog::findMessage(std::string_view message) const {
    if (!message.empty() && message == replacedText_) return substituteText_;
    return catalog_ != nullptr ? catalog_->findMessage(message) : message;
}

std::string_view SubstitutingCatalog::findMessageInContext(std::string_view context,
                                                           std::string_view message) const {
    if (!message.empty() && message == replacedText_) return substituteText_;
    return catalog_ != nullptr ? catalog_->findMessageInContext(context, message) : message;
}

std::string_view SubstitutingCatalog::findPlural(std::string_view singular, std::string_view plural,
                                                 std::int64_t count) const {
    if (singular == replacedText_) return substituteText_;
    if (catalog_ != nullptr) return catalog_->findPlural(singular, plural, count);
    return count == 1 ? singular : plural;
}

Language SubstitutingCatalog::getLanguage() const {
    return catalog_ != nullptr ? catalog_->getLanguage() : Language::English;
}

} // namespace tankcity::test
