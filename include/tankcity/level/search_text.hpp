#pragma once

#include <string>
#include <string_view>
#include <vector>

// The search of the level browser, which ignores case, accents, character width and the kind of kana.
namespace tankcity::level {

// Returns the form of `text` that a SearchQuery matches. `text` may be invalid UTF-8.
std::string foldForSearch(std::string_view text);

class SearchQuery {
public:
    explicit SearchQuery(std::string_view text);

    // Whether `foldedText` contains every word.
    bool matches(std::string_view foldedText) const;

private:
    std::vector<std::string> words_;
};

} // namespace tankcity::level
