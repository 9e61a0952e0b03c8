/// Marks the few functions where a search spends its time.
///
/// Each is compiled twice, with all that it calls: for any x86-64, and for processors with POPCNT and BMI2.
/// The loader picks one. Sanitized builds have only the first, so the tests run on both.
#pragma once

#include <cstdint>  // It defines __GLIBC__, where that is the C library.

// With the sanitizers' checks in it, a flattened generator takes the compiler more than ten minutes.
#ifdef CAXTON_SANITIZED
#define CAXTON_FLAT
#define CAXTON_HOT
#elif defined(__x86_64__) && defined(__linux__) && defined(__GLIBC__) && !defined(__clang__) && __GNUC__ >= 12
#define CAXTON_FLAT [[gnu::flatten]]
#define CAXTON_HOT [[gnu::flatten, gnu::target_clones("arch=x86-64-v3", "default")]]
#else
#define CAXTON_FLAT [[gnu::flatten]]
#define CAXTON_HOT [[gnu::flatten]]
#endif
