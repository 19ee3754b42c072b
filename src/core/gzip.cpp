#include "tankcity/core/gzip.hpp"

#include "tankcity/core/format.hpp"
#include "tankcity/core/text_scanner.hpp"
#include "tankcity/core/translation.hpp"

#define ZLIB_CONST
#include <zlib.h>

#include <array>

namespace tankcity {
namespace {

constexpr int gzipWindowBits = MAX_WBITS + 16;
constexpr int memoryLevel = 8; // zlib's default, which its header does not name

void setInput(z_stream& stream, std::string_view bytes) {
    stream.next_in = reinterpret_cast<const Bytef*>(bytes.data());
    stream.avail_in = static_cast<uInt>(bytes.size());
}

void setOutput(z_stream& stream, auto& buffer) {
    stream.next_out = reinterpret_cast<Bytef*>(buffer.data());
    stream.avail_out = static_cast<uInt>(buffer.size());
}

void destroyDeflateStream(z_stream* stream) {
    const std::unique_ptr<z_stream> owner{stream};
    deflateEnd(stream);
}

void destroyInflateStream(z_stream* stream) {
    const std::unique_ptr<z_stream> owner{stream};
    inflateEnd(stream);
}

} // namespace

bool isGzip(std::string_view bytes) {
    return bytes.starts_with("\x1F\x8B");
}

std::string compressGzip(std::string_view text) {
    GzipWriter writer;
    writer.append(text);
    return writer.finish();
}

GzipWriter::GzipWriter() : stream_(new z_stream{}, destroyDeflateStream) {
    if (deflateInit2(stream_.get(), Z_DEFAULT_COMPRESSION, Z_DEFLATED, gzipWindowBits, memoryLevel,
                     Z_DEFAULT_STRATEGY) != Z_OK)
        throw std::bad_alloc{};
}

void GzipWriter::append(std::string_view text) {
    compress(text, Z_NO_FLUSH);
}

std::string GzipWriter::finish() {
    compress({}, Z_FINISH);
    return std::move(compressed_);
}

void GzipWriter::compress(std::string_view text, int flushMode) {
    setInput(*stream_, text);
    std::array<char, 4096> chunk{};
    do {
        setOutput(*stream_, chunk);
        deflate(stream_.get(), flushMode);
        compressed_.append(chunk.data(), chunk.size() - stream_->avail_out);
    } while (stream_->avail_out == 0);
}

GzipLineReader::GzipLineReader(std::string_view bytes, std::size_t maxDecompressedSize)
    : stream_(new z_stream{}, destroyInflateStream), maxDecompressedSize_(maxDecompressedSize) {
    setInput(*stream_, bytes);
    if (inflateInit2(stream_.get(), gzipWindowBits) != Z_OK) throw std::bad_alloc{};
}

std::optional<std::string> GzipLineReader::next(std::size_t maxLength) {
    std::size_t end = pending_.find('\n');
    while (end == std::string::npos && !hasEnded_ && pending_.size() <= maxLength) {
        const std::size_t searchedLength = pending_.size();
        decompressChunk();
        end = pending_.find('\n', searchedLength);
    }
    if (pending_.empty()) return std::nullopt;
    std::string line = pending_.substr(0, end);
    if (line.size() > maxLength)
        throw FormatError{
            translate("it unpacks to more than the limit of {} KiB for a line", maxLength >> 10U)};
    pending_.erase(0, line.size() + 1);
    return line;
}

void GzipLineReader::verifyRest() {
    for (; !hasEnded_; pending_.clear()) decompressChunk();
}

void GzipLineReader::decompressChunk() {
    std::array<char, 16384> chunk{};
    setOutput(*stream_, chunk);
    const int status = inflate(stream_.get(), Z_NO_FLUSH);
    if (status == Z_BUF_ERROR) throw FormatError{translate("the file was cut short")};
    if (status != Z_OK && status != Z_STREAM_END) throw FormatError{translate("the file is corrupt")};
    if (stream_->total_out > maxDecompressedSize_)
        throw FormatError{
            translate("it unpacks to more than the limit of {} MiB", maxDecompressedSize_ >> 20U)};
    pending_.append(chunk.data(), chunk.size() - stream_->avail_out);
    hasEnded_ = status == Z_STREAM_END;
    if (hasEnded_ && stream_->avail_in > 0)
        throw FormatError{translate("the file is corrupt: something follows its end")};
}

} // namespace tankcity
