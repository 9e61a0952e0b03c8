/// A PDF's links and bookmarks. Places are in the page's own space, with y growing upwards.
#pragma once

#include <span>
#include <unordered_map>

#include "graphics/display_list.hpp"
#include "render/pdf/objects.hpp"

namespace caxton {

class PdfNavigation {
 public:
  explicit PdfNavigation(PdfObjects& objects) : objects_(objects) {}

  /// The first of a name counts.
  void add_anchor(const std::string& name, PdfObject page, Point at);
  void add_link(const Link& link, PdfObject page, Rect area);

  // These are for when all anchors are known. What leads to an anchor that is not in the file is left out.

  /// Writes a page's links, and returns the entry for its dictionary.
  [[nodiscard]] std::string links_entry(PdfObject page);
  /// Writes the bookmarks, and returns the entry for the catalogue.
  [[nodiscard]] std::string bookmarks_entry(std::span<const Bookmark> bookmarks);

 private:
  struct Branch;
  std::string write_branches(std::span<const Branch> branches, PdfObject parent, bool open);

  PdfObjects& objects_;
  std::unordered_map<std::string, std::string> destinations_;
  std::unordered_map<PdfObject, std::vector<std::pair<const Link*, Rect>>> links_;
};

}  // namespace caxton
