// A compiled spec. Its methods live in names.cpp, decode.cpp, encode.cpp and symmetry.cpp.
#pragma once

#include <mutex>

#include "compile/spots.hpp"
#include "wordcover/internal/model.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::compiler {

/// A word, piece or blank of a solution, whichever options made it.
struct Part {
  Meaning::Kind kind;  ///< Never bookkeeping or a chain's step.
  std::uint32_t subject;
  std::vector<std::uint32_t> details;
  std::uint32_t seat = kNoSeat;
};

class SpecModel final : public Model, public std::enable_shared_from_this<SpecModel> {
 public:
  SpecModel(Spec spec, Board board, Vocabulary vocabulary, cover::Matrix matrix, Legend legend);

  [[nodiscard]] std::shared_ptr<const cover::Matrix> matrix() const override { return matrix_; }
  [[nodiscard]] Origin origin(Item item) const override;
  [[nodiscard]] std::string item_name(Item item) const override;
  [[nodiscard]] std::string colour_name(Item item, Colour colour) const override;
  [[nodiscard]] Solution decode(cover::Choice options) const override;
  void append_line(cover::Choice options, std::string& out) const override;
  [[nodiscard]] std::optional<std::int64_t> objective(Cost cost) const override;
  void prepare_to_encode() const override { static_cast<void>(index()); }
  [[nodiscard]] std::uint64_t fingerprint() const override;
  [[nodiscard]] std::optional<Stated<std::string>> rule_beyond_items() const override {
    return legend_.rule_beyond_items;
  }
  [[nodiscard]] std::optional<Item> letter_item(Cell cell) const override;
  [[nodiscard]] std::span<const std::string> alphabet() const override { return vocabulary_.alphabet(); }
  [[nodiscard]] WordList words_of_rule(std::size_t rule) const override {
    return vocabulary_.of_rule(rule).words;
  }
  [[nodiscard]] bool is_move(Option option) const override;
  [[nodiscard]] std::vector<std::vector<Option>> encode(const UsedWord& word) const override;
  [[nodiscard]] std::vector<std::vector<Option>> encode_in_turn(const UsedWord& word,
                                                                std::uint32_t turn) const override;
  [[nodiscard]] std::optional<Option> encode(const UsedPiece& piece) const override;
  [[nodiscard]] cover::Filter symmetry_filter() const override;

  [[nodiscard]] const Spec& spec() const { return spec_; }
  [[nodiscard]] const Board& board() const { return board_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return vocabulary_; }
  [[nodiscard]] const Legend& legend() const { return legend_; }
  /// What the options make, in the order of a Solution. A chain that is not whole is left out.
  [[nodiscard]] std::vector<Part> parts(cover::Choice options) const;
  /// The options that put the word on the cells or, if it is a palindrome, on their reverse. Chains aside.
  [[nodiscard]] std::vector<Option> placements(const Colours& word, std::vector<CellId> cells) const;
  /// The option of that piece whose cells, ascending, get those letters.
  [[nodiscard]] std::optional<Option> placement(const Pose& pose, std::span<const CellId> cells) const;
  /// As UsedWord::rule, for a word in this seat.
  [[nodiscard]] std::uint32_t sharing_rule(std::uint32_t seat) const;
  /// The families of words on these cells.
  [[nodiscard]] std::vector<std::uint32_t> families_on(std::span<const CellId> cells) const;

 private:
  /// Made on first use: most puzzles are only solved.
  struct Index {
    std::vector<std::uint32_t> placed;    ///< Plain words and pieces on the board, by their cells.
    std::vector<std::uint32_t> spelled;   ///< By word.
    std::vector<std::uint32_t> families;  ///< Of words, by their cells.
  };
  /// Likewise, what append_line needs at hand.
  struct Texts {
    std::string spelled;              ///< The text of every spelled option, each after a space.
    std::vector<std::size_t> starts;  ///< By plain option, and one more.
    std::vector<std::string> cells;   ///< The text of each cell that has no letter item.
    bool shows_grid = false;
  };

  [[nodiscard]] const Index& index() const;
  [[nodiscard]] const Texts& texts() const;
  [[nodiscard]] std::string cell_name(CellId cell) const;
  [[nodiscard]] std::string tile_name(std::uint32_t kind) const;
  [[nodiscard]] std::string slot_name(std::uint32_t slot) const;
  /// By cell, the letters that the options' words and pieces write in open cells; kNoColour elsewhere.
  [[nodiscard]] Colours written_letters(cover::Choice options) const;
  void append_grid(cover::Choice options, std::string& out) const;
  void append_part(const Part& part, std::string& out) const;
  [[nodiscard]] std::uint32_t seat_of(const std::vector<Option>& way) const;
  void encode_chains(WordId word, const Cells& cells, std::vector<std::vector<Option>>& ways) const;
  void encode_spelled(WordId word, const UsedWord& used, std::vector<std::vector<Option>>& ways) const;

  Spec spec_;
  Board board_;
  Vocabulary vocabulary_;
  std::shared_ptr<const cover::Matrix> matrix_;
  Legend legend_;

  mutable std::once_flag index_made_, texts_made_;
  mutable Index index_;
  mutable Texts texts_;
};

[[nodiscard]] inline bool is_placed_word(Meaning::Kind kind) {
  return kind == Meaning::Kind::slot_word || kind == Meaning::Kind::routed_word;
}

}  // namespace wordcover::compiler
