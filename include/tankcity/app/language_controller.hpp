#pragma once

#include "tankcity/store/settings.hpp"

namespace tankcity::app {

struct LaunchLanguage {
    Language system = Language::English;
    std::optional<Language> requested{}; // from --language

    // The language until the settings are read.
    Language getInitial() const { return requested.value_or(system); }
};

// Makes the active catalog follow the language setting. The destructor restores English.
class LanguageController {
public:
    explicit LanguageController(LaunchLanguage launch) : launch_(launch) { setLanguage(launch.getInitial()); }
    LanguageController(const LanguageController&) = delete;
    LanguageController& operator=(const LanguageController&) = delete;
    ~LanguageController() { setLanguage(Language::English); }

    // Overrides the setting with the requested language, if there is one, and then calls update().
    void onSettingsLoaded(store::Settings& settings);

    // Returns whether the language has changed.
    bool update(const store::Settings& settings) {
        return setLanguage(settings.language.value_or(launch_.system));
    }

private:
    bool setLanguage(Language language);

    LaunchLanguage launch_;
    Language language_ = Language::English;
};

} // namespace tankcity::app
