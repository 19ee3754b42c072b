#pragma once

#include "tankcity/core/translation.hpp"

#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

namespace tankcity::test {

// Forwards to another catalog, and records each lookup.
class TracingCatalog final : public MessageCatalog {
public:
    // A null `catalog` is English.
    explicit TracingCatalog(const MessageCatalog* catalog) : catalog_(catalog) {}
    explicit TracingCatalog(Language language);

    // Restores English.
    ~TracingCatalog() override { setMessageCatalog(nullptr); }

    std::string_view findMessage(std::string_view message) const override;
    std::string_view findMessageInContext(std::string_view context, std::string_view message) const override;
    std::string_view findPlural(std::string_view singular, std::string_view plural,
                                std::int64_t count) const override;
    Language getLanguage() const override;

    // Returns the English message whose translation has the longest part in `text`, or nullopt for a user's
    // text.
    std::optional<std::string> findSourceMessage(std::string_view text) const;

    // Whether `text` contains the translation of a message that contains `englishText`.
    bool containsTranslationOf(std::string_view text, std::string_view englishText) const;

    // Whether `text` was looked up as a level's name or description, and had no translation.
    bool isLevelText(std::string_view text) const;

    // Returns the context and the English text of each message that was looked up.
    std::set<std::pair<std::string, std::string>> listMessages() const;

    // Returns the messages that were looked up, and that assets/locale/tankcity.pot lacks.
    std::vector<std::string> listUnextractedMessages() const;

private:
    struct Lookup {
        std::string context;
        std::string message;
        std::string longestPart; // of the translation, between its placeholders
    };

    struct LookupSearch {
        std::size_t searchedCount = 0; // of lookups_
        std::vector<std::string> translatedParts;
    };

    std::string_view recordLookup(std::string_view context, std::string_view message,
                                  std::string_view translation) const;

    const MessageCatalog* catalog_;
    mutable std::mutex mutex_;
    mutable std::set<std::string, std::less<>> levelTexts_;
    mutable std::vector<Lookup> lookups_;
    mutable std::unordered_set<std::size_t> lookupHashes_;              // of the message and its translation
    mutable std::map<std::string, LookupSearch, std::less<>> searches_; // by a part of the English message
    mutable std::map<std::string, std::optional<std::string>, std::less<>> sourceMessages_; // by drawn text
};

} // namespace tankcity::test
