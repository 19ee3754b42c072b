#include "tankcity/app/language_controller.hpp"

#include "tankcity/i18n/catalogs.hpp"

#include <utility>

namespace tankcity::app {

void LanguageController::onSettingsLoaded(store::Settings& settings) {
    if (launch_.requested) settings.language = launch_.requested;
    update(settings);
}

bool LanguageController::setLanguage(Language language) {
    if (std::exchange(language_, language) == language) return false;
    i18n::activateLanguage(language);
    return true;
}

} // namespace tankcity::app
