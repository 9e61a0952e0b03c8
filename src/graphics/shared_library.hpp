/// Libraries that few runs need. Each is loaded at its first use, so that other runs start sooner.
#pragma once

#include <optional>
#include <string_view>

#include "base/diagnostic.hpp"

namespace caxton {

class SharedLibrary {
 public:
  /// `name` and `version` as in "libcairo.so.2". It stays loaded.
  SharedLibrary(std::string_view name, int version, std::string_view package);

  [[nodiscard]] bool is_present() const { return handle_ != nullptr; }
  /// Says what to install, if the library is not there. `purpose` is what needs it: "PNG output".
  [[nodiscard]] std::optional<Fault> absence(std::string_view purpose) const;
  /// In this library or one that it needs. Throws if there is none.
  [[nodiscard]] void* function(const char* name) const;

 private:
  std::string_view name_;
  std::string_view package_;
  void* handle_ = nullptr;
};

[[nodiscard]] const SharedLibrary& cairo_library();

}  // namespace caxton

/// The function `name`, with the type that its header declares, from a `SharedLibrary` that is present.
#define CAXTON_FROM(library, name)                                                            \
  ([] {                                                                                       \
    static const auto found = reinterpret_cast<decltype(&(name))>((library).function(#name)); \
    return found;                                                                             \
  }())
#define CAXTON_CAIRO(name) CAXTON_FROM(caxton::cairo_library(), cairo_##name)
