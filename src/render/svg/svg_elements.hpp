/// Display items as SVG elements, with each symbol and bitmap defined once.
#pragma once

#include <span>
#include <unordered_map>

#include "graphics/display_list.hpp"
#include "render/outline_cache.hpp"

namespace caxton {

/// It knows bitmaps, symbols and their shapes by their addresses, so they must outlive it.
class SvgElements {
 public:
  /// A symbol's id is `id_start` and its number.
  explicit SvgElements(std::string_view id_start) : id_start_(id_start) {}

  void add(std::span<const DisplayItem> items, std::string& out) { add(items, out, false); }
  /// Returns its number.
  std::size_t define(const Symbol& symbol);
  /// Of all symbols that have been stamped or defined.
  [[nodiscard]] const std::string& definitions() const { return definitions_; }
  /// For another file. A symbol's shapes are still written as text only once.
  void forget_definitions();

 private:
  void add(std::span<const DisplayItem> items, std::string& out, bool in_symbol);
  void add(const Group& group, std::string& out);
  void add(const Stamp& stamp, std::string& out);
  void add(const Raster& raster, std::string& out);
  const std::string& remembered(const Shape& shape);
  void add_id(std::size_t id, std::string& out) const;

  std::string_view id_start_;
  OutlineCache fonts_;
  std::unordered_map<const Shape*, std::string> attributes_;
  std::unordered_map<std::variant<const Symbol*, const Bitmap*>, std::size_t> ids_;
  std::string definitions_;
};

}  // namespace caxton
