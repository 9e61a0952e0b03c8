/// `find`, `generate`, `new`, `schema` and `templates`: the commands that make a document or a template.
#pragma once

#include "app/outputs.hpp"
#include "find/homework.hpp"
#include "generate/generate.hpp"

namespace caxton {

/// Where a document goes, which its user will go on to edit.
struct DocumentTarget {
  std::string path{standard_stream};
  bool force = false;  ///< Replace other content.
};

struct FoundExercises {
  Homework homework;
  Outputs outputs;            ///< A file for each sheet.
  std::string nearest_theme;  ///< One that a theme of the options may be a typo for.
};

/// With a sheet for each player, the target is a folder.
[[nodiscard]] FoundExercises find_exercises(World& world, const FindOptions& options,
                                            const DocumentTarget& target, const FaultListener& on_faults);

/// The error is the count of different exercises that were found, where those are too few.
[[nodiscard]] Result<Outputs, std::size_t> generate(World& world, const GenerateOptions& options,
                                                    const DocumentTarget& target);

enum class Starter : std::uint8_t { Quiz, Lesson, Movie, Book, Course };
inline constexpr auto starter_words = std::to_array<Keyword<Starter>>({{"quiz", Starter::Quiz},
                                                                       {"lesson", Starter::Lesson},
                                                                       {"movie", Starter::Movie},
                                                                       {"book", Starter::Book},
                                                                       {"course", Starter::Course}});

/// `puzzles` names a file of Lichess puzzles, for a course of tactics.
[[nodiscard]] Outputs new_document(World& world, Starter kind, const std::optional<std::string>& puzzles,
                                   Language language, const std::string& output);

enum class Schema : std::uint8_t { Document, Template };
inline constexpr auto schema_words =
    std::to_array<Keyword<Schema>>({{"document", Schema::Document}, {"template", Schema::Template}});

[[nodiscard]] Outputs new_schema(World& world, Schema kind, const std::string& output);

struct TemplateSummary {
  std::string name;
  std::string summary;
};

[[nodiscard]] std::vector<TemplateSummary> list_templates(World& world);
/// Throws `FatalError` for a name that no built-in template has.
[[nodiscard]] std::string_view template_text(const std::string& name);

}  // namespace caxton
