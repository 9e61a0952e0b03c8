/// Names the row of a table in the messages of the checks that follow.
#pragma once

#include <doctest/doctest.h>

#include <string>

// doctest's INFO captures its argument in a lambda, which clang 14 refuses for a structured binding.
#define ABOUT(text)                      \
  const std::string row_in_hand((text)); \
  INFO(row_in_hand)
