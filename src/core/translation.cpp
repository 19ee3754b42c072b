#include "tankcity/core/translation.hpp"

#include <atomic>

namespace tankcity {

namespace {

constexpr std::string_view contextSeparator = "\4"; // as in IN_CONTEXT

std::atomic<const MessageCatalog*> activeCatalog = nullptr;

} // namespace

void setMessageCatalog(const MessageCatalog* catalog) {
    activeCatalog = catalog;
}

Language getActiveLanguage() {
    const MessageCatalog* catalog = activeCatalog;
    return catalog != nullptr ? catalog->getLanguage() : Language::English;
}

std::string_view translate(std::string_view message) {
    if (const std::size_t index = message.find(contextSeparator); index != std::string_view::npos)
        return translateInContext(message.substr(0, index), message.substr(index + contextSeparator.size()));
    const MessageCatalog* catalog = activeCatalog;
    return catalog != nullptr && !message.empty() ? catalog->findMessage(message) : message;
}

std::string_view translateInContext(std::string_view context, std::string_view message) {
    const MessageCatalog* catalog = activeCatalog;
    return catalog != nullptr && !message.empty() ? catalog->findMessageInContext(context, message) : message;
}

std::string_view selectPluralFormat(std::string_view singular, std::string_view plural, std::int64_t count) {
    if (const MessageCatalog* catalog = activeCatalog) return catalog->findPlural(singular, plural, count);
    return count == 1 ? singular : plural;
}

} // namespace tankcity
