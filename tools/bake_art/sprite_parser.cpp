#include "sprite_parser.hpp"

#include "source_file.hpp"
#include "tankcity/core/format.hpp"
#include "transforms.hpp"

#include <charconv>
#include <map>
#include <utility>

namespace tankcity::bake {
namespace {

std::size_t parseLength(std::string_view token) {
    std::size_t length = 0;
    if (std::from_chars(token.begin(), token.end(), length).ptr != token.end() || length == 0)
        throw LineError(formatText("'{}' is not a number of pixels", token));
    return length;
}

class SpriteParser {
public:
    SpriteParser(const Palette& palette, SpriteSet& sprites) : palette_(palette), sprites_(sprites) {}

    void parseLine(Tokens tokens) {
        if (tokens.empty()) return endBand();
        if (tokens[0] == "strip") return beginSprite(tokens.subspan(1));
        if (tokens[0] == "shape") return beginShape(tokens.subspan(1));
        if (target_ == nullptr) throw LineError("expected 'strip' or 'shape' first");
        if (tokens[0] == "add") return addShape(tokens.subspan(1));
        addRow(tokens);
    }

private:
    void beginSprite(Tokens arguments) {
        endBand();
        if (arguments.size() != 1) throw LineError("expected 'strip NAME'");
        for (const render::SpriteDefinition& definition : render::spriteDefinitions) {
            if (definition.name != arguments[0]) continue;
            definition_ = &definition;
            target_ = &sprites_[definition.id];
            target_->width = static_cast<std::size_t>(definition_->width);
            target_->height = static_cast<std::size_t>(definition_->height);
            return;
        }
        throw LineError(formatText("no strip is named '{}'", arguments[0]));
    }

    void beginShape(Tokens arguments) {
        endBand();
        if (arguments.size() != 3) throw LineError("expected 'shape NAME WIDTH HEIGHT'");
        const auto [entry, isNew] = shapes_.emplace(
            arguments[0], SpriteFrames{parseLength(arguments[1]), parseLength(arguments[2]), {}});
        if (!isNew) throw LineError(formatText("a shape is already named '{}'", arguments[0]));
        definition_ = nullptr;
        target_ = &entry->second;
    }

    void addShape(Tokens arguments) {
        endBand();
        if (arguments.empty()) throw LineError("expected 'add SHAPE STEP...'");
        const auto shape = shapes_.find(arguments[0]);
        if (shape == shapes_.end()) throw LineError(formatText("no shape is named '{}'", arguments[0]));
        Frames frames = shape->second.frames;
        for (const std::string& step : arguments.subspan(1)) frames = applyTransform(step, frames);
        for (const IndexedImage& frame : frames)
            for (const std::string& row : frame) checkRow(row);
        append(frames);
    }

    void addRow(Tokens rows) {
        if (band_.empty()) band_.resize(rows.size());
        if (rows.size() != band_.size())
            throw LineError(
                formatText("{} frames in this row, {} in the one above", rows.size(), band_.size()));
        for (std::size_t i = 0; i < rows.size(); ++i) {
            checkRow(rows[i]);
            band_[i].push_back(rows[i]);
        }
    }

    void endBand() { append(std::exchange(band_, {})); }

    void checkRow(const std::string& row) const {
        if (row.size() != target_->width)
            throw LineError(formatText("'{}' is {} pixels wide, not {}", row, row.size(), target_->width));
        const std::size_t invalidIndex = row.find_first_not_of(palette_.symbols);
        if (definition_ != nullptr && invalidIndex != std::string::npos)
            throw LineError(formatText("'{}' is not in the palette", row[invalidIndex]));
    }

    void append(const Frames& frames) {
        for (const IndexedImage& frame : frames) {
            if (frame.size() != target_->height)
                throw LineError(formatText("a frame is {} rows high, not {}", frame.size(), target_->height));
            if (definition_ != nullptr && std::cmp_equal(target_->frames.size(), definition_->frames))
                throw LineError(
                    formatText("strip {} takes only {} frames", definition_->name, definition_->frames));
            target_->frames.push_back(frame);
        }
    }

    const Palette& palette_;
    SpriteSet& sprites_;
    std::map<std::string, SpriteFrames> shapes_;
    SpriteFrames* target_ = nullptr;
    const render::SpriteDefinition* definition_ = nullptr; // null in a shape, which takes any symbols
    Frames band_;
};

} // namespace

void parseSpriteFile(const std::filesystem::path& file, const Palette& palette, SpriteSet& sprites) {
    SpriteParser parser(palette, sprites);
    readLines(file, [&](Tokens tokens) { parser.parseLine(tokens); });
}

} // namespace tankcity::bake
