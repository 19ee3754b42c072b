#include "tankcity/io/system_error_text.hpp"

#include "tankcity/core/translation.hpp"

#include <array>
#include <cerrno>
#include <utility>

namespace tankcity::io {

std::string describeSystemError(std::error_code error) {
    // The C library translates its messages only if the system has the language's locale.
    static constexpr auto messages = std::to_array<std::pair<std::errc, std::string_view>>({
        {std::errc::no_such_file_or_directory, markTranslatable("No such file or directory")},
        {std::errc::permission_denied, markTranslatable("Permission denied")},
        {std::errc::operation_not_permitted, markTranslatable("Operation not permitted")},
        {std::errc::is_a_directory, markTranslatable("Is a directory")},
        {std::errc::not_a_directory, markTranslatable("Not a directory")},
        {std::errc::file_exists, markTranslatable("File exists")},
        {std::errc::directory_not_empty, markTranslatable("Directory not empty")},
        {std::errc::no_space_on_device, markTranslatable("No space left on device")},
        {std::errc::read_only_file_system, markTranslatable("Read-only file system")},
        {std::errc::file_too_large, markTranslatable("File too large")},
        {std::errc::filename_too_long, markTranslatable("File name too long")},
        {std::errc::invalid_argument, markTranslatable("Invalid file name")},
        {std::errc::io_error, markTranslatable("Input/output error")},
    });
    for (const auto& [condition, message] : messages)
        if (error == condition) return std::string{translate(message)};
    return error.message();
}

std::string describeErrno() {
    return describeSystemError({errno, std::generic_category()});
}

} // namespace tankcity::io
