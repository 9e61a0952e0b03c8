#include "app/course.hpp"

#include <fmt/format.h>

#include <array>

#include "app/course_weeks.hpp"
#include "base/unicode.hpp"
#include "generate/generate.hpp"
#include "locale/locale.hpp"
#include "locale/theme_titles.hpp"
#include "write/yaml_writer.hpp"

namespace caxton {
namespace {

constexpr std::size_t exercises_a_week = 6;

struct TacticsWeek {
  const char* theme;
  const char* rating;
};

constexpr auto tactics_weeks = std::to_array<TacticsWeek>({{"mateIn1", "-1000"},
                                                           {"hangingPiece", "-1200"},
                                                           {"fork", "700-1200"},
                                                           {"backRankMate", "-1300"},
                                                           {"pin", "800-1400"},
                                                           {"skewer", "800-1500"},
                                                           {"discoveredAttack", "900-1500"},
                                                           {"mateIn2", "1000-1500"},
                                                           {"deflection", "1000-1600"},
                                                           {"sacrifice", "1200-1700"}});

/// In lines that fit an editor's window.
std::string comment(std::string_view words) {
  constexpr std::size_t width = 100;
  std::string text = "#";
  for (const std::string_view word : split(words, ' ')) {
    const bool is_full = count_characters(text.substr(text.rfind('#'))) + count_characters(word) > width;
    text.append(is_full ? "\n# " : " ").append(word);
  }
  return text + "\n";
}

std::string yaml_quoted(std::string_view words) {
  return "'" + replace_all(std::string(words), "'", "''") + "'";
}

std::string head(const Sections& texts, std::string_view section, Language language) {
  return comment(texts.text(section, "comment")) + "title: " + yaml_quoted(texts.text(section, "title")) +
         "\n" + language_setting(language) + "template: classroom\n";
}

/// A week fills two pages, with its first row of exercises under the example.
constexpr std::string_view course_style = R"(grid: 3x3
style:
  board: {squares: flat, dark: 20%, frame: single}
  text: {columns: 1, figure-size: 78mm}
  type: {intro: {size: 13pt}, text: {size: 13pt}, caption: {size: 12pt}, stipulation: {face: text, size: 11pt, bold: false}}
)";

class CourseWriter {
 public:
  CourseWriter(World& world, Language language) : generator_(world), language_(language) {}

  std::string write() && {
    text_ = head(texts_, "course", language_) + std::string(course_style) + "intro: |\n  **" +
            words("guide-title") + "**\n";
    for (const char* key : {"guide-turn", "guide-moves", "guide-material"})
      text_ += "\n  " + words(key) + "\n";
    text_ += "content:\n  - contents\n";
    const std::span<const CourseWeek> weeks = course_weeks;
    for (std::size_t done = 1; done <= weeks.size(); ++done) {
      add_week(done, weeks[done - 1]);
      if (done == weeks.size()) {
        add_test(words("final-test"), weeks.subspan(weeks.size() / 3));
      } else if (done % weeks_to_a_test == 0) {
        add_test(with_values(words("test"), {{"n", std::to_string(done / weeks_to_a_test)}}),
                 weeks.subspan(done - weeks_to_a_test, weeks_to_a_test));
      }
    }
    return std::move(text_);
  }

 private:
  static constexpr std::size_t in_a_week = 12;
  static constexpr std::size_t in_a_test = 18;
  static constexpr std::size_t indent = 6;

  [[nodiscard]] std::string words(const std::string& key) const {
    return std::string(texts_.text("course", key));
  }

  std::vector<Item> exercises(const CourseWeek& week, std::size_t count) {
    GenerateOptions options{.kind = std::string(week.kind),
                            .count = count,
                            .seed = ++seed_,
                            .level = week.level,
                            .language = language_};
    for (const char letter : week.roles) options.roles.push_back(piece_from_letter(letter).value().role);
    if (week.variant >= 0) options.variant = week.variant;
    std::vector<Item> items = generator_.make(options);
    for (Item& item : items) {
      if (traits_of(item.question().goal.known()).lines > 1) item.edit<Question>().lines = 1;
    }
    return items;
  }

  void add_week(std::size_t number, const CourseWeek& week) {
    const std::string name(week.name);
    const std::string title =
        with_values(words("week"), {{"n", std::to_string(number)}, {"title", words(name + "-title")}});
    text_ += fmt::format(
        "\n  - chapter: {}\n  - text: {}\n  - figure: {{{},\n      caption: {}}}\n  - "
        "exercises:\n",
        yaml_quoted(title), yaml_quoted(words(name)), week.example, yaml_quoted(words(name + "-example")));
    text_ += yaml_list(exercises(week, in_a_week), indent);
  }

  /// The steps between the weeks share no factor with their number, so that each comes in turn, out of order.
  void add_test(const std::string& title, std::span<const CourseWeek> weeks) {
    constexpr std::size_t step = 5;
    text_ += fmt::format("\n  - chapter: {}\n  - text: {}\n  - exercises:\n", yaml_quoted(title),
                         yaml_quoted(words("test-text")));
    for (std::size_t place = 0; place < in_a_test; ++place)
      text_ += yaml_list(exercises(weeks[(place * step + place / weeks.size() * 3 + 2) % weeks.size()], 1),
                         indent);
  }

  Generator generator_;
  Language language_;
  Sections texts_ = texts_of(language_);
  std::uint64_t seed_ = 0;
  std::string text_;
};

}  // namespace

std::string beginners_course(World& world, Language language) {
  return CourseWriter(world, language).write();
}

std::string tactics_course(const std::string& puzzles, Language language) {
  const Sections texts = texts_of(language);
  const std::string file = yaml_quoted(puzzles);
  std::string text = head(texts, "tactics", language) + "defaults: {view: solver}\ncontent:\n  - contents\n";
  for (const auto& [theme, rating] : tactics_weeks) {
    const bool mates = lower_case(theme).find("mate") != std::string::npos;
    text += fmt::format(
        "\n  - chapter: {}\n  - include: {{file: {}, theme: {},{} rating: {}, count: {}, seed: 1, sort: "
        "rating}}\n",
        title_of_themes(theme, language), file, theme, mates ? "" : " without-theme: mate,", rating,
        exercises_a_week);
  }
  return text + fmt::format(
                    "\n  - chapter: {}\n  - include: {{file: {}, rating: 800-1500, count: 12, seed: 2, "
                    "sort: rating}}\n",
                    texts.text("tactics", "test"), file);
}

}  // namespace caxton
