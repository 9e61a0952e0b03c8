#include "app/print_shop.hpp"

#include <fmt/format.h>

#include <cmath>
#include <limits>

namespace caxton {
namespace {

struct ShopRules {
  std::string_view name;
  bool bleeds_at_spine = false;
  bool ends_blank = false;
  Points thinnest = thinnest_line;
};

constexpr Points shop_bleed = 0.125 * inch;
constexpr EnumArray<PrintShop, ShopRules, 3> shop_rules{{ShopRules{.name = "KDP", .thinnest = 0.75},
                                                         {.name = "IngramSpark", .ends_blank = true},
                                                         {.name = "Lulu", .bleeds_at_spine = true}}};
constexpr std::size_t fewest_kdp_pages = 24;
constexpr Size smallest_kdp_trim{4 * inch, 6 * inch};
constexpr Size largest_kdp_trim{8.5 * inch, 11.69 * inch};
/// KDP gives its sizes to a hundredth of an inch, so A4 is a hair over its own entry.
constexpr Points trim_tolerance = 0.01 * inch;
constexpr Points least_kdp_type = 7;

/// In black ink on white paper. A size that KDP does not list counts as the next wider one that it does.
std::size_t most_kdp_pages(Points width) {
  const double inches = (width - trim_tolerance) / inch;
  return inches <= 8 ? 828 : inches <= 8.25 ? 800 : inches <= 8.27 ? 780 : 590;
}

Points least_outer_margin(PrintShop shop, Points bleed) {
  return (shop != PrintShop::Kdp ? 0.5 : bleed > 0 ? 0.375 : 0.25) * inch;
}

/// A thicker book loses more of each page in its binding.
Points least_inner_margin(PrintShop shop, std::size_t pages) {
  if (shop != PrintShop::Kdp) return 0.5 * inch;
  return (pages <= 150   ? 0.375
          : pages <= 300 ? 0.5
          : pages <= 500 ? 0.625
          : pages <= 700 ? 0.75
                         : 0.875) *
         inch;
}

void check_margins(PrintShop shop, std::size_t pages, const Margins& margins, Points bleed, Span place,
                   Diagnostics& diagnostics) {
  struct Side {
    std::string_view name;
    std::string_view keys;
    Points width;
    Points least;
  };
  // Where pages are not mirrored, each of the two side margins is at the spine on every other page.
  const Points narrower = std::min(margins.left, margins.right);
  const Points outer = least_outer_margin(shop, bleed);
  for (const Side& side :
       {Side{"top", "top", margins.top, outer}, Side{"bottom", "bottom", margins.bottom, outer},
        Side{"outer", margins.mirrored ? "right" : "left and right",
             margins.mirrored ? margins.right : narrower, outer},
        Side{"inner", margins.mirrored ? "left" : "left and right",
             margins.mirrored ? margins.left : narrower, least_inner_margin(shop, pages)}}) {
    if (side.width >= side.least - 0.01) continue;
    diagnostics.warning(Code::PrintRule, place,
                        fmt::format("the {} margin is {:.3g} in, and {} asks for {:.3g} in{}", side.name,
                                    side.width / inch, shop_rules[shop].name, side.least / inch,
                                    side.name == "inner" ? " in a book of " + counted(pages, "page") : ""),
                        fmt::format("under \"style\", set the \"margins\" {} to {:.0f}pt or more", side.keys,
                                    std::ceil(side.least)));
  }
}

/// As it is printed, after any scaling. A footnote's call is a superscript of its line's type, and is passed
/// over.
Points smallest_type_in(const std::vector<DisplayItem>& items) {
  Points smallest = std::numeric_limits<Points>::infinity();
  for (const DisplayItem& item : items) {
    if (const auto* run = std::get_if<GlyphRun>(&item); run != nullptr && !trimmed(run->text).empty())
      smallest = std::min(smallest, run->size);
    if (const auto* group = std::get_if<Group>(&item); group != nullptr && group->role != GroupRole::NoteCall)
      smallest = std::min(smallest, group->scale * smallest_type_in(*group->items));
  }
  return smallest;
}

void check_kdp_type(const Pages& file, std::string_view of_file, Span place, Diagnostics& diagnostics) {
  Points smallest = least_kdp_type - 0.01;
  const Page* found = nullptr;
  for (const Page& page : file.pages) {
    if (const Points size = smallest_type_in(page.items); size < smallest) {
      smallest = size;
      found = &page;
    }
  }
  if (found == nullptr) return;
  diagnostics.warning(
      Code::PrintRule, place,
      fmt::format("page {}{} has type of {:.3g} pt, and KDP asks for {} pt",
                  found->folio.value_or(Folio{}).text(), of_file, smallest, least_kdp_type),
      R"(under "style", give that "type" a larger "size"; or shorten a line that was shrunk to fit)");
}

void check_kdp_size(Size trim, std::size_t pages, Span place, Diagnostics& diagnostics) {
  const auto fits = [](Size inner, Size outer) {
    return inner.width <= outer.width + trim_tolerance && inner.height <= outer.height + trim_tolerance;
  };
  const auto inches = [](Size size) {
    return fmt::format("{:.4g} by {:.4g} in", std::round(size.width / inch * 100) / 100,
                       std::round(size.height / inch * 100) / 100);
  };
  if (!fits(smallest_kdp_trim, trim) || !fits(trim, largest_kdp_trim)) {
    diagnostics.warning(Code::PrintRule, place,
                        fmt::format("the paper is {}, and KDP prints from {} to {}", inches(trim),
                                    inches(smallest_kdp_trim), inches(largest_kdp_trim)),
                        R"(give the document another "paper", such as 6x9in)");
  } else if (const std::size_t most = most_kdp_pages(trim.width); pages < fewest_kdp_pages || pages > most) {
    diagnostics.warning(Code::PrintRule, place,
                        fmt::format("the book has {}, and at {} KDP binds from {} to {}",
                                    counted(pages, "page"), inches(trim), fewest_kdp_pages, most),
                        "add to it or divide it, or change its paper or its type");
  }
}

}  // namespace

void use_shop_settings(PrintShop shop, DrawOptions& options) {
  options.print = true;
  options.bleed = shop_bleed;
  options.bleeds_at_spine = shop_rules[shop].bleeds_at_spine;
  options.thinnest_rule = shop_rules[shop].thinnest;
}

void pad_for_shop(PrintShop shop, Pages& pages) {
  std::vector<Page>& all = pages.pages;
  while (all.size() % 2 == 1 || (shop_rules[shop].ends_blank && !all.back().items.empty())) {
    const Folio last = all.back().folio.value_or(Folio{});
    all.push_back({.size = all.back().size, .folio = Folio{last.number + 1, last.roman}});
  }
}

void check_shop_rules(PrintShop shop, const Typeset& set, const Template& style, Points bleed, Span place,
                      Diagnostics& diagnostics) {
  const ShopRules& rules = shop_rules[shop];
  const std::vector<Page>& pages = set.pages.pages;
  check_margins(shop, pages.size(), style.margins, bleed, place, diagnostics);
  if (bleed > 0 && std::abs(bleed - shop_bleed) > 0.01) {
    diagnostics.warning(Code::PrintRule, place,
                        fmt::format("the bleed is {:.3g} in, and {} asks for {} in", bleed / inch, rules.name,
                                    shop_bleed / inch),
                        "leave out --bleed, or give 0 for a book with no bleed");
  }
  if (style.margins.mirrored && pages.front().folio.value_or(Folio{}).number % 2 == 0) {
    diagnostics.warning(Code::PrintRule, place,
                        "the first page is set as a left-hand one, and will be bound on the right",
                        "give the template's \"first-number\" an odd number");
  }
  if (const Points line = set.thinnest_board_line.value_or(rules.thinnest); line < rules.thinnest - 0.01) {
    diagnostics.warning(
        Code::PrintRule, place,
        fmt::format("the boards have lines of {:.2f} pt, and {} asks for {} pt", line, rules.name,
                    rules.thinnest),
        "under \"style\", write \"board: {squares: flat, frame: single}\", with larger boards if need be; "
        "or order a proof and look at the hatching");
  }
  if (shop != PrintShop::Kdp) return;
  check_kdp_size({style.paper.width, style.paper.height}, pages.size(), place, diagnostics);
  check_kdp_type(set.pages, "", place, diagnostics);
  if (set.answers) check_kdp_type(*set.answers, " of the key", place, diagnostics);
}

}  // namespace caxton
