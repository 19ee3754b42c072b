#include "tankcity/platform/system_language.hpp"

#include "tankcity/i18n/locale_names.hpp"

#include <SDL.h>

#include <memory>
#include <vector>

namespace tankcity::platform {
namespace {

std::string getLocaleVariable(const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

std::vector<std::string> listPreferredLocales() {
    const std::unique_ptr<SDL_Locale, decltype(&SDL_free)> locales{SDL_GetPreferredLocales(), SDL_free};
    std::vector<std::string> names;
    for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
         ++locale) {
        names.emplace_back(locale->language);
        if (locale->country != nullptr) names.back().append("_").append(locale->country);
    }
    return names;
}

} // namespace

// SDL ignores LC_ALL and LC_MESSAGES, and prefers LANG to LANGUAGE, so the variables are read here.
Language getSystemLanguage() {
    return i18n::selectLanguage({.language = getLocaleVariable("LANGUAGE"),
                                 .lcAll = getLocaleVariable("LC_ALL"),
                                 .lcMessages = getLocaleVariable("LC_MESSAGES"),
                                 .lang = getLocaleVariable("LANG")},
                                listPreferredLocales());
}

} // namespace tankcity::platform
