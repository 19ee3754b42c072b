#include "tankcity/level/level_names.hpp"

#include "tankcity/core/translation.hpp"
#include "tankcity/level/shipped_level_ids.hpp"

namespace tankcity::level {
namespace {

bool isShipped(const sim::Level& level) {
    return level.author.empty() && isShippedLevel({level.name, ContentId{level}.getHash()});
}

// Hashes `level` only if `text` has a translation.
std::string_view translateShippedText(const sim::Level& level, std::string_view context,
                                      std::string_view text) {
    const std::string_view translation = translateInContext(context, text);
    return translation != text && isShipped(level) ? translation : text;
}

bool isDefaultName(std::string_view name) {
    return name == defaultLevelName || name == pastedLevelName;
}

} // namespace

bool hasBuiltInName(const sim::Level& level) {
    return isDefaultName(level.name) || isShipped(level);
}

std::string_view translateLevelName(const sim::Level& level) {
    return isDefaultName(level.name) ? translateDefaultName(level.name)
                                     : translateShippedText(level, levelNameContext, level.name);
}

std::string_view translateLevelDescription(const sim::Level& level) {
    return translateShippedText(level, levelDescriptionContext, level.description);
}

std::string_view translateDefaultName(std::string_view name) {
    if (name == defaultLevelName) return translate(IN_CONTEXT("level name", "New level"));
    return name == pastedLevelName ? translate(IN_CONTEXT("level name", "Pasted level")) : name;
}

std::string_view translatePackTitle(std::string_view title) {
    if (title == "campaign") return translate("Classic");
    if (title == "arenas") return translate(IN_CONTEXT("pack name", "Arenas"));
    if (title == "examples") return translate(IN_CONTEXT("pack name", "Examples"));
    if (title == "story") return translate(IN_CONTEXT("pack name", "Story"));
    return title;
}

std::string_view translateStoredTitle(std::string_view title) {
    return title == "Classic" ? translate("Classic")
                              : translatePackTitle(translateInContext(levelNameContext, title));
}

std::string_view translateTableTitle(std::string_view title, std::string_view contentKey) {
    const std::string_view translation = translateInContext(levelNameContext, title);
    const std::optional<ContentHash> hash = ContentId::parseKey(contentKey);
    const bool isLevelName = translation != title && !isDefaultName(title);
    return isLevelName && hash && !isShippedLevel({title, *hash}) ? title : translateStoredTitle(title);
}

} // namespace tankcity::level
