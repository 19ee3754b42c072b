#include "tankcity/ui/scenes/pack_properties.hpp"

#include "tankcity/core/utf8.hpp"
#include "tankcity/store/pack_editing.hpp"
#include "tankcity/ui/list_navigation.hpp"
#include "tankcity/ui/modal_scene.hpp"
#include "tankcity/ui/pack_commands.hpp"
#include "tankcity/ui/scenes/text_prompt.hpp"

namespace tankcity::ui {
namespace {

struct ManifestField {
    std::string level::PackManifest::* member;
    std::string_view label;
    std::string_view question;
    std::string_view placeholder;
    int maxLength;
    int lineCount = 1;
};

constexpr auto manifestFields = makeEnumArray<int, ManifestField>({
    {&level::PackManifest::title, markTranslatable("Title"), markTranslatable("The pack's title"),
     markTranslatable("the folder's name"), maxPackTitleLength},
    {&level::PackManifest::author, markTranslatable("Author"), markTranslatable("Who made it?"),
     markTranslatable("your name"), 40},
    {&level::PackManifest::version, markTranslatable("Version"), markTranslatable("The version, such as 1.2"),
     markTranslatable("1, and each export raises it"), 16},
    {&level::PackManifest::description, markTranslatable("Description"),
     markTranslatable("What is the pack about?"), markTranslatable("a sentence or two for its players"), 200,
     6},
});

class PackPropertiesScene final : public ModalScene {
public:
    PackPropertiesScene(LibraryEditor& editor, const std::filesystem::path& directory)
        : ModalScene(editor.getIo()), editor_(editor), pack_(store::readPack(directory)) {}

private:
    static constexpr Rect panel{27, 14, 330, 186};
    static constexpr int labelWidth = 76;

    static Rect getRowRect(int index) {
        return {panel.x + 10, panel.y + 24 + index * 19, panel.width - 20,
                manifestFields[index].lineCount * textLineHeight + 5};
    }

    SceneTransition updatePanel(std::optional<UiAction> action) override {
        const std::optional<Point> click =
            moveCursor(cursor_, manifestFields.size(), getRowRect, action, getMouse(), getAudio());
        if (action != UiAction::Confirm && !click) return {};
        getAudio().play(SoundEffect::MenuSelect);
        const ManifestField& field = manifestFields[cursor_];
        const std::string& text = pack_.manifest.*field.member;
        // A longer value from a text editor is not truncated.
        const int maxLength = std::max(field.maxLength, static_cast<int>(decodeUtf8Lossy(text).size()));
        return PushScene{
            createTextPromptScene(getIo(), {std::string{translate(field.question)}, text, maxLength, false},
                                  [this, &field](const std::string& value) { saveField(field, value); })};
    }

    void saveField(const ManifestField& field, const std::string& value) {
        const auto makeChange = [directory = pack_.directory,
                                 member = field.member](const std::string& text) {
            return [=] {
                store::editManifest(directory,
                                    [&](level::PackManifest& manifest) { manifest.*member = text; });
                return std::filesystem::path{};
            };
        };
        const std::string oldValue = pack_.manifest.*field.member;
        if (value == oldValue || !editor_.applyChange(translate("This cannot be saved"), makeChange(value)))
            return;
        editor_.pushUndoStep(translate("Undo typing"),
                             translate("Changing \"{}\" to \"{}\"", oldValue, value), makeChange(oldValue));
        pack_ = store::readPack(pack_.directory);
        if (field.member != &level::PackManifest::author || value.empty()) return;
        store::SettingsStore& settings = editor_.getServices().settings;
        settings.getSettings().authorName = value;
        settings.save();
    }

    void drawField(DrawList& list, int index) const {
        const ManifestField& field = manifestFields[index];
        const Rect row = getRowRect(index);
        const Rect box{row.x + labelWidth, row.y, row.width - labelWidth, row.height};
        const Rect textRect{box.x + 5, box.y + 3, box.width - 9, field.lineCount * textLineHeight};
        const std::string& text = pack_.manifest.*field.member;
        const bool isSelected = index == cursor_;
        drawText(list, row.getTopLeft() + Point{0, 3}, translate(field.label),
                 {.color = isSelected ? colors::yellow : colors::silver, .maxWidth = labelWidth - 3});
        list.fillRect(box, colors::ink);
        list.drawOutline(box, isSelected ? colors::yellow : colors::slate);
        if (text.empty())
            drawParagraph(list, textRect, translate(field.placeholder), {.color = colors::iron});
        else
            drawParagraph(list, textRect, text, makeUserTextStyle(colors::untinted));
    }

    void drawContent(SceneFrame& frame) const override {
        DrawList& list = frame.overlayLayer;
        drawPanel(list, panel);
        drawText(list, {panel.getCenter().x, panel.y + 10}, translate("TITLE AND DETAILS"),
                 {Font::Bold, colors::yellow, Align::Center, panel.width - 20});
        for (int index = 0; index < manifestFields.size(); ++index) drawField(list, index);
        drawClickablePrompts(frame, {panel.getCenter().x, panel.getBottom() - 20},
                             {makePrompt(UiAction::Confirm, translate("change")),
                              makePrompt(UiAction::Back, translate("done"))},
                             panel.width - 12);
    }

    LibraryEditor& editor_;
    store::Pack pack_;
    int cursor_ = 0;
};

} // namespace

ScenePtr createPackPropertiesScene(LibraryEditor& editor, const std::filesystem::path& directory) {
    return std::make_unique<PackPropertiesScene>(editor, directory);
}

} // namespace tankcity::ui
