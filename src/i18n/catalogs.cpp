#include "tankcity/i18n/catalogs.hpp"

#include "tankcity/i18n/baked_catalog.hpp"

#include <algorithm>
#include <utility>

namespace tankcity::i18n {
namespace {

class BakedMessageCatalog final : public MessageCatalog {
public:
    explicit BakedMessageCatalog(Language language)
        : language_(language), tables_(findBakedCatalog(toString(language))) {}

    bool hasTables() const { return tables_ != nullptr; }

    std::string_view findMessage(std::string_view message) const override {
        return findMessageInContext({}, message);
    }

    std::string_view findMessageInContext(std::string_view context, std::string_view message) const override {
        return findTranslation(hashMessage(context, message), 0).value_or(message);
    }

    std::string_view findPlural(std::string_view singular, std::string_view plural,
                                std::int64_t count) const override {
        const auto bits = static_cast<std::uint64_t>(count);
        const std::uint64_t formIndex = tables_->getPluralFormIndex(count < 0 ? 0 - bits : bits);
        return findTranslation(hashMessage({}, singular), formIndex).value_or(count == 1 ? singular : plural);
    }

    Language getLanguage() const override { return language_; }

private:
    std::optional<std::string_view> findTranslation(std::uint64_t hash, std::uint64_t formIndex) const {
        const std::span forms{
            std::ranges::lower_bound(tables_->translations, hash, {}, &BakedTranslation::messageHash),
            tables_->translations.end()};
        if (formIndex >= forms.size() || forms[formIndex].messageHash != hash) return std::nullopt;
        return tables_->text.substr(forms[formIndex].offset, forms[formIndex].size);
    }

    Language language_;
    const BakedCatalog* tables_;
};

template <std::size_t... Indices>
std::array<BakedMessageCatalog, sizeof...(Indices)>
createCatalogs(std::index_sequence<Indices...> /*indices*/) {
    return {BakedMessageCatalog{static_cast<Language>(Indices)}...};
}

} // namespace

const MessageCatalog* findCatalog(Language language) {
    static const auto catalogs = createCatalogs(std::make_index_sequence<enumNames<Language>.size()>{});
    const BakedMessageCatalog& catalog = catalogs[std::to_underlying(language)];
    return catalog.hasTables() ? &catalog : nullptr;
}

void activateLanguage(Language language) {
    setMessageCatalog(findCatalog(language));
}

} // namespace tankcity::i18n
