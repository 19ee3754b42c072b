#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <vector>

namespace tankcity::bake {

struct Catalog {
    std::string pluralExpression; // in C syntax, with the variable n
    // The plural forms, or the one translation, by i18n::hashMessage().
    std::map<std::uint64_t, std::vector<std::string>> translations;
};

// Reads a .po file with libgettextpo, and omits its untranslated, fuzzy and obsolete messages. Prints each
// error to standard error, and then throws std::runtime_error.
Catalog readCatalog(const std::string& path);

struct TemplateEntry {
    std::string context;
    std::string text;
    std::string pluralText;
    std::string references; // the paths of its source files, each after a space
};

// Reads the messages of a .pot file, without its header. Reports errors as readCatalog() does.
std::vector<TemplateEntry> readTemplate(const std::string& path);

} // namespace tankcity::bake
