#include "read/yaml/template/template_reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/embedded.hpp"
#include "base/limits.hpp"
#include "base/suggestions.hpp"
#include "locale/locale.hpp"
#include "read/yaml/syntax/values.hpp"
#include "read/yaml/template/template_settings.hpp"

namespace caxton {
namespace {

constexpr std::string_view default_template = "review";
/// The least text area that a page may be left with.
constexpr Paper least_text_area{100, 130};

/// The `{names}` in a phrase.
std::vector<std::string> placeholders_in(std::string_view phrase) {
  std::vector<std::string> names;
  for (auto open = phrase.find('{'); open != std::string_view::npos; open = phrase.find('{', open + 1)) {
    const auto close = phrase.find('}', open);
    if (close != std::string_view::npos) names.emplace_back(phrase.substr(open, close - open + 1));
  }
  return names;
}

class TemplateReader {
 public:
  TemplateReader(Template& style, FileAccess& files, Diagnostics& diagnostics)
      : style_(style), settings_(settings_of(style, files)), files_(files), diagnostics_(diagnostics) {}

  void read(const StyleRequest& request) {
    for (const auto& [name, phrase] : locale_of(request.language).entries("phrases"))
      style_.phrases[std::string(name)] = phrase;
    apply_file(embedded_source(fmt::format("templates/{}.yaml", default_template)));
    apply_named(request.name);
    // Descriptive notation is English, so a document in another language gets it only by asking.
    if (request.language != Language::English && is_descriptive(style_.notation))
      style_.notation = Notation::Algebraic;
    if (request.style != nullptr && is_section(*request.style))
      apply_settings(request.style->value, "`style`");
    apply_override("paper", request.paper);
    apply_override("grid", request.grid);
    apply_override("notation", request.notation);
    if (style_.notation == Notation::Descriptive) style_.notation = style_.descriptive_era;
    if (Paper& paper = style_.paper;
        style_.exercises.layout == ExerciseLayout::Slides && paper.width < paper.height)
      std::swap(paper.width, paper.height);
    check_text_area();
  }

 private:
  const Source* embedded_source(const std::string& path) {
    return files_.keep(Source(path, std::string(embedded_text(path).value_or(""))));
  }

  /// The default template lies under all others, so it is never applied again.
  void apply_named(const SourceText& name) {
    const std::string word = keyword_form(name.value);
    if (word.empty() || word == default_template) return;
    const Source* source = nullptr;
    if (built_in_template(word)) {
      source = embedded_source(fmt::format("templates/{}.yaml", word));
    } else if (name.value.find_first_of("./\\") != std::string::npos) {
      source = files_.load(name, diagnostics_);
    } else {
      report_unknown_template(name);
    }
    if (source != nullptr && enter(*source, name)) apply_file(source);
  }

  void report_unknown_template(const SourceText& name) {
    const std::vector<std::string> names = built_in_templates();
    diagnostics_.error(Code::BadValue, name.span(),
                       fmt::format("there is no template {}", in_quotes(name.value)),
                       did_you_mean(keyword_form(name.value), names,
                                    fmt::format("write {}, or the path of a .yaml file", join(names, ", "))));
  }

  /// False for a template that is already being read.
  bool enter(const Source& source, const SourceText& name) {
    const auto path = std::filesystem::path(source.name()).lexically_normal();
    if (std::find(chain_.begin(), chain_.end(), path) != chain_.end()) {
      diagnostics_.error(Code::BadValue, name.span(), fmt::format("{} extends itself", in_quotes(name.value)),
                         "let one template of the chain extend a built-in one");
      return false;
    }
    if (chain_.size() >= limits::nesting) {
      diagnostics_.error(Code::Limit, name.span(),
                         fmt::format("templates extend each other more than {} deep", limits::nesting),
                         "merge some of them");
      return false;
    }
    chain_.push_back(path);
    return true;
  }

  void apply_file(const Source* source) {
    const auto tree = parse_yaml(*source, diagnostics_);
    if (!tree || tree->kind == YamlNode::Kind::Empty) return;
    if (tree->kind != YamlNode::Kind::Map) {
      diagnostics_.error(Code::BadValue, tree->span(), "a template is a map of settings",
                         "`caxton templates review` prints one to copy");
      return;
    }
    apply_settings(*tree, "a template");
  }

  void apply_settings(const YamlNode& map, std::string_view holder) {
    if (const YamlEntry* parent = map.find("extend"))
      apply_named(text_value(*parent, diagnostics_).value_or(SourceText{}));
    for (const YamlEntry& entry : map.entries) {
      if (entry.name == "phrases") {
        apply_phrases(entry);
      } else if (entry.name != "extend" && entry.name != "$schema") {
        apply_setting(entry, settings_, holder, {"extend", "phrases"});
      }
    }
  }

