#include "tankcity/ui/difficulty_view.hpp"

#include "tankcity/render/keyed_table.hpp"

namespace tankcity::ui {
namespace {

struct GradeStyle {
    match::DifficultyGrade id{};
    std::string_view name;
    std::string_view headline;
    Color color;
};

constexpr auto gradeStyles = render::makeKeyedTable<GradeStyle>({
    {match::DifficultyGrade::Trivial, markTranslatable("trivial"), markTranslatable("TRIVIAL"),
     colors::frost},
    {match::DifficultyGrade::Easy, IN_CONTEXT("grade of a level", "easy"),
     IN_CONTEXT("grade of a level", "EASY"), colors::mint},
    {match::DifficultyGrade::Medium, markTranslatable("medium"), markTranslatable("MEDIUM"), colors::yellow},
    {match::DifficultyGrade::Hard, IN_CONTEXT("grade of a level", "hard"),
     IN_CONTEXT("grade of a level", "HARD"), colors::orange},
    {match::DifficultyGrade::Brutal, markTranslatable("brutal"), markTranslatable("BRUTAL"), colors::red},
    {match::DifficultyGrade::Unwinnable, markTranslatable("unwinnable"), markTranslatable("UNWINNABLE"),
     colors::salmon},
});

constexpr int difficultyPipCount = 5;
constexpr int difficultyPipPitch = 4; // with a gap of 1 px
constexpr int provisionalRatingOpacity = 170;
constexpr int difficultyLabelGap = 3;

static_assert(difficultyPipCount * difficultyPipPitch - 1 == difficultyPipsWidth);

Color getRatingColor(match::DifficultyGrade grade, RatingStatus status) {
    const Color color = getGradeColor(grade);
    return status == RatingStatus::Final ? color : color.withAlpha(provisionalRatingOpacity);
}

// It is as wide as difficultyPipsHeight + 1.
void drawUnwinnableCross(DrawList& list, Point topLeft, Color color) {
    for (int offset = 0; offset < difficultyPipsHeight; ++offset)
        for (const int x : {offset, difficultyPipsHeight - 1 - offset})
            list.fillRect({topLeft.x + x, topLeft.y + offset, 2, 1}, color);
}

} // namespace

std::string_view getGradeName(match::DifficultyGrade grade) {
    return translate(gradeStyles[grade].name);
}

std::string_view getGradeHeadline(match::DifficultyGrade grade) {
    return translate(gradeStyles[grade].headline);
}

Color getGradeColor(match::DifficultyGrade grade) {
    return gradeStyles[grade].color;
}

void drawDifficultyPips(DrawList& list, Point topLeft, match::DifficultyGrade grade, RatingStatus status) {
    const Color color = getRatingColor(grade, status);
    if (grade == match::DifficultyGrade::Unwinnable) {
        drawUnwinnableCross(list, topLeft + Point{(difficultyPipsWidth - difficultyPipsHeight) / 2, 0},
                            color);
        return;
    }
    for (int pipIndex = 0; pipIndex < difficultyPipCount; ++pipIndex) {
        const int height = difficultyPipsHeight - difficultyPipCount + 1 + pipIndex;
        list.fillRect({topLeft.x + pipIndex * difficultyPipPitch, topLeft.y + difficultyPipsHeight - height,
                       difficultyPipPitch - 1, height},
                      pipIndex <= static_cast<int>(grade) ? color : colors::slate);
    }
}

void drawDifficultyLabel(DrawList& list, Point topLeft, int maxWidth, match::DifficultyGrade grade,
                         RatingStatus status) {
    const Color color = getRatingColor(grade, status);
    const Point iconTopLeft = topLeft + Point{0, 2};
    // The cross is narrower than the pips, which leaves more room for the longest name.
    const bool isUnwinnable = grade == match::DifficultyGrade::Unwinnable;
    if (isUnwinnable)
        drawUnwinnableCross(list, iconTopLeft, color);
    else
        drawDifficultyPips(list, iconTopLeft, grade, status);
    const int indent = (isUnwinnable ? difficultyPipsHeight + 1 : difficultyPipsWidth) + difficultyLabelGap;
    drawText(list, topLeft + Point{indent, 0}, getGradeName(grade),
             {.color = color, .maxWidth = maxWidth - indent});
}

} // namespace tankcity::ui
