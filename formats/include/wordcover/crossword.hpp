// A crossword setter's files: ipuz, Across Lite's puz, and plain text grids.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "wordcover/error.hpp"
#include "wordcover/solution.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {

enum class CrosswordFormat : std::uint8_t { ipuz, puz, text };

/// By the extension, ignoring case: .ipuz, .puz, and .txt or .grid for a text grid.
[[nodiscard]] std::optional<CrosswordFormat> crossword_format(const std::filesystem::path& path);
/// By the content, for a file without a telling name. None for a spec or a matrix.
[[nodiscard]] std::optional<CrosswordFormat> guess_crossword_format(std::string_view bytes);

struct CrosswordOptions {
  std::string name;      ///< For messages.
  std::string encoding;  ///< See decode_text. If empty, a puz file has the one of its version.
  std::string language;  ///< BCP 47. If empty, the one that the file names, or else English.
  WarningSink warn;
};

/// A valid spec with the rule `fill dictionary`, in which the letters of the file's solution are given.
/// docs/setting.md lists the notes and marks that hold the rest. Throws Error.
[[nodiscard]] Spec read_crossword(std::string_view bytes, CrosswordFormat format,
                                  const CrosswordOptions& options = {});

/// The file's bytes. Its solution is `fill` or, without one, the given letters. Warns of each thing that the
/// format cannot hold, and throws Error if that is the puzzle itself.
[[nodiscard]] std::string write_crossword(const Spec& spec, CrosswordFormat format,
                                          const Solution* fill = nullptr, const WarningSink& warn = {});

/// The words to fill from, which these files do not say.
struct FillWords {
  std::vector<std::string> files;     ///< If none, the dictionary. A word has the score of its first file.
  std::vector<std::string> excluded;  ///< Files of words to leave out.
  std::optional<std::uint32_t> min_score;
};
/// Gives the spec's `fill` rule these words; without `files`, it narrows the words that the rule has.
/// Throws Error if there is no such rule.
void choose_words(Spec& spec, const FillWords& words);

}  // namespace wordcover
