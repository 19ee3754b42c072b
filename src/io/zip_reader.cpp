#include "tankcity/io/zip_reader.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/translation.hpp"
#include "tankcity/io/system_error_text.hpp"
#include "tankcity/io/system_files.hpp"
#include "tankcity/io/text_file.hpp"
#include "tankcity/io/zip_limits.hpp"

#include <zip.h>

#include <algorithm>
#include <tuple>

namespace tankcity::io {
namespace {

zip_t* openZip(const std::filesystem::path& file) {
    checkZipIndex(file);
    FilePtr stream = openForReading(file);
    if (!stream) throw FileError{file, {}, translate("cannot open this zip: {}", describeErrno())};
    zip_error_t error;
    zip_error_init(&error);
    if (zip_source_t* source = zip_source_filep_create(stream.get(), 0, -1, &error)) {
        std::ignore = stream.release(); // the source owns it
        if (zip_t* archive = zip_open_from_source(source, ZIP_RDONLY, &error)) return archive;
        zip_source_free(source);
    }
    if (zip_error_code_zip(&error) == ZIP_ER_NOZIP)
        throw FileError{
            file, {}, translate("this is not a zip archive, or only the start of one (download it again)")};
    const std::string cause = zip_error_strerror(&error);
    zip_error_fini(&error);
    throw FileError{file, {}, translate("cannot open this zip: {}", cause)};
}

bool isSystemEntry(std::string_view name) {
    return name.starts_with('.') || name.contains("/.") || name.starts_with("__MACOSX/") ||
           name.contains("/__MACOSX/") || name.ends_with("Thumbs.db") || name.ends_with("desktop.ini");
}

// Returns the length of the longest directory prefix that all of `entries` share.
std::size_t measureWrapper(const auto& entries) {
    if (entries.empty()) return 0;
    std::string_view prefix = entries.front().first;
    for (const auto& [name, entry] : entries)
        prefix = {prefix.begin(), std::ranges::mismatch(prefix, name).in1};
    return prefix.rfind('/') + 1;
}

} // namespace

ZipReader::ZipReader(std::filesystem::path file)
    : file_(std::move(file)), archive_(openZip(file_), zip_discard) {
    const std::vector<NamedEntry> entries = listFileEntries();
    const std::size_t wrapperLength = measureWrapper(entries);
    for (const auto& [name, entry] : entries) addFile(std::string_view{name}.substr(wrapperLength), entry);
}

std::vector<ZipReader::NamedEntry> ZipReader::listFileEntries() const {
    constexpr std::size_t maxNameBytes = 512;
    const auto entryCount = static_cast<std::uint64_t>(zip_get_num_entries(archive_.get(), 0));
    checkZipEntryCount(file_, entryCount);

    std::vector<NamedEntry> entries;
    std::uint64_t unpackedBytes = 0;
    for (std::uint64_t index = 0; index < entryCount; ++index) {
        zip_stat_t status;
        if (zip_stat_index(archive_.get(), index, 0, &status) != 0)
            throw FileError{file_, {}, translate("cannot open this zip: {}", zip_strerror(archive_.get()))};
        const std::string_view storedName = status.name;
        if (storedName.size() > maxNameBytes)
            throw FileError{file_,
                            {},
                            translatePlural("a name in this zip is too long (the limit is {} byte)",
                                            "a name in this zip is too long (the limit is {} bytes)",
                                            maxNameBytes)};
        std::optional<std::string> name = normalizeEntryName(storedName);
        if (!name)
            throw FileError{file_,
                            {},
                            translate("this zip is refused, since the path '{}' leads out of it",
                                      sanitizeText(storedName))};
        if (status.encryption_method != ZIP_EM_NONE)
            throw FileError{file_, {}, translate("this zip has a password (make it again without one)")};
        checkZipSize(file_, status.size);
        unpackedBytes += status.size;
        checkZipSize(file_, unpackedBytes);

        const bool isDirectory = name->empty() || storedName.ends_with('/') || storedName.ends_with('\\');
        if (!isDirectory && !isSystemEntry(*name))
            entries.emplace_back(std::move(*name), Entry{index, status.size});
    }
    return entries;
}

// Of two entries with one name, the first is used.
void ZipReader::addFile(std::string_view name, Entry entry) {
    std::vector<std::string>* siblings = &directories_.begin()->second;
    std::size_t start = 0;
    for (std::size_t end = name.find('/'); end != std::string_view::npos; end = name.find('/', start)) {
        if (files_.contains(name.substr(0, end))) return;
        const auto [directory, isNew] = directories_.try_emplace(std::string{name.substr(0, end)});
        if (isNew) siblings->emplace_back(name.substr(start, end - start));
        siblings = &directory->second;
        start = end + 1;
    }
    if (!directories_.contains(name) && files_.try_emplace(std::string{name}, entry).second)
        siblings->emplace_back(name.substr(start));
    checkZipEntryCount(file_, getEntryCount() - 1); // a name implies directories that need no entry
}

std::optional<std::uint64_t> ZipReader::findFileSize(std::string_view name) const {
    const auto file = files_.find(name);
    return file == files_.end() ? std::nullopt : std::optional{file->second.size};
}

const std::vector<std::string>* ZipReader::findChildren(std::string_view name) const {
    const auto directory = directories_.find(name);
    return directory == directories_.end() ? nullptr : &directory->second;
}

std::string ZipReader::readEntry(std::string_view name, std::size_t maxBytes) const {
    const auto createError = [&](std::string_view cause) {
        return FileError{file_ / pathFromUtf8(name), {}, translate("cannot read it: {}", cause)};
    };
    const auto file = files_.find(name);
    if (file == files_.end()) throw createError(translate("the zip has no such file"));
    const auto [index, size] = file->second;
    if (size > maxBytes) throwFileTooLarge(file_ / pathFromUtf8(name), maxBytes);

    const std::scoped_lock lock{archiveMutex_};
    const std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> stream{zip_fopen_index(archive_.get(), index, 0),
                                                                   zip_fclose};
    if (!stream) throw createError(zip_strerror(archive_.get()));
    // The extra byte detects data beyond the declared size. libzip verifies the checksum on reading the end.
    std::string bytes(size + 1, '\0');
    std::uint64_t readBytes = 0;
    for (zip_int64_t count = 1; count > 0 && readBytes <= size;
         readBytes += static_cast<std::uint64_t>(count)) {
        count = zip_fread(stream.get(), &bytes[readBytes], bytes.size() - readBytes);
        if (count < 0)
            throw createError(translate("the zip is damaged ({})", zip_file_strerror(stream.get())));
    }
    if (readBytes != size) throw createError(translate("the zip is damaged (the file's size is wrong)"));
    bytes.pop_back();
    return bytes;
}

} // namespace tankcity::io
