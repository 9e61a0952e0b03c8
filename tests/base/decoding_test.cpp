#include "base/io/decoding.hpp"

#include <doctest/doctest.h>
#include <iconv.h>

namespace caxton {
namespace {

std::string encoded_in(const char* code_page, std::string text) {
  std::string bytes(text.size(), '\0');
  char* in = text.data();
  char* out = bytes.data();
  std::size_t in_left = text.size();
  std::size_t out_left = bytes.size();
  iconv_t converter = iconv_open(code_page, "UTF-8");
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  REQUIRE(in_left == 0);
  return bytes.substr(0, bytes.size() - out_left);
}

/// The text, and then "|line:column" of any diagnostic.
std::string decoded_with(EncodingHint hint, std::string_view bytes) {
  TextDecoder decoder(hint);
  std::string text = decoder.decode(bytes);
  Diagnostics diagnostics;
  decoder.report("file", diagnostics);
  decoder.report("file", diagnostics);
  for (const Diagnostic& diagnostic : diagnostics.all())
    text += "|" + std::to_string(diagnostic.place.line) + ":" + std::to_string(diagnostic.place.column);
  return text;
}

}  // namespace

TEST_CASE("the bytes tell the code page") {
  for (const auto& row : std::vector<std::pair<const char*, std::string>>{
           {"CP1251", "{Белые начинают и дают мат.}"},
           {"CP1251", "[White \"Таль, М.\"]\n[Black \"Кeрес\"]\n{в 2 хода}"},
           {"CP1251", "1. Фd8+ Л:d8 2. Крg1"},
           {"CP1251", "Білі починають і виграють"},
           {"CP1250", "Białe zaczynają i dają mata."},
           {"CP1250", "Bílý táhne a vyhraje, černý věž neubrání. Dvořák"},
           {"CP1250", "Gligorić - Matulović, Ljubojević - Ivkov"},
           {"CP1252", "Hübner - Müller, Weiß zieht: äöü ÄÖÜ"},
           {"CP1252", "La pièce est clouée, à côté du cœur; même après ça."},
           {"CP1252", "¿Qué jugó el niño? ¡Mate! ¿cómo? nº 1"},
           {"CP1252", "O peão não é uma peça; você vê?"},
           {"CP1252", "Il Re è perduto, però può più di così."},
           {"CP1252", "Jørgen Møller Høi på Færøerne"},
           {"CP1252", "½-½, “yes” – £5, 12.¤f3 ¥xe5³ £d8µ N×e5"}}) {
    CHECK(decoded_with({}, encoded_in(row.first, row.second)) == row.second);
  }
}

TEST_CASE("each line of a joined file keeps its own encoding, with a note") {
  CHECK(decoded_with({}, "Réti\n" + encoded_in("CP1252", "Grünfeld, pièce\n") +
                             encoded_in("CP1251", "Белые начинают и выигрывают\n")) ==
        "Réti\nGrünfeld, pièce\nБелые начинают и выигрывают\n|2:1");
  CHECK(decoded_with({}, std::string("Réti\0\n", 7)) == std::string("Réti\0\n", 7));
}

TEST_CASE("a guess that is not clear is noted once, unless the language or the option settles it") {
  const std::string czech = encoded_in("CP1250", "a\r\nby Kočka\r\n");
  CHECK(decoded_with({}, czech) == "a\nby Kočka\n|2:4");
  CHECK(decoded_with({Encoding::Windows1250}, czech) == "a\nby Kočka\n");
  CHECK(decoded_with({Encoding::Windows1252}, czech) == "a\nby Koèka\n");
  CHECK(decoded_with({Encoding::Utf8}, czech) == "a\nby Ko\uFFFDka\n|2:6");
  const std::string russian = encoded_in("CP1251", "Мат");
  CHECK(decoded_with({}, russian) == "Мат|1:1");
  CHECK(decoded_with({std::nullopt, Encoding::Windows1251}, russian) == "Мат");
  CHECK(decoded_with({std::nullopt, Encoding::Windows1251},
                     "H\xFC"
                     "bner - M\xFCller") == "Hübner - Müller");
  CHECK(decoded_with({Encoding::Windows1251}, "Мат") == "Мат");
}

TEST_CASE("encodings go by their usual names") {
  for (const char* name : {"windows-1251", "Windows1251", "CP1251", "cp-1251", "1251"})
    CHECK(encoding_named(name) == Encoding::Windows1251);
  CHECK(encoding_named("UTF8") == Encoding::Utf8);
  CHECK(encoding_named("ISO-8859-1") == Encoding::Windows1252);
  CHECK(!encoding_named("koi8-r"));
  CHECK(!encoding_named(""));
}

}  // namespace caxton
