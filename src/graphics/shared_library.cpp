#include "graphics/shared_library.hpp"

#include <dlfcn.h>
#include <fmt/format.h>

#include <stdexcept>

namespace caxton {

SharedLibrary::SharedLibrary(std::string_view name, int version, std::string_view package)
    : name_(name), package_(package) {
#ifdef __APPLE__
  const auto files = {"lib{}.{}.dylib", "/opt/homebrew/lib/lib{}.{}.dylib", "/opt/local/lib/lib{}.{}.dylib"};
#else
  const auto files = {"lib{}.so.{}"};
#endif
  for (const char* file : files) {
    if (handle_ == nullptr)
      handle_ = dlopen(fmt::format(fmt::runtime(file), name, version).c_str(), RTLD_LAZY);
  }
}

std::optional<Fault> SharedLibrary::absence(std::string_view purpose) const {
  if (handle_ != nullptr) return std::nullopt;
  return Fault{Code::File,
               {},
               fmt::format("{} needs the library {}, which is not installed", purpose, name_),
               fmt::format("on Debian or Ubuntu: apt install {}", package_)};
}

void* SharedLibrary::function(const char* name) const {
  void* found = handle_ == nullptr ? nullptr : dlsym(handle_, name);
  if (found == nullptr)
    throw std::runtime_error(fmt::format("the library {} is too old: it has no {}", name_, name));
  return found;
}

const SharedLibrary& cairo_library() {
  static const SharedLibrary library("cairo", 2, "libcairo2");
  return library;
}

}  // namespace caxton
