#include "catalog_reader.hpp"

#include "placeholders.hpp"
#include "tankcity/i18n/baked_catalog.hpp"

#include <gettext-po.h>

#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <memory>
#include <stdexcept>

namespace tankcity::bake {
namespace {

// libgettextpo's error callbacks have no user data parameter.
struct ErrorState {
    std::string path;
    int errorCount = 0;
} errorState;

std::string toText(const char* nullableText) {
    return nullableText != nullptr ? nullableText : "";
}

// `message` may be null, and `lineNumber` 0.
void reportError(po_message_t message, const std::string& text, std::size_t lineNumber = 0) {
    std::string location = errorState.path;
    if (lineNumber != 0) location += ':' + std::to_string(lineNumber);
    if (message != nullptr) {
        if (const char* context = po_message_msgctxt(message))
            location += ": msgctxt \"" + toText(context) + '"';
        location += ": msgid \"" + toText(po_message_msgid(message)) + '"';
    }
    std::fprintf(stderr, "%s: error: %s\n", location.c_str(), text.c_str());
    ++errorState.errorCount;
}

void onGettextError(int severity, po_message_t message, const char* /*path*/, std::size_t lineNumber,
                    std::size_t /*column*/, int /*isMultiline*/, const char* text) {
    if (severity == PO_SEVERITY_WARNING) return;
    reportError(message, text, lineNumber == static_cast<std::size_t>(-1) ? 0 : lineNumber);
    if (severity == PO_SEVERITY_FATAL_ERROR) std::exit(EXIT_FAILURE); // the callback must not return
}

void onGettextErrorPair(int severity, po_message_t firstMessage, const char* firstPath, std::size_t firstLine,
                        std::size_t firstColumn, int isFirstMultiline, const char* firstText,
                        po_message_t secondMessage, const char* secondPath, std::size_t secondLine,
                        std::size_t secondColumn, int isSecondMultiline, const char* secondText) {
    onGettextError(std::min(severity, PO_SEVERITY_ERROR), firstMessage, firstPath, firstLine, firstColumn,
                   isFirstMultiline, firstText);
    onGettextError(severity, secondMessage, secondPath, secondLine, secondColumn, isSecondMultiline,
                   secondText);
}

constexpr po_xerror_handler errorHandler{onGettextError, onGettextErrorPair};

std::string getHeaderField(po_file_t file, const char* name) {
    const std::string header = toText(po_file_domain_header(file, nullptr));
    const std::unique_ptr<char, void (*)(void*)> value{po_header_field(header.c_str(), name), std::free};
    return toText(value.get());
}

// po_file_check_all() checks the expression's syntax and range, if a plural message is translated.
std::string readPluralExpression(po_file_t file) {
    constexpr std::string_view key = "plural=";
    const std::string field = getHeaderField(file, "Plural-Forms");
    const std::size_t keyIndex = field.find(key);
    std::string expression = keyIndex == std::string::npos ? "" : field.substr(keyIndex + key.size());
    expression = expression.substr(0, expression.find(';'));
    if (expression.empty() ||
        expression.find_first_not_of("n0123456789 ()?:!=<>&|%*/+-") != std::string::npos)
        reportError(nullptr,
                    "Plural-Forms is \"" + field + R"(", expected "nplurals=COUNT; plural=EXPRESSION;")");
    return expression;
}

std::vector<std::string> readForms(po_message_t message) {
    if (po_message_msgid_plural(message) == nullptr) return {po_message_msgstr(message)};
    std::vector<std::string> forms;
    while (const char* form = po_message_msgstr_plural(message, static_cast<int>(forms.size())))
        forms.emplace_back(form);
    return forms;
}

std::string formatPlaceholders(const Placeholders& placeholders) {
    std::string text;
    for (const std::string& placeholder : placeholders)
        text.append(text.empty() ? "" : " ").append(placeholder);
    return text.empty() ? "none" : text;
}

// Every plural form has the placeholders of the English plural, since the first form may also be that of 21.
void checkPlaceholders(po_message_t message, const std::string& form) {
    const char* plural = po_message_msgid_plural(message);
    const std::optional<Placeholders> expected =
        parsePlaceholders(plural != nullptr ? plural : po_message_msgid(message));
    if (!expected) return; // the message is not a format string
    const std::optional<Placeholders> actual = parsePlaceholders(form);
    if (!actual)
        reportError(message,
                    '"' + form + "\" has an unmatched brace or an invalid placeholder, or mixes {} with {0}");
    else if (*actual != *expected)
        reportError(message, "the placeholders of \"" + form + "\" are " + formatPlaceholders(*actual) +
                                 ", expected " + formatPlaceholders(*expected));
}

void addMessage(Catalog& catalog, po_message_t message) {
    const std::string_view english = po_message_msgid(message);
    if (english.empty() || po_message_is_obsolete(message) != 0 || po_message_is_fuzzy(message) != 0) return;
    const std::vector<std::string> forms = readForms(message);
    if (std::ranges::all_of(forms, &std::string::empty)) return;
    for (const std::string& form : forms) checkPlaceholders(message, form);
    if (std::ranges::any_of(forms, &std::string::empty)) reportError(message, "a plural form is empty");
    const std::uint64_t hash = i18n::hashMessage(toText(po_message_msgctxt(message)), english);
    if (!catalog.translations.emplace(hash, forms).second)
        reportError(message, "another message has the same hash");
}

using PoFile = std::unique_ptr<po_file, decltype(&po_file_free)>;

PoFile readPoFile(const std::string& path) {
    errorState = {.path = path};
    PoFile file{po_file_read(path.c_str(), &errorHandler), po_file_free};
    if (!file) throw std::runtime_error{path + ": cannot read file"};
    return file;
}

// The messages are valid as long as `file` is.
std::vector<po_message_t> listMessages(const PoFile& file) {
    const std::unique_ptr<struct po_message_iterator, decltype(&po_message_iterator_free)> iterator{
        po_message_iterator(file.get(), nullptr), po_message_iterator_free};
    std::vector<po_message_t> messages;
    while (po_message_t message = po_next_message(iterator.get())) messages.push_back(message);
    return messages;
}

void throwIfErrorsReported() {
    if (errorState.errorCount > 0)
        throw std::runtime_error{errorState.path + ": " + std::to_string(errorState.errorCount) +
                                 " error(s)"};
}

std::string joinReferences(po_message_t message) {
    std::string references;
    for (int index = 0; po_filepos_t position = po_message_filepos(message, index); ++index)
        references.append(" ").append(po_filepos_file(position));
    return references;
}

} // namespace

Catalog readCatalog(const std::string& path) {
    const PoFile file = readPoFile(path);
    po_file_check_all(file.get(), &errorHandler);
    if (const std::string type = getHeaderField(file.get(), "Content-Type");
        !type.ends_with("charset=UTF-8") && !type.ends_with("charset=utf-8"))
        reportError(nullptr, "Content-Type is \"" + type + "\", expected charset=UTF-8");

    Catalog catalog{.pluralExpression = readPluralExpression(file.get()), .translations = {}};
    for (po_message_t message : listMessages(file)) addMessage(catalog, message);
    throwIfErrorsReported();
    return catalog;
}

std::vector<TemplateEntry> readTemplate(const std::string& path) {
    const PoFile file = readPoFile(path);
    throwIfErrorsReported();
    std::vector<TemplateEntry> entries;
    for (po_message_t message : listMessages(file))
        if (const std::string text = po_message_msgid(message); !text.empty())
            entries.push_back({toText(po_message_msgctxt(message)), text,
                               toText(po_message_msgid_plural(message)), joinReferences(message)});
    return entries;
}

} // namespace tankcity::bake
