// A spec or a .dlx file as a matrix, with what each item and option stands for.
#pragma once

#include <atomic>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "wordcover/cover.hpp"
#include "wordcover/internal/word_sets.hpp"
#include "wordcover/solution.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {

/// The part of the puzzle behind an item.
struct Origin {
  enum class Kind : std::uint8_t {
    letter,        ///< Secondary: the letter in `cell` (and in the cells that share its label).
    slot,          ///< Slot `index` of slots_of(spec) holds one word.
    word,          ///< How often the word `text` is used.
    word_count,    ///< The COUNT of rule `index`.
    word_cover,    ///< How often words cover `cell`.
    piece_cover,   ///< How often pieces cover `cell`.
    tile,          ///< How many of tile `index` are used.
    piece,         ///< The copies of piece `index`.
    label,         ///< Label `index` stands for one letter.
    label_letter,  ///< The letter `text` belongs to one label at most.
    track,         ///< One word of the `along` rule `index` lies on `cell`.
    turn,          ///< Which word comes `text`-th, from 1, in the `chained` rule `index`.
    contains,      ///< Spec::contains_in[index]: the letter `text`, or all its letters if that is empty.
    other,         ///< Bookkeeping, at `cell` if it has one.
  };
  Kind kind = Kind::other;
  std::optional<Cell> cell;
  std::uint32_t index = 0;
  std::string text;
  Position position;  ///< Of the statement.
};

/// Immutable and safe to share between threads.
class Model {
 public:
  virtual ~Model() = default;

  [[nodiscard]] virtual std::shared_ptr<const cover::Matrix> matrix() const = 0;
  [[nodiscard]] virtual Origin origin(cover::Item item) const = 0;
  /// Readable, different for each item, and without spaces, ':' or '|'.
  [[nodiscard]] virtual std::string item_name(cover::Item item) const = 0;
  [[nodiscard]] virtual std::string colour_name(cover::Item item, cover::Colour colour) const = 0;
  /// The solution that the options make. Of a partial choice, it holds the words and pieces that are whole.
  [[nodiscard]] virtual Solution decode(cover::Choice options) const = 0;
  /// Appends the solution as one compact line, without its end. Built for millions of calls.
  virtual void append_line(cover::Choice options, std::string& out) const = 0;
  /// The objective's value at a total cost of the matrix; none if there is no objective.
  [[nodiscard]] virtual std::optional<std::int64_t> objective(cover::Cost cost) const = 0;
  /// Does now what the first `encode` would otherwise do.
  virtual void prepare_to_encode() const {}
  /// A hash of the rules and the words, the same on every platform and in every release.
  [[nodiscard]] virtual std::uint64_t fingerprint() const { return matrix()->fingerprint(); }
  /// What only a side constraint says, if anything. Other side constraints merely speed up the search.
  [[nodiscard]] virtual std::optional<Stated<std::string>> rule_beyond_items() const { return std::nullopt; }

  /// The item whose colour is the cell's letter; none if the cell is given or can hold no letter.
  [[nodiscard]] virtual std::optional<cover::Item> letter_item(Cell /*cell*/) const { return std::nullopt; }
  /// The letter of each colour of those items. A colour past the end means "empty".
  [[nodiscard]] virtual std::span<const std::string> alphabet() const { return {}; }
  /// The words that the rule may use: those of its set that no other rule owns.
  [[nodiscard]] virtual WordList words_of_rule(std::size_t /*rule*/) const { return {}; }
  /// Whether the option alone is a whole word or piece, which a player could lay.
  [[nodiscard]] virtual bool is_move(cover::Option /*option*/) const { return false; }
  /// The ways to assume that a solution has this word (on its cells, or spelled with its tiles or, if it
  /// names none, with any; by its `rule`, or if that is 0 by any), each a list of options to take. None if no
  /// solution can have it.
  [[nodiscard]] virtual std::vector<std::vector<cover::Option>> encode(const UsedWord& /*word*/) const {
    return {};
  }
  /// Those of the ways in which the word has this place, from 0, in the order of a `chained` rule.
  [[nodiscard]] virtual std::vector<std::vector<cover::Option>> encode_in_turn(const UsedWord& /*word*/,
                                                                               std::uint32_t /*turn*/) const {
    return {};
  }
  [[nodiscard]] virtual std::optional<cover::Option> encode(const UsedPiece& /*piece*/) const {
    return std::nullopt;
  }
  /// Keeps one solution of each class under the board's rotations and reflections that map the puzzle to
  /// itself. Throws Error where there is no board.
  [[nodiscard]] virtual cover::Filter symmetry_filter() const {
    throw Error("symmetry means turning or mirroring the board, and this puzzle has no grid");
  }
};

/// How words on the board become options. The solutions are the same; only tests choose.
enum class RouteEncoding : std::uint8_t { automatic, listed, families, chains };

struct CompileOptions {
  std::uint64_t max_memory = std::uint64_t{4} << 30;  ///< Bytes that the matrix may take.
  const std::atomic<bool>* cancel = nullptr;
  RouteEncoding routes = RouteEncoding::automatic;
};

/// `spec` is valid. Throws Error, at the statement's position, or Cancelled.
[[nodiscard]] std::shared_ptr<const Model> compile(const Spec& spec, const WordSets& sets,
                                                   const CompileOptions& options = {});

/// Throws Error for a file that has nothing to solve, such as an empty one, which would pass as unique.
void check_states_puzzle(const Spec& spec, const std::string& name);

/// Reads decoded .dlx text. Throws Error or Cancelled.
[[nodiscard]] std::shared_ptr<const Model> read_dlx(std::string_view text, std::string_view name,
                                                    const WarningSink& warn = {},
                                                    const std::atomic<bool>* cancel = nullptr);
/// With `knuth`, only what Knuth's programs accept. Throws Error for what the format cannot hold.
[[nodiscard]] std::string write_dlx(const Model& model, bool knuth, const CompileOptions& options = {});
/// A sentence for each fixed size of Knuth's programs that the text of write_dlx passes.
[[nodiscard]] std::vector<std::string> knuth_limits_passed(std::string_view text);

}  // namespace wordcover
