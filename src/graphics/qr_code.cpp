#include "graphics/qr_code.hpp"

#include <qrencode.h>

#include "base/handle.hpp"

namespace caxton {

Result<Group, Fault> qr_code(std::string_view text, Points width) {
  // The least correction gives the largest cells, which is what a small code on a photocopy needs.
  const Handle<QRcode, QRcode_free> code(QRcode_encodeData(
      static_cast<int>(text.size()), reinterpret_cast<const unsigned char*>(text.data()), 0, QR_ECLEVEL_L));
  if (!code) return Fault{Code::Limit, {}, "a QR code cannot hold this text", "use from 1 to 2,953 bytes"};
  const int cells = code->width;
  const auto dark = [&](int x, int y) { return x < cells && (code->data[y * cells + x] & 1) != 0; };
  Path runs;
  for (int y = 0; y < cells; ++y) {
    for (int x = 0; x < cells; ++x) {
      const int first = x;
      while (dark(x, y)) ++x;
      if (x > first) runs.rectangle({1.0 * first, 1.0 * y, 1.0 * x, y + 1.0});
    }
  }
  Group drawing = grouped({Shape{std::move(runs), black_ink}});
  drawing.scale = width / cells;
  return grouped({std::move(drawing)});
}

}  // namespace caxton
