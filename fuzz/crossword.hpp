// What must hold for any file that a reader of crosswords accepts.
#pragma once

#include <cstdint>
#include <cstdlib>

#include "wordcover/crossword.hpp"

inline int fuzz_crossword(const std::uint8_t* data, std::size_t size, wordcover::CrosswordFormat format) {
  using namespace wordcover;
  const std::string_view bytes(reinterpret_cast<const char*>(data), size);
  static_cast<void>(guess_crossword_format(bytes));
  Spec spec;
  try {
    spec = read_crossword(bytes, format);
  } catch (const Error&) {
    return 0;
  }
  if (parse_spec(to_text(spec)).grid != spec.grid) std::abort();
  for (const CrosswordFormat target : {CrosswordFormat::ipuz, CrosswordFormat::puz, CrosswordFormat::text}) {
    std::string written;
    try {
      written = write_crossword(spec, target);
    } catch (const Error&) {
      continue;
    }
    const Grid again = *read_crossword(written, target, {.language = spec.language.value}).grid;
    if (again.rows != spec.grid->rows || again.columns != spec.grid->columns) std::abort();
  }
  return 0;
}
