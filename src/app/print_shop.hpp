/// What print-on-demand shops ask of a book's interior. docs/reference/print.md cites the rules.
#pragma once

#include "layout/typeset.hpp"
#include "render/render.hpp"

namespace caxton {

enum class PrintShop : std::uint8_t { Kdp, Ingram, Lulu };
inline constexpr auto print_shop_words = std::to_array<Keyword<PrintShop>>(
    {{"kdp", PrintShop::Kdp}, {"ingram", PrintShop::Ingram}, {"lulu", PrintShop::Lulu}});

/// Turns printing on, with the shop's bleed and its thinnest rule.
void use_shop_settings(PrintShop shop, DrawOptions& options);

/// Adds blank pages up to an even count, and a blank last one where the shop prints its own marks there.
void pad_for_shop(PrintShop shop, Pages& pages);

/// Warns at `place` of each limit of the shop that the book breaks.
void check_shop_rules(PrintShop shop, const Typeset& set, const Template& style, Points bleed, Span place,
                      Diagnostics& diagnostics);

}  // namespace caxton
