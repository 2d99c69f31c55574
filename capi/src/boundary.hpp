// What every C function does on the way in and out: checks its arguments, and turns exceptions into a status.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstring>
#include <stdexcept>
#include <string>

#include "owned.hpp"
#include "wordcover/wordcover.h"
#include "wordcover/wordcover.hpp"

struct wordcover_cancel {
  std::atomic<bool> raised{false};
};
struct wordcover_lexicon {
  wordcover::Lexicon lexicon;
};
struct wordcover_catalogue {
  wordcover::Catalogue catalogue;
};
struct wordcover_game {
  wordcover::Game game;
};
struct wordcover_puzzle {
  wordcover::Puzzle puzzle;
};

namespace wordcover::capi {

class BadArgument : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The status of the exception that is being handled.
wordcover_status report_exception(wordcover_error** error) noexcept;

template <class Work>
wordcover_status guarded(wordcover_error** error, Work work) noexcept {
  if (error) *error = nullptr;
  try {
    work();
    return WORDCOVER_OK;
  } catch (...) {
    return report_exception(error);
  }
}

template <class T>
T& required(T* pointer, const char* name) {
  if (!pointer) throw BadArgument(std::string(name) + " is NULL");
  return *pointer;
}

/// Stores what `work` returns, or zero if it fails.
template <class Result, class Work>
wordcover_status answer(Result* result, wordcover_error** error, Work work) noexcept {
  return guarded(error, [&] {
    required(result, "the place for the result") = {};
    *result = work();
  });
}

/// The same for a struct whose parts `work` puts in an arena.
template <class Result, class Work>
wordcover_status answer_in_arena(Result** result, wordcover_error** error, Work work) noexcept {
  return answer(result, error, [&] {
    Arena arena;
    return arena.release<Result>(work(arena));
  });
}

/// A copy of the caller's struct, which a newer header may have made longer. When one grows, pass the size
/// of its first version as `least`.
template <class Struct>
Struct read_struct(const Struct* given, const char* name, std::size_t least = sizeof(Struct)) {
  constexpr std::size_t kLargestStruct = 4096;
  Struct copy{};
  if (!given) return copy;
  if (given->size < least || given->size > kLargestStruct)
    throw BadArgument(std::string("the size of ") + name + " is not set; start from WORDCOVER_INIT");
  const auto* bytes = reinterpret_cast<const char*>(given);
  const std::size_t known = std::min(given->size, sizeof copy);
  if (std::any_of(bytes + known, bytes + given->size, [](char byte) { return byte != 0; }))
    throw BadArgument(std::string("a field of ") + name + " is set that needs a newer library");
  std::memcpy(&copy, given, known);
  return copy;
}

inline std::string text_or(const char* text, const char* otherwise = "") { return text ? text : otherwise; }
inline std::string_view required_text(const char* text, const char* name) { return &required(text, name); }
inline std::string_view required_bytes(const void* bytes, std::size_t size) {
  return size ? std::string_view(&required(static_cast<const char*>(bytes), "bytes"), size) : "";
}
inline const Puzzle& puzzle_of(const wordcover_puzzle* handle) { return required(handle, "puzzle").puzzle; }
inline Lexicon lexicon_of(const wordcover_lexicon* handle) { return handle ? handle->lexicon : Lexicon(); }
inline const std::atomic<bool>* flag_of(const wordcover_cancel* cancel) {
  return cancel ? &cancel->raised : nullptr;
}
inline Budget budget_of(std::uint64_t steps, const wordcover_cancel* cancel) {
  return {steps, flag_of(cancel)};
}
WarningSink sink_of(wordcover_warn warn, void* user);
LoadOptions load_options_of(const wordcover_load_options* options);

}  // namespace wordcover::capi
