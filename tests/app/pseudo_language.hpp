#pragma once

#include "tankcity/core/translation.hpp"

#include <map>
#include <mutex>
#include <string>

namespace tankcity::test {

// While it exists, every translated message is 40% longer: `marker`, then the English, so that tests can
// still find it, then `marker` again and a repetition of the message's own letters.
class PseudoLanguage final : public MessageCatalog {
public:
    static constexpr char marker = '_';

    PseudoLanguage() { setMessageCatalog(this); }
    ~PseudoLanguage() override { setMessageCatalog(nullptr); }

    std::string_view findMessage(std::string_view message) const override {
        const std::scoped_lock lock{mutex_};
        const auto [entry, isNew] = translations_.try_emplace(std::string{message});
        if (isNew) entry->second = lengthen(message);
        return entry->second;
    }

    // A level's text can be a user's, which no catalog has.
    std::string_view findMessageInContext(std::string_view context, std::string_view message) const override {
        return context == levelNameContext || context == levelDescriptionContext ? message
                                                                                 : findMessage(message);
    }

    std::string_view findPlural(std::string_view singular, std::string_view plural,
                                std::int64_t count) const override {
        return findMessage(count == 1 ? singular : plural);
    }

private:
    static std::string lengthen(std::string_view message) {
        std::string literalText; // without the placeholders
        for (bool isInPlaceholder = false; const char character : message) {
            if (!isInPlaceholder && character != '{') literalText += character;
            isInPlaceholder = (isInPlaceholder || character == '{') && character != '}';
        }
        const std::size_t extraLength = std::max<std::size_t>((literalText.size() * 4 + 5) / 10, 1);
        return marker + std::string{message} + (marker + literalText).substr(0, extraLength - 1);
    }

    mutable std::mutex mutex_;
    mutable std::map<std::string, std::string> translations_;
};

} // namespace tankcity::test
