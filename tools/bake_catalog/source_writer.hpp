#pragma once

#include "catalog_reader.hpp"

namespace tankcity::bake {

// Returns a C++ source file that defines the i18n::BakedCatalog named `variableName`.
std::string generateSource(const Catalog& catalog, const std::string& variableName);

// Returns a C++ source file that defines getTemplateMessages() of tests/support/message_template.hpp.
std::string generateTemplateSource(const std::vector<TemplateEntry>& entries);

} // namespace tankcity::bake
