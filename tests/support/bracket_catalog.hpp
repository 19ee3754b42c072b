#pragma once

#include "tankcity/core/translation.hpp"

#include <mutex>
#include <set>

namespace tankcity::test {

// Active for its lifetime. It encloses every message in «», so a test sees which parts were translated.
class BracketCatalog final : public MessageCatalog {
public:
    BracketCatalog() { setMessageCatalog(this); }
    ~BracketCatalog() override { setMessageCatalog(nullptr); }

    std::string_view findMessage(std::string_view message) const override {
        const std::scoped_lock lock{mutex_};
        return *translations_.insert(formatText("«{}»", message)).first;
    }
    std::string_view findPlural(std::string_view singular, std::string_view plural,
                                std::int64_t count) const override {
        return findMessage(count == 1 ? singular : plural);
    }
    Language getLanguage() const override { return Language::German; }

private:
    mutable std::mutex mutex_;
    mutable std::set<std::string> translations_;
};

} // namespace tankcity::test
