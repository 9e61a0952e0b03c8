#include "graphics/plain_svg.hpp"

#include <cairo-svg.h>
#include <glib.h>

#include "base/handle.hpp"
#include "base/strings.hpp"

namespace caxton {
namespace {

cairo_status_t append_to_string(void* text, const unsigned char* data, unsigned size) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(data), size);
  return CAIRO_STATUS_SUCCESS;
}

Result<std::string, Fault> redrawn_by_cairo(World& world, std::string_view svg, double side) {
  const auto drawing = world.open_svg(svg);
  if (!drawing) return drawing.error();
  (*drawing)->drop_filters();
  std::string text;
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(
      cairo_svg_surface_create_for_stream(append_to_string, &text, side, side));
  const Handle<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
  const std::optional<Fault> fault = (*drawing)->draw(context.get(), {side, side});
  cairo_surface_finish(surface.get());
  if (fault) return *fault;
  return text;
}

using OpenElements = std::vector<SvgElement>;

void open_element(GMarkupParseContext* /*context*/, const char* name, const char** keys, const char** values,
                  void* open, GError** /*error*/) {
  SvgElement& element = static_cast<OpenElements*>(open)->emplace_back(SvgElement{name});
  for (; *keys != nullptr; ++keys, ++values) element.attributes[*keys] = *values;
  for (const std::string_view declaration : split(element["style"], ';')) {
    const std::vector<std::string_view> parts = split(declaration, ':');
    if (parts.size() == 2) element.attributes[std::string(trimmed(parts[0]))] = trimmed(parts[1]);
  }
}

void close_element(GMarkupParseContext* /*context*/, const char* /*name*/, void* open, GError** /*error*/) {
  OpenElements& elements = *static_cast<OpenElements*>(open);
  elements[elements.size() - 2].children.push_back(std::move(elements.back()));
  elements.pop_back();
}

}  // namespace

double svg_number(std::string_view text, double otherwise) {
  return text.empty() ? otherwise : g_ascii_strtod(std::string(text).c_str(), nullptr);
}

std::vector<double> svg_numbers(std::string_view text) {
  std::vector<double> numbers;
  for (const std::string_view word : split_words(text, "(),%")) {
    if (!is_letter(word.front())) numbers.push_back(svg_number(word, 0));
  }
  return numbers;
}

Result<Pixels, Fault> svg_pixels(SvgDrawing& drawing, int width, int height) {
  std::vector<std::uint32_t> drawn(static_cast<std::size_t>(width) * height, 0xFFFFFFFF);
  const Handle<cairo_surface_t, cairo_surface_destroy> surface(cairo_image_surface_create_for_data(
      reinterpret_cast<unsigned char*>(drawn.data()), CAIRO_FORMAT_RGB24, width, height, 4 * width));
  const Handle<cairo_t, cairo_destroy> context(cairo_create(surface.get()));
  if (auto fault = drawing.draw(context.get(), {static_cast<double>(width), static_cast<double>(height)}))
    return *fault;
  cairo_surface_flush(surface.get());
  Pixels pixels{width, height, 3};
  pixels.samples.reserve(3 * drawn.size());
  for (const std::uint32_t pixel : drawn) {
    for (const int shift : {16, 8, 0}) pixels.samples += static_cast<char>(pixel >> shift);
  }
  return pixels;
}

Result<SvgElement, Fault> plain_svg(World& world, std::string_view svg, double side) {
  const auto text = redrawn_by_cairo(world, svg, side);
  if (!text) return text.error();
  static constexpr GMarkupParser parser{open_element, close_element};
  OpenElements open(1);
  const Handle<GMarkupParseContext, g_markup_parse_context_free> context(
      g_markup_parse_context_new(&parser, GMarkupParseFlags{}, &open, nullptr));
  if (g_markup_parse_context_parse(context.get(), text->data(), static_cast<gssize>(text->size()), nullptr) ==
      0)
    return unreadable_svg("");
  return std::move(open.front());
}

}  // namespace caxton
