#include "graphics/plain_svg.hpp"

#include <cairo-svg.h>
#include <glib.h>

#include "base/handle.hpp"
#include "base/strings.hpp"
#include "graphics/shared_library.hpp"

// Declared here so that building needs none of librsvg's many headers. They are from version 2.48.
extern "C" {
struct RsvgHandle;
struct RsvgRectangle {
  double x, y, width, height;
};
RsvgHandle* rsvg_handle_new_from_data(const char* data, gsize size, GError** error);
gboolean rsvg_handle_set_stylesheet(RsvgHandle* handle, const char* css, gsize size, GError** error);
gboolean rsvg_handle_render_document(RsvgHandle* handle, cairo_t* context, const RsvgRectangle* viewport,
                                     GError** error);
void g_object_unref(gpointer object);
}

namespace caxton {
namespace {

const SharedLibrary& rsvg_library() {
  static const SharedLibrary library("rsvg-2", 2, "librsvg2-2");
  return library;
}

void release_rsvg_handle(RsvgHandle* handle) { CAXTON_FROM(rsvg_library(), g_object_unref)(handle); }

Fault unreadable_svg(GError* error) {
  const Handle<GError, g_error_free> owned(error);
  return {Code::BadValue,
          {},
          "it cannot be read as SVG" + (owned ? ": " + std::string(trimmed(owned->message)) : ""),
          "open it in a drawing program, and save it as plain SVG"};
}

cairo_status_t append_to_string(void* text, const unsigned char* data, unsigned size) {
  static_cast<std::string*>(text)->append(reinterpret_cast<const char*>(data), size);
  return CAIRO_STATUS_SUCCESS;
}

/// A drawing that is loaded from memory has no address, so librsvg follows none of its links to files.
Result<std::string, Fault> redrawn_by_cairo(std::string_view svg, double side) {
  constexpr std::string_view no_filters = "* { filter: none !important; }";
  GError* error = nullptr;
  const Handle<RsvgHandle, release_rsvg_handle> handle(
      CAXTON_FROM(rsvg_library(), rsvg_handle_new_from_data)(svg.data(), svg.size(), &error));
  if (!handle) return unreadable_svg(error);
  CAXTON_FROM(rsvg_library(), rsvg_handle_set_stylesheet)
  (handle.get(), no_filters.data(), no_filters.size(), nullptr);
  const auto render = CAXTON_FROM(rsvg_library(), rsvg_handle_render_document);

  std::string text;
  cairo_surface_t* surface = CAXTON_CAIRO(svg_surface_create_for_stream)(append_to_string, &text, side, side);
  cairo_t* context = CAXTON_CAIRO(create)(surface);
  const RsvgRectangle viewport{0, 0, side, side};
  const bool drawn = render(handle.get(), context, &viewport, &error) != 0;
  CAXTON_CAIRO(destroy)(context);
  CAXTON_CAIRO(surface_finish)(surface);
  CAXTON_CAIRO(surface_destroy)(surface);
  if (!drawn) return unreadable_svg(error);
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

Result<SvgElement, Fault> plain_svg(std::string_view svg, double side) {
  if (auto fault = rsvg_library().absence("an SVG drawing")) return *fault;
  if (trimmed(svg).empty()) return unreadable_svg(nullptr);
  const auto text = redrawn_by_cairo(svg, side);
  if (!text) return text.error();
  static constexpr GMarkupParser parser{open_element, close_element};
  OpenElements open(1);
  const Handle<GMarkupParseContext, g_markup_parse_context_free> context(
      g_markup_parse_context_new(&parser, GMarkupParseFlags{}, &open, nullptr));
  GError* error = nullptr;
  if (g_markup_parse_context_parse(context.get(), text->data(), static_cast<gssize>(text->size()), &error) ==
      0)
    return unreadable_svg(error);
  return std::move(open.front());
}

}  // namespace caxton
