/// Builds the tree from the YAML parser's events, and notices what YAML would drop without a word.
#pragma once

#include <yaml-cpp/eventhandler.h>
#include <yaml-cpp/mark.h>

#include <map>

#include "formats/yaml/syntax/repair.hpp"
#include "formats/yaml/syntax/tree.hpp"

namespace caxton {

/// A fault that ends the parse is thrown, as a `Fault` with its place in the source.
class YamlBuilder : public YAML::EventHandler {
 public:
  YamlBuilder(const Source& source, const MendedYaml& mended, Diagnostics& diagnostics)
      : source_(source), mended_(mended), diagnostics_(diagnostics) {}

  /// The one document of the file.
  [[nodiscard]] YamlNode finish();

  void OnDocumentStart(const YAML::Mark& mark) override;
  void OnDocumentEnd() override {}
  void OnAnchor(const YAML::Mark& mark, const std::string& name) override;
  void OnNull(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnAlias(const YAML::Mark& mark, YAML::anchor_t anchor) override;
  void OnScalar(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                const std::string& parsed) override;
  void OnSequenceStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                       YAML::EmitterStyle::value style) override;
  void OnSequenceEnd() override { close(); }
  void OnMapStart(const YAML::Mark& mark, const std::string& tag, YAML::anchor_t anchor,
                  YAML::EmitterStyle::value style) override;
  void OnMapEnd() override { close(); }

 private:
  /// What a node would cost to copy.
  struct Weight {
    std::size_t nodes = 1;
    std::size_t bytes = 0;
    std::size_t height = 0;
  };
  struct Open {
    YamlNode node;
    YAML::anchor_t anchor = 0;
    Weight weight;
    std::size_t size = 0;
    std::optional<SourceText> key;  ///< Of the entry whose value comes next.
    std::vector<YamlEntry> merged;  ///< From `<<`.
    std::map<std::string, std::uint32_t, std::less<>> key_starts;
  };
  struct Anchored {
    YamlNode node;
    Weight weight;
    TextRange name;
    bool used = false;
  };

  [[nodiscard]] std::size_t offset_of(const YAML::Mark& mark) const;
  [[nodiscard]] YamlNode node_at(YamlNode::Kind kind, std::size_t offset) const;
  std::size_t skip_properties(std::size_t offset, YamlNode& node);
  void report_lost_text(YamlNode& node, std::size_t end);
  void open(YamlNode::Kind kind, const YAML::Mark& mark, YAML::anchor_t anchor);
  void close();
  void add(YamlNode node, Weight weight, YAML::anchor_t anchor);
  void add_entry(Open& map, YamlNode value);

  const Source& source_;
  const MendedYaml& mended_;
  Diagnostics& diagnostics_;
  std::vector<Open> open_;
  std::map<YAML::anchor_t, Anchored> anchors_;
  TextRange anchor_name_;
  Weight copied_;
  std::size_t nodes_ = 0;
  std::optional<std::size_t> document_start_;
  std::optional<YamlNode> root_;
};

}  // namespace caxton
