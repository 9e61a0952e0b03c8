/// How pages and figures are drawn.
#pragma once

#include "app/print_shop.hpp"
#include "base/fatal_error.hpp"
#include "base/world.hpp"

namespace caxton {

struct PrintOptions {
  double dpi = DrawOptions().dpi;
  bool print = false;
  std::optional<Points> bleed;          ///< In place of the shop's.
  std::optional<std::int64_t> created;  ///< Seconds since 1970.
  std::optional<PrintShop> shop;

  [[nodiscard]] DrawOptions to_draw(World& world, Format format, unsigned jobs) const {
    DrawOptions options{.format = format, .dpi = dpi, .print = print, .created = created, .jobs = jobs};
    options.on_page = [&world](std::size_t done, std::size_t total) {
      world.progress(Stage::Drawing, done, total);
    };
    if (shop) use_shop_settings(*shop, options);
    if (bleed && !options.print) throw usage_error("--bleed goes with --print");
    options.bleed = bleed.value_or(options.bleed);
    return options;
  }
};

}  // namespace caxton
