#include "tankcity/net/binary_serializer.hpp"

#include "tankcity/core/format.hpp"

namespace tankcity::net {
namespace {

constexpr unsigned numberDigitBits = 7;
constexpr unsigned moreDigitsFlag = 1U << numberDigitBits;
constexpr int maxRunLength = 255;

// The layout of a bit-field is the compiler's, so an Input is packed by hand.
std::uint8_t packInput(sim::Input input) {
    const auto shift = [](auto value, unsigned bitCount) { return static_cast<unsigned>(value) << bitCount; };
    return static_cast<std::uint8_t>(shift(input.steers, 0) | shift(input.heading, 1) |
                                     shift(input.trigger, 3) | shift(input.cornerAssist, 5) |
                                     shift(input.turbo, 6) | shift(input.help, 7));
}

sim::Input unpackInput(unsigned bits) {
    const auto heading = static_cast<Direction>(bits >> 1U & 3U);
    sim::Input input{(bits & 1U) != 0 ? std::optional{heading} : std::nullopt,
                     static_cast<sim::Trigger>(bits >> 3U & 3U)};
    input.cornerAssist = (bits >> 5U & 1U) != 0 ? sim::CornerAssist::Off : sim::CornerAssist::On;
    input.turbo = (bits >> 6U & 1U) != 0 ? sim::Turbo::On : sim::Turbo::Off;
    input.help = (bits >> 7U & 1U) != 0 ? sim::Help::On : sim::Help::Off;
    return input;
}

} // namespace

void BinaryWriter::writeNumber(int value, ValueRange range) {
    auto offset = static_cast<unsigned>(value - range.min);
    for (; offset >= moreDigitsFlag; offset >>= numberDigitBits)
        writer_.writeInteger(static_cast<std::uint8_t>(offset | moreDigitsFlag));
    writer_.writeInteger(static_cast<std::uint8_t>(offset));
}

// Each slot is a sequence of runs, a length and an input each, which a length of 0 ends.
void BinaryWriter::writeInputs(const InputTable& inputs) {
    writeNumber(inputs.getStartTick());
    for (int playerIndex = 0; playerIndex < sim::maxPlayers; ++playerIndex) {
        const std::vector<sim::Input>& list = inputs.getInputs(playerIndex);
        for (auto run = list.begin(); run != list.end();) {
            const auto limit = run + std::min<std::ptrdiff_t>(maxRunLength, list.end() - run);
            const auto runEnd = std::find_if(run, limit, [&](sim::Input input) { return input != *run; });
            writer_.writeInteger(static_cast<std::uint8_t>(runEnd - run));
            writer_.writeInteger(packInput(*run));
            run = runEnd;
        }
        writeNumber(0);
    }
}

std::optional<std::string> BinaryReader::findError() const {
    if (!reader_.isValid()) return formatText("the field \"{}\" is missing or out of range", fieldName_);
    if (!reader_.isAtEnd()) return formatText("the message goes on after its last field \"{}\"", fieldName_);
    return std::nullopt;
}

int BinaryReader::readNumber(ValueRange range) {
    std::int64_t value = range.min;
    for (unsigned shift = 0; shift < 5 * numberDigitBits; shift += numberDigitBits) {
        const unsigned digit = reader_.readInteger<std::uint8_t>();
        value += static_cast<std::int64_t>(std::uint64_t{digit & ~moreDigitsFlag} << shift);
        if (value > range.max) break;
        if (digit < moreDigitsFlag) return static_cast<int>(value);
    }
    reader_.invalidate();
    return range.min;
}

InputTable BinaryReader::readInputs(int maxTickCount) {
    InputTable inputs{readNumber({})};
    for (int playerIndex = 0; playerIndex < sim::maxPlayers; ++playerIndex) {
        while (const int length = reader_.readInteger<std::uint8_t>()) {
            if (std::ssize(inputs.getInputs(playerIndex)) + length > maxTickCount) reader_.invalidate();
            inputs.append(playerIndex, unpackInput(reader_.readInteger<std::uint8_t>()), length);
        }
    }
    return inputs;
}

} // namespace tankcity::net
