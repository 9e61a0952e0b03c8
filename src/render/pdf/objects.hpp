/// A PDF file as numbered objects.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "render/packing.hpp"

namespace caxton {

enum class PdfObject : std::uint32_t {};

/// "12 0 R"
[[nodiscard]] std::string reference_to(PdfObject object);
/// UTF-8 as the hexadecimal digits of UTF-16.
[[nodiscard]] std::string utf16_digits(std::string_view text);
/// A string object that holds any text.
[[nodiscard]] std::string pdf_text(std::string_view text);

class PdfObjects {
 public:
  /// Room for a usual file of so many pages is set aside at once, since growing would hold it twice.
  explicit PdfObjects(std::size_t pages);

  /// A number that others can refer to before its object is put. Every one must be put.
  [[nodiscard]] PdfObject reserve();
  void put(PdfObject object, std::string_view body);
  PdfObject add(std::string_view body);
  /// Compresses it together with others, in an object stream. That makes the file a PDF 1.7.
  void put_packed(PdfObject object, std::string_view body);
  /// `entries` go into the stream's dictionary.
  PdfObject add_stream(std::string_view entries, std::string_view data);
  /// The same for data that is packed already, by the filter that `entries` name.
  PdfObject add_packed_stream(std::string_view entries, const std::string& packed);

  [[nodiscard]] std::string finish(PdfObject catalogue, PdfObject information);

 private:
  /// Where an object is: at an offset of the file, or at an index of an object stream.
  struct Place {
    std::size_t offset = 0;
    std::uint16_t index = 0;
    PdfObject stream{};
  };

  void end_object_stream();
  void add_table(const std::string& trailer);
  void add_table_stream(const std::string& trailer);

  std::string bytes_;
  std::vector<Place> places_;
  bool has_packed_ = false;
  Place next_packed_;
  std::string packed_head_;
  std::string packed_bodies_;
  Packer packer_;
};

}  // namespace caxton
