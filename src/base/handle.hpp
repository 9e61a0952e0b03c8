/// Ownership of a C library's handle: `Handle<cairo_t, cairo_destroy>`.
#pragma once

#include <memory>

namespace caxton {

template <auto Release>
struct Releaser {
  template <class T>
  void operator()(T* handle) const {
    Release(handle);
  }
};

template <class T, auto Release>
using Handle = std::unique_ptr<T, Releaser<Release>>;

}  // namespace caxton