  /// `known` starts as the keys that the holder has besides `settings`.
  void apply_setting(const YamlEntry& entry, const std::vector<Setting>& settings, std::string_view holder,
                     std::vector<std::string> known = {}) {
    const auto found =
        std::ranges::find(settings, replace_all(entry.name, "color", "colour"), &Setting::name);
    if (found == settings.end()) {
      for (const Setting& setting : settings) known.push_back(setting.name);
      report_unknown_key(entry, known, holder, diagnostics_);
      return;
    }
    if (entry.name == "paper" || entry.name == "margins") page_setting_ = entry.key.span();
    if (found->read) {
      found->read(entry, diagnostics_);
    } else if (is_section(entry)) {
      const std::string section = fmt::format("`{}`", entry.name);
      for (const YamlEntry& inner : entry.value.entries) apply_setting(inner, found->settings, section);
    }
  }

  bool is_section(const YamlEntry& entry) {
    if (entry.value.kind == YamlNode::Kind::Map || entry.value.kind == YamlNode::Kind::Empty) return true;
    report_bad_value(entry, "a map of settings", "`caxton templates review` shows them all", diagnostics_);
    return false;
  }

  void apply_phrases(const YamlEntry& section) {
    if (!is_section(section)) return;
    for (const YamlEntry& entry : section.value.entries) {
      const auto stock = style_.phrases.find(entry.name);
      if (stock == style_.phrases.end()) {
        std::vector<std::string> known;
        for (const auto& phrase : style_.phrases) known.push_back(phrase.first);
        report_unknown_key(entry, known, "`phrases`", diagnostics_);
      } else if (const auto text = text_value(entry, diagnostics_)) {
        const auto& allowed =
            placeholders_.try_emplace(entry.name, placeholders_in(stock->second)).first->second;
        check_placeholders(*text, allowed);
        stock->second = text->value;
      }
    }
  }

  void check_placeholders(const SourceText& phrase, const std::vector<std::string>& allowed) {
    for (const std::string& name : placeholders_in(phrase.value)) {
      if (std::find(allowed.begin(), allowed.end(), name) != allowed.end()) continue;
      const std::size_t at = phrase.value.find(name);
      diagnostics_.error(
          Code::BadValue, phrase.span({at, at + name.size()}),
          fmt::format("this phrase has no {}", in_quotes(name)),
          allowed.empty() ? "take it out" : fmt::format("it can have {}", listed(allowed, "and")));
    }
  }

  void apply_override(const char* name, const SourceText& value) {
    if (value.empty()) return;
    YamlEntry entry{name, value, {}};
    entry.key.value = name;
    entry.value.kind = YamlNode::Kind::Scalar;
    entry.value.text = value;
    apply_setting(entry, settings_, "");
    if (entry.name == "paper") page_setting_ = value.span();
  }

  void check_text_area() {
    Margins& margins = style_.margins;
    if (style_.paper.width - margins.left - margins.right >= least_text_area.width &&
        style_.paper.height - margins.top - margins.bottom >= least_text_area.height)
      return;
    diagnostics_.error(Code::BadValue, page_setting_, "the margins leave no room for text on this paper",
                       "choose larger paper, or set smaller `margins` under `style`");
    margins = {};
  }

  Template& style_;
  std::vector<Setting> settings_;
  FileAccess& files_;
  Diagnostics& diagnostics_;
  std::vector<std::filesystem::path> chain_;                      ///< The templates that are being read.
  std::map<std::string, std::vector<std::string>> placeholders_;  ///< Of each stock phrase that was replaced.
  Span page_setting_;                                             ///< The last `paper` or `margins`.
};

}  // namespace

std::shared_ptr<const Template> read_template(const StyleRequest& request, FileAccess& files,
                                              Diagnostics& diagnostics) {
  auto style = std::make_shared<Template>();
  TemplateReader(*style, files, diagnostics).read(request);
  return style;
}

std::vector<std::string> built_in_templates() {
  std::vector<std::string> names;
  for (const EmbeddedFile& file : embedded_files()) {
    const std::filesystem::path path = file.path;
    if (path.parent_path() == "templates") names.push_back(path.stem().string());
  }
  std::sort(names.begin(), names.end(), [](const std::string& a, const std::string& b) {
    return std::pair(!a.starts_with(default_template), a) < std::pair(!b.starts_with(default_template), b);
  });
  return names;
}

std::optional<std::string_view> built_in_template(std::string_view name) {
  if (name.find('/') != std::string_view::npos) return std::nullopt;
  return embedded_text(fmt::format("templates/{}.yaml", keyword_form(name)));
}

}  // namespace caxton
