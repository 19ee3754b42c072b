#include "support/message_template.hpp"

#include "tankcity/core/translation.hpp"

#include <ranges>
#include <stdexcept>

namespace tankcity::test {
namespace {

bool matchesMessagePattern(const TemplateMessage& message, std::string_view pattern) {
    if (pattern.starts_with('@')) return message.references.contains(' ' + std::string{pattern.substr(1)});
    return pattern.ends_with('*') ? message.text.starts_with(pattern.substr(0, pattern.size() - 1))
                                  : message.text == pattern;
}

} // namespace

std::vector<const TemplateMessage*> selectTemplateMessages(std::string_view patterns) {
    std::vector<const TemplateMessage*> selection;
    for (const auto range : patterns | std::views::split('|')) {
        std::string_view pattern{range};
        const bool isExclusion = pattern.starts_with('!');
        if (isExclusion) pattern.remove_prefix(1);
        int matchCount = 0;
        for (const TemplateMessage& message : getTemplateMessages()) {
            if (!matchesMessagePattern(message, pattern)) continue;
            ++matchCount;
            std::erase(selection, &message);
            if (!isExclusion) selection.push_back(&message);
        }
        if (matchCount == 0)
            throw std::invalid_argument{
                formatText("pattern \"{}\" matches no message of tankcity.pot", pattern)};
    }
    return selection;
}

} // namespace tankcity::test
