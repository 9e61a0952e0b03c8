#include <fontconfig/fontconfig.h>
#include <gmodule.h>
#include <librsvg/rsvg.h>

#include "base/strings.hpp"
#include "graphics/svg_drawing.hpp"
#include "host/gio.hpp"
#include "host/machine.hpp"

namespace caxton {
namespace {

/// An archive has its own, and the loader of macOS does not look among Homebrew's.
GModule* open_librsvg() {
  const auto archive = archive_folder();
  for (const std::string& path :
       {archive ? (*archive / "lib" / CAXTON_RSVG).string() : CAXTON_RSVG, std::string(CAXTON_RSVG),
        std::string(CAXTON_RSVG_FOLDER "/" CAXTON_RSVG)}) {
    if (GModule* module = g_module_open(path.c_str(), G_MODULE_BIND_LAZY)) return module;
  }
  return nullptr;
}

/// librsvg is optional and slow to load, so it is opened only for a drawing.
struct Librsvg {
  GModule* module = open_librsvg();
  decltype(&rsvg_handle_new_from_data) new_from_data = find(new_from_data, "rsvg_handle_new_from_data");
  decltype(&rsvg_handle_set_stylesheet) set_stylesheet = find(set_stylesheet, "rsvg_handle_set_stylesheet");
  decltype(&rsvg_handle_render_document) render = find(render, "rsvg_handle_render_document");
  decltype(&rsvg_handle_set_dpi) set_dpi = find(set_dpi, "rsvg_handle_set_dpi");
  decltype(&rsvg_handle_get_intrinsic_size_in_pixels) size =
      find(size, "rsvg_handle_get_intrinsic_size_in_pixels");
  decltype(&rsvg_handle_get_intrinsic_dimensions) dimensions =
      find(dimensions, "rsvg_handle_get_intrinsic_dimensions");

  template <class Function>
  Function find(const Function& /*type*/, const char* name) const {
    gpointer found = nullptr;
    if (module != nullptr) g_module_symbol(module, name, &found);
    return reinterpret_cast<Function>(found);
  }
};

const Librsvg& librsvg() {
  static const Librsvg library;
  return library;
}

Fault svg_fault(GError* error) {
  const Handle<GError, g_error_free> owned(error);
  return unreadable_svg(owned ? trimmed(owned->message) : "");
}

const guint8* svg_bytes(std::string_view text) { return reinterpret_cast<const guint8*>(text.data()); }

class LibrsvgDrawing : public SvgDrawing {
 public:
  explicit LibrsvgDrawing(RsvgHandle* handle) : handle_(handle) {}

  Size size() override {
    constexpr double css_dpi = 96;
    Size size;
    librsvg().set_dpi(handle_.get(), css_dpi);
    if (librsvg().size(handle_.get(), &size.width, &size.height) != 0) return size;
    gboolean has_box = FALSE;
    RsvgRectangle box{};
    librsvg().dimensions(handle_.get(), nullptr, nullptr, nullptr, nullptr, &has_box, &box);
    return has_box != 0 ? Size{box.width, box.height} : Size{};
  }

  void drop_filters() override {
    constexpr std::string_view no_filters = "* { filter: none !important; }";
    librsvg().set_stylesheet(handle_.get(), svg_bytes(no_filters), no_filters.size(), nullptr);
  }

  std::optional<Fault> draw(cairo_t* context, Size room) override {
    const RsvgRectangle viewport{0, 0, room.width, room.height};
    GError* error = nullptr;
    if (librsvg().render(handle_.get(), context, &viewport, &error) != 0) return std::nullopt;
    return svg_fault(error);
  }

 private:
  Object<RsvgHandle> handle_;
};

}  // namespace

/// A drawing that is loaded from memory has no address, so librsvg follows none of its links to files.
Result<std::shared_ptr<SvgDrawing>, Fault> Machine::open_svg(std::string_view svg) {
  if (trimmed(svg).empty()) return unreadable_svg("");
  if (librsvg().set_stylesheet == nullptr || librsvg().size == nullptr) {
    return Fault{Code::File,
                 {},
                 "an SVG drawing needs the library rsvg-2, which is not installed",
                 "install librsvg; on Debian or Ubuntu: apt install librsvg2-2"};
  }
  // Text in a drawing may use any font of the system, and fonts.cpp leaves fontconfig with none.
  if (svg.find("text") != std::string_view::npos) FcInitReinitialize();
  GError* error = nullptr;
  RsvgHandle* handle = librsvg().new_from_data(svg_bytes(svg), svg.size(), &error);
  if (handle == nullptr) return svg_fault(error);
  return std::shared_ptr<SvgDrawing>(std::make_shared<LibrsvgDrawing>(handle));
}

}  // namespace caxton
