#pragma once

#include <span>
#include <string_view>
#include <vector>

namespace tankcity::test {

// An entry of assets/locale/tankcity.pot.
struct TemplateMessage {
    std::string_view context;
    std::string_view text;
    std::string_view pluralText; // empty unless it has plural forms
    std::string_view references; // the paths of its source files, each after a space
};

// Defined in the source that tools/bake_catalog generates.
std::span<const TemplateMessage> getTemplateMessages();

// `patterns` are separated by '|'. Each is a whole message, "PREFIX*", or "@PATH_PREFIX" of a source file.
// After '!', a pattern removes messages from the selection. Throws std::invalid_argument if one matches
// nothing.
std::vector<const TemplateMessage*> selectTemplateMessages(std::string_view patterns);

} // namespace tankcity::test
