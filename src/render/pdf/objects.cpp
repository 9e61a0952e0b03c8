#include "render/pdf/objects.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "base/unicode.hpp"

namespace caxton {
namespace {

std::string stream_body(std::string_view entries, const std::string& packed) {
  return fmt::format("<<{}/Length {}>>\nstream\n", entries, packed.size()) + packed + "\nendstream";
}

}  // namespace

std::string reference_to(PdfObject object) {
  return std::to_string(static_cast<std::uint32_t>(object)) + " 0 R";
}

std::string utf16_digits(std::string_view text) {
  std::string digits;
  for (std::size_t at = 0; at < text.size();) {
    const std::uint32_t character = next_character(text, at);
    const std::uint32_t beyond = character - 0x10000;
    digits += character < 0x10000
                  ? fmt::format("{:04X}", character)
                  : fmt::format("{:04X}{:04X}", 0xD800 + (beyond >> 10), 0xDC00 + (beyond & 0x3FF));
  }
  return digits;
}

std::string pdf_text(std::string_view text) {
  const bool plain = std::ranges::all_of(
      text, [](char c) { return c >= ' ' && c <= '~' && c != '(' && c != ')' && c != '\\'; });
  return plain ? fmt::format("({})", text) : fmt::format("<FEFF{}>", utf16_digits(text));
}

PdfObjects::PdfObjects(std::size_t pages) : bytes_("%PDF-1.4\n%\xC3\xA1\xF8\xF4\n"), packer_(1) {
  bytes_.reserve(6'000 * pages);
}

PdfObject PdfObjects::reserve() {
  places_.emplace_back();
  return static_cast<PdfObject>(places_.size());
}

void PdfObjects::put(PdfObject object, std::string_view body) {
  const auto number = static_cast<std::uint32_t>(object);
  places_[number - 1].offset = bytes_.size();
  bytes_.append(std::to_string(number)).append(" 0 obj\n").append(body).append("\nendobj\n");
}

PdfObject PdfObjects::add(std::string_view body) {
  const PdfObject object = reserve();
  put(object, body);
  return object;
}

void PdfObjects::put_packed(PdfObject object, std::string_view body) {
  constexpr std::uint16_t most_in_stream = 400;
  const auto number = static_cast<std::uint32_t>(object);
  has_packed_ = true;
  if (next_packed_.index == 0) next_packed_.stream = reserve();
  places_[number - 1] = next_packed_;
  packed_head_ += fmt::format("{} {} ", number, packed_bodies_.size());
  packed_bodies_.append(body).push_back('\n');
  if (++next_packed_.index == most_in_stream) end_object_stream();
}

void PdfObjects::end_object_stream() {
  if (next_packed_.index == 0) return;
  const std::string entries =
      fmt::format("/Type/ObjStm/N {}/First {}/Filter/FlateDecode", next_packed_.index, packed_head_.size());
  put(next_packed_.stream, stream_body(entries, packer_.zlib(packed_head_ + packed_bodies_)));
  next_packed_ = {};
  packed_head_.clear();
  packed_bodies_.clear();
}

PdfObject PdfObjects::add_stream(std::string_view entries, std::string_view data) {
  return add_packed_stream(std::string(entries) + "/Filter/FlateDecode", packer_.zlib(data));
}

PdfObject PdfObjects::add_packed_stream(std::string_view entries, const std::string& packed) {
  return add(stream_body(entries, packed));
}

void PdfObjects::add_table(const std::string& trailer) {
  bytes_ += fmt::format("xref\n0 {}\n0000000000 65535 f \n", places_.size() + 1);
  for (const Place& place : places_) bytes_ += fmt::format("{:010} 00000 n \n", place.offset);
  bytes_ += fmt::format("trailer\n<</Size {}{}>>\n", places_.size() + 1, trailer);
}

void PdfObjects::add_table_stream(const std::string& trailer) {
  constexpr std::string_view header = "%PDF-1.7";
  bytes_.replace(0, header.size(), header);
  const PdfObject table = reserve();
  places_.back().offset = bytes_.size();
  std::string rows;
  const auto add_row = [&](char type, std::uint64_t where, std::uint16_t index) {
    rows += type;
    for (int shift = 32; shift >= 0; shift -= 8) rows += static_cast<char>(where >> shift);
    rows += {static_cast<char>(index >> 8), static_cast<char>(index)};
  };
  add_row(0, 0, 0xFFFF);
  for (const Place& place : places_) {
    const bool is_packed = place.stream != PdfObject{};
    add_row(is_packed ? '\2' : '\1', is_packed ? static_cast<std::uint32_t>(place.stream) : place.offset,
            place.index);
  }
  put(table, stream_body(
                 fmt::format("/Type/XRef/W[1 5 2]/Size {}{}/Filter/FlateDecode", places_.size() + 1, trailer),
                 packer_.zlib(rows)));
}

std::string PdfObjects::finish(PdfObject catalogue, PdfObject information) {
  end_object_stream();
  const std::size_t table = bytes_.size();
  // Made from the contents, so that the same input gives the same file.
  const std::string id = fmt::format("<{:016X}{:016X}>", crc_of(bytes_), table);
  const std::string trailer =
      fmt::format("/Root {}/Info {}/ID[{}{}]", reference_to(catalogue), reference_to(information), id, id);
  has_packed_ ? add_table_stream(trailer) : add_table(trailer);
  bytes_ += fmt::format("startxref\n{}\n%%EOF\n", table);
  return std::move(bytes_);
}

}  // namespace caxton
