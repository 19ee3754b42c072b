#pragma once

#include "tankcity/transport/network.hpp"

#include <cstdio>
#include <cstdlib>

namespace tankcity::fuzz {

using Corpus = std::vector<transport::Bytes>;

inline constexpr transport::Time tickDuration{16'667};

// A false `condition` is a finding.
inline void require(bool condition, const char* invariant) {
    if (condition) return;
    std::fprintf(stderr, "violated invariant: %s\n", invariant);
    std::abort();
}

// Most inputs are a sequence of these. Each target gives `operation` its own meaning.
struct Record {
    std::uint8_t operation = 0;
    std::uint8_t argument = 0;
    transport::ByteSpan payload{};
};

inline void writeRecord(transport::ByteWriter& writer, auto operation, int argument,
                        transport::ByteSpan payload = {}) {
    writer.writeInteger(static_cast<std::uint8_t>(operation));
    writer.writeInteger(static_cast<std::uint8_t>(argument));
    writer.writeInteger(static_cast<std::uint16_t>(payload.size()));
    writer.writeBytes(payload);
}

// A payload that extends past the end of `input` is truncated.
inline std::vector<Record> readRecords(transport::ByteSpan input) {
    constexpr std::size_t headerBytes = 4;
    std::vector<Record> records;
    while (input.size() >= headerBytes) {
        transport::ByteReader header{input};
        Record record{.operation = header.readInteger<std::uint8_t>(),
                      .argument = header.readInteger<std::uint8_t>()};
        const std::size_t size =
            std::min<std::size_t>(header.readInteger<std::uint16_t>(), input.size() - headerBytes);
        record.payload = input.subspan(headerBytes, size);
        input = input.subspan(headerBytes + size);
        records.push_back(record);
    }
    return records;
}

// `Operation` has consecutive values from 0 to `last`.
template <class Operation>
Operation getOperation(const Record& record, Operation last) {
    return static_cast<Operation>(record.operation % (static_cast<int>(last) + 1));
}

inline std::string_view toText(transport::ByteSpan bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

void fuzzRelay(transport::ByteSpan input);
Corpus createRelayCorpus();

void fuzzPackets(transport::ByteSpan input);
Corpus createPacketCorpus();

void fuzzInvite(transport::ByteSpan input);
Corpus createInviteCorpus();

void fuzzFrames(transport::ByteSpan input);
Corpus createFrameCorpus();

void fuzzMessage(transport::ByteSpan input);
Corpus createMessageCorpus();

void fuzzHost(transport::ByteSpan input);
Corpus createHostCorpus();

void fuzzGuest(transport::ByteSpan input);
Corpus createGuestCorpus();

} // namespace tankcity::fuzz
