#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>

struct z_stream_s; // NOLINT(readability-identifier-naming): zlib chooses the name

namespace tankcity {

bool isGzip(std::string_view bytes);
std::string compressGzip(std::string_view text);

// Compresses incrementally, so that the full text is never in memory.
class GzipWriter {
public:
    GzipWriter();

    void append(std::string_view text);
    std::string finish();

private:
    void compress(std::string_view text, int flushMode);

    std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> stream_;
    std::string compressed_;
};

// Decompresses one line at a time, so that an oversized file is rejected before it fills the memory.
class GzipLineReader {
public:
    GzipLineReader(std::string_view bytes, std::size_t maxDecompressedSize);

    // Returns the next line, or nullopt after the last, when the checksum has been verified. Throws
    // FormatError.
    std::optional<std::string> next(std::size_t maxLength);

    // Decompresses and discards the rest, to verify its size and checksum. Throws FormatError.
    void verifyRest();

private:
    void decompressChunk();

    std::unique_ptr<z_stream_s, void (*)(z_stream_s*)> stream_;
    std::size_t maxDecompressedSize_;
    std::string pending_;
    bool hasEnded_ = false;
};

} // namespace tankcity
