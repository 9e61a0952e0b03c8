#include "render/pdf/compact_font.hpp"

#include "render/big_endian.hpp"
#include "render/numbers.hpp"

namespace caxton {
namespace {

namespace charstring {
constexpr char line = 5;
constexpr char curve = 8;
constexpr char end = 14;
constexpr char move = 21;
}  // namespace charstring

namespace font_key {
constexpr char bounds = 5;
constexpr char charset = 15;
constexpr char encoding = 16;
constexpr char glyphs = 17;
constexpr char private_values = 18;
constexpr char default_width = 20;
}  // namespace font_key

/// The names below this number are the format's own.
constexpr int first_own_name = 391;

/// Good in glyphs and in dictionaries.
void append_compact(std::string& out, std::int64_t value) {
  value = std::clamp<std::int64_t>(value, INT16_MIN, INT16_MAX);
  const std::int64_t excess = std::abs(value) - 108;
  if (excess < 0) {
    out += static_cast<char>(value + 139);
  } else if (excess < 1024) {
    out += static_cast<char>((value > 0 ? 247 : 251) + (excess >> 8));
    out += static_cast<char>(excess & 0xFF);
  } else {
    out += '\x1c' + big_endian(static_cast<std::uint64_t>(value), 2);
  }
}

/// Always five bytes, so that a dictionary's size does not depend on the offsets in it.
std::string compact_offset(std::size_t offset) { return '\x1d' + big_endian(offset, 4); }

std::string compact_index(const std::vector<std::string>& entries) {
  constexpr int offset_bytes = 3;
  std::string index = big_endian(entries.size(), 2);
  if (entries.empty()) return index;
  index += static_cast<char>(offset_bytes);
  std::size_t offset = 1;
  index += big_endian(offset, offset_bytes);
  for (const std::string& entry : entries) index += big_endian(offset += entry.size(), offset_bytes);
  for (const std::string& entry : entries) index += entry;
  return index;
}

std::string charstring_of(const Outline& outline) {
  std::string program;
  append_compact(program, nearest_whole(outline.advance));
  Point pen;
  in_whole_units(without_quadratics(outline.path)).for_each([&](Path::Verb verb, const Point* at) {
    if (verb == Path::Verb::Close) return;
    for (int index = 0; index < Path::points_in(verb); pen = at[index++]) {
      append_compact(program, nearest_whole(at[index].x - pen.x));
      append_compact(program, nearest_whole(pen.y - at[index].y));
    }
    program += verb == Path::Verb::Move   ? charstring::move
               : verb == Path::Verb::Line ? charstring::line
                                          : charstring::curve;
  });
  return program + charstring::end;
}

}  // namespace

std::string compact_font(const std::string& name, std::span<const Outline* const> glyphs, int first_code,
                         Rect bounds) {
  std::vector<std::string> programs{charstring_of({})};
  std::vector<std::string> names;
  std::string encoding{0, static_cast<char>(glyphs.size())};
  std::string charset{0};
  for (const Outline* glyph : glyphs) {
    const int code = first_code + static_cast<int>(names.size());
    encoding += static_cast<char>(code);
    charset += big_endian(first_own_name + names.size(), 2);
    names.push_back(compact_glyph_name(code));
    programs.push_back(charstring_of(*glyph));
  }
  std::string private_values;
  append_compact(private_values, 0);
  private_values += font_key::default_width;
  const std::string outlines = compact_index(programs);

  const auto head = [&](std::size_t size) {
    std::string top;
    for (const double side : {bounds.left, -bounds.bottom, bounds.right, -bounds.top})
      append_compact(top, nearest_whole(side));
    top += font_key::bounds;
    top += compact_offset(size) + font_key::encoding;
    top += compact_offset(size += encoding.size()) + font_key::charset;
    top += compact_offset(size += charset.size()) + font_key::glyphs;
    top += compact_offset(private_values.size()) + compact_offset(size + outlines.size()) +
           font_key::private_values;
    return std::string{1, 0, 4, 4} + compact_index({name}) + compact_index({top}) + compact_index(names) +
           compact_index({});
  };
  return head(head(0).size()) + encoding + charset + outlines + private_values;
}

}  // namespace caxton
