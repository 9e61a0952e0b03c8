#include "render/svg/svg_elements.hpp"

#include "base/overloaded.hpp"
#include "render/numbers.hpp"
#include "render/placement.hpp"
#include "render/svg/svg_shape.hpp"

namespace caxton {
namespace {

void add_length(std::string_view opening, double value, std::string& out) {
  if (value == 0) return;
  out += opening;
  append_number(out, value);
  out += '"';
}

void add_transform(Point at, double scale, std::string& out) {
  if (at == Point{} && scale == 1) return;
  out += scale == 1 ? " transform=\"translate("
                    : " transform=\"matrix(" + numbers_text<7>({scale, 0, 0, scale}) + ' ';
  out += numbers_text({at.x, at.y}) + ")\"";
}

}  // namespace

void SvgElements::forget_definitions() {
  ids_.clear();
  definitions_.clear();
}

void SvgElements::add(std::span<const DisplayItem> items, std::string& out, bool in_symbol) {
  for (const DisplayItem& item : items) {
    std::visit(
        Overloaded{[&](const Shape& shape) {
                     out += "<path";
                     in_symbol ? out += remembered(shape) : out += svg_attributes(shape);
                     out += "/>\n";
                   },
                   [&](const Stamp& stamp) { add(stamp, out); }, [&](const Group& group) { add(group, out); },
                   [&](const GlyphRun& run) { add(fonts_.outlined(run), out); },
                   [&](const Raster& raster) { add(raster, out); }, [](const Anchor&) {}, [](const Link&) {}},
        item);
  }
}

void SvgElements::add(const Group& group, std::string& out) {
  out += "<g";
  add_transform(group.at, signed_scale(group), out);
  out += ">\n";
  add(*group.items, out, false);
  out += "</g>\n";
}

void SvgElements::add(const Stamp& stamp, std::string& out) {
  const std::size_t id = define(*stamp.symbol);
  out += "<use xlink:href=\"#";
  add_id(id, out);
  if (stamp.scale == 1) {
    add_length(" x=\"", stamp.at.x, out);
    add_length(" y=\"", stamp.at.y, out);
  } else {
    add_transform(stamp.at, stamp.scale, out);
  }
  out += "/>\n";
}

void SvgElements::add(const Raster& raster, std::string& out) {
  const Bitmap& bitmap = *raster.bitmap;
  const auto [entry, added] = ids_.try_emplace(&bitmap, ids_.size());
  if (added) {
    definitions_ += "<image id=\"";
    add_id(entry->second, definitions_);
    add_length(" width=\"", bitmap.width, definitions_);
    add_length(" height=\"", bitmap.height, definitions_);
    definitions_.append(" xlink:href=\"").append(data_address(bitmap)).append("\"/>\n");
  }
  const Rect& area = raster.area;
  out += "<use xlink:href=\"#";
  add_id(entry->second, out);
  out += " transform=\"matrix(" +
         numbers_text<7>(
             {area.width() / bitmap.width, 0, 0, area.height() / bitmap.height, area.left, area.top}) +
         ")\"/>\n";
}

std::size_t SvgElements::define(const Symbol& symbol) {
  const auto [entry, added] = ids_.try_emplace(&symbol, ids_.size());
  const std::size_t id = entry->second;
  if (!added) return id;
  for (const DisplayItem& item : symbol.items) {
    if (const auto* stamp = std::get_if<Stamp>(&item)) define(*stamp->symbol);
  }
  const Shape* only = symbol.items.size() == 1 ? std::get_if<Shape>(symbol.items.data()) : nullptr;
  definitions_ += only != nullptr ? "<path id=\"" : "<g id=\"";
  add_id(id, definitions_);
  if (only != nullptr) {
    definitions_.append(remembered(*only)).append("/>\n");
  } else {
    definitions_ += ">\n";
    add(symbol.items, definitions_, true);
    definitions_ += "</g>\n";
  }
  return id;
}

const std::string& SvgElements::remembered(const Shape& shape) {
  std::string& attributes = attributes_[&shape];
  if (attributes.empty()) attributes = svg_attributes(shape);
  return attributes;
}

void SvgElements::add_id(std::size_t id, std::string& out) const {
  out += id_start_;
  append_fixed<0>(out, static_cast<std::int64_t>(id));
  out += '"';
}

}  // namespace caxton
