#pragma once

#include "tankcity/core/translation.hpp"

// The catalogs that the build bakes from assets/locale/.
namespace tankcity::i18n {

// Returns null for English. A catalog is immutable, and has static storage duration.
const MessageCatalog* findCatalog(Language language);

// Makes translate() return `language`.
void activateLanguage(Language language);

} // namespace tankcity::i18n
