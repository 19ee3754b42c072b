#pragma once

#include "tankcity/core/fixed_string.hpp"
#include "tankcity/core/language.hpp"

#include <cstdint>
#include <string>
#include <string_view>

// A message with a gettext context (msgctxt), for English text that has several meanings. Both arguments are
// string literals, and so is the result: it can be stored in a table, or passed to translate() or
// translateFixed(), which remove the context. The separator is the one that gettext uses.
#define IN_CONTEXT(context, message) context "\4" message

// All text that a player reads in the window passes through here as a whole sentence or label, never in
// pieces. Any thread may call these functions.
namespace tankcity {

// The messages of one language. The views that it returns stay valid for its lifetime.
class MessageCatalog {
public:
    MessageCatalog() = default;
    MessageCatalog(const MessageCatalog&) = delete;
    MessageCatalog& operator=(const MessageCatalog&) = delete;
    virtual ~MessageCatalog() = default;

    // Each returns the English text if there is no translation. A translated format must accept the same
    // arguments as the English one, in any order.
    virtual std::string_view findMessage(std::string_view message) const = 0;
    virtual std::string_view findPlural(std::string_view singular, std::string_view plural,
                                        std::int64_t count) const = 0;
    virtual std::string_view findMessageInContext(std::string_view /*context*/,
                                                  std::string_view message) const {
        return findMessage(message);
    }

    virtual Language getLanguage() const { return Language::English; }
};

// Sets the language of the window. Null selects English.
void setMessageCatalog(const MessageCatalog* catalog);

// The language of the active catalog. Whatever caches translated text compares it to detect a change.
Language getActiveLanguage();

// Marks a message in a table for extraction. It is translated where it is drawn.
constexpr std::string_view markTranslatable(std::string_view message) {
    return message;
}

std::string_view translate(std::string_view message);

// For a message that is known only at run time. The call does not mark it for extraction.
std::string_view translateInContext(std::string_view context, std::string_view message);

// The contexts under which scripts/translations extracts the `name:` and `description:` lines in levels/.
inline constexpr std::string_view levelNameContext = "level name";
inline constexpr std::string_view levelDescriptionContext = "level description";

// Returns the translated format that suits `count`.
std::string_view selectPluralFormat(std::string_view singular, std::string_view plural, std::int64_t count);

template <class... Arguments>
    requires(sizeof...(Arguments) > 0)
std::string translate(std::format_string<const Arguments&...> format, const Arguments&... arguments) {
    return vformatText(translate(format.get()), std::make_format_args(arguments...));
}

// As translate(), without allocating.
template <class... Arguments>
FixedString translateFixed(std::format_string<const Arguments&...> format, const Arguments&... arguments) {
    return FixedString::vformat(translate(format.get()), std::make_format_args(arguments...));
}

// `count` selects the form, and is also the first argument of the format.
template <std::integral Count, class... Arguments>
std::string
translatePlural(std::format_string<const std::type_identity_t<Count>&, const Arguments&...> singular,
                std::format_string<const std::type_identity_t<Count>&, const Arguments&...> plural,
                const Count& count, const Arguments&... arguments) {
    return vformatText(selectPluralFormat(singular.get(), plural.get(), static_cast<std::int64_t>(count)),
                       std::make_format_args(count, arguments...));
}

} // namespace tankcity
