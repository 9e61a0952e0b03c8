#include "base/version.hpp"

int main() { return caxton::version().empty() ? 1 : 0; }
