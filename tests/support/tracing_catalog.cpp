#include "support/tracing_catalog.hpp"

#include "support/message_template.hpp"
#include "support/source_literals.hpp"
#include "tankcity/i18n/baked_catalog.hpp"
#include "tankcity/i18n/catalogs.hpp"

#include <algorithm>
#include <ranges>

namespace tankcity::test {
TracingCatalog::TracingCatalog(Language language) : catalog_(i18n::findCatalog(language)) {}

std::string_view TracingCatalog::findMessage(std::string_view message) const {
    return recordLookup({}, message, catalog_ != nullptr ? catalog_->findMessage(message) : message);
}

std::string_view TracingCatalog::findMessageInContext(std::string_view context,
                                                      std::string_view message) const {
    const std::string_view translation =
        catalog_ != nullptr ? catalog_->findMessageInContext(context, message) : message;
    if (translation != message || (context != levelNameContext && context != levelDescriptionContext))
        return recordLookup(context, message, translation);
    const std::scoped_lock lock{mutex_};
    levelTexts_.emplace(message);
    return message;
}

std::string_view TracingCatalog::findPlural(std::string_view singular, std::string_view plural,
                                            std::int64_t count) const {
    const std::string_view english = count == 1 ? singular : plural;
    return recordLookup({}, singular,
                        catalog_ != nullptr ? catalog_->findPlural(singular, plural, count) : english);
}

Language TracingCatalog::getLanguage() const {
    return catalog_ != nullptr ? catalog_->getLanguage() : Language::English;
}

std::string_view TracingCatalog::recordLookup(std::string_view context, std::string_view message,
                                              std::string_view translation) const {
    const std::scoped_lock lock{mutex_};
    if (lookupHashes_.insert(i18n::hashMessage(context, message) ^ std::hash<std::string_view>{}(translation))
            .second)
        lookups_.push_back(
            {std::string{context}, std::string{message},
             std::string{std::ranges::max(splitAtPlaceholders(translation), {}, std::ranges::size)}});
    return translation;
}

std::optional<std::string> TracingCatalog::findSourceMessage(std::string_view text) const {
    constexpr std::size_t minPhraseSize = 10; // a shorter part can occur in a path or a name
    const std::scoped_lock lock{mutex_};
    const auto [entry, isNew] = sourceMessages_.try_emplace(std::string{text});
    std::optional<std::string>& message = entry->second;
    if (!isNew) return message;
    for (std::size_t matchSize = 0; const Lookup& lookup : lookups_) {
        const std::string& part = lookup.longestPart;
        if (part.size() <= matchSize || !(part.size() < minPhraseSize ? text == part : text.contains(part)))
            continue;
        matchSize = part.size();
        message = lookup.message;
    }
    return message;
}

bool TracingCatalog::containsTranslationOf(std::string_view text, std::string_view englishText) const {
    constexpr std::size_t minPartSize = 4;
    const std::scoped_lock lock{mutex_};
    LookupSearch& search = searches_[std::string{englishText}];
    for (; search.searchedCount < lookups_.size(); ++search.searchedCount) {
        const Lookup& lookup = lookups_[search.searchedCount];
        if (lookup.message.contains(englishText) && lookup.longestPart.size() >= minPartSize &&
            !lookup.message.contains(lookup.longestPart))
            search.translatedParts.push_back(lookup.longestPart);
    }
    return std::ranges::any_of(search.translatedParts,
                               [&](const std::string& part) { return text.contains(part); });
}

bool TracingCatalog::isLevelText(std::string_view text) const {
    const std::scoped_lock lock{mutex_};
    return levelTexts_.contains(text);
}

std::set<std::pair<std::string, std::string>> TracingCatalog::listMessages() const {
    const std::scoped_lock lock{mutex_};
    std::set<std::pair<std::string, std::string>> messages;
    for (const Lookup& lookup : lookups_) messages.emplace(lookup.context, lookup.message);
    return messages;
}

std::vector<std::string> TracingCatalog::listUnextractedMessages() const {
    std::set<std::pair<std::string, std::string>> messages = listMessages();
    for (const TemplateMessage& message : getTemplateMessages())
        messages.erase({std::string{message.context}, std::string{message.text}});
    return {std::from_range, messages | std::views::values};
}

} // namespace tankcity::test
