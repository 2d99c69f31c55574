// Bad input as one line that a test can compare.
#pragma once

#include <string>

#include "wordcover/error.hpp"

namespace wordcover::test {

/// "LINE:COLUMN: message".
inline std::string placed(const Diagnostic& diagnostic) {
  return std::to_string(diagnostic.position.line) + ":" + std::to_string(diagnostic.position.column) + ": " +
         diagnostic.message;
}

/// The Error that `work` throws, placed; or "accepted".
template <class Work>
std::string fault_of(const Work& work) {
  try {
    static_cast<void>(work());
  } catch (const Error& error) {
    return placed(error.diagnostic());
  }
  return "accepted";
}

}  // namespace wordcover::test
