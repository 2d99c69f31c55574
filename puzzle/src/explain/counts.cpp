#include "explain/counts.hpp"

#include <algorithm>
#include <map>

#include "explain/slot_options.hpp"
#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::explaining {
namespace {

/// The least and the most that some things add up to.
struct Total {
  static constexpr std::uint64_t kEndless = std::uint64_t{1} << 62;
  std::uint64_t least = 0;
  std::uint64_t most = 0;

  void add(Range count, Range size = {1, 1}) {
    const bool endless = count.hi == Range::kAny && size.hi > 0;
    least = std::min(kEndless, least + std::min(kEndless, std::uint64_t{count.lo} * size.lo));
    most =
        endless ? kEndless : std::min(kEndless, most + std::min(kEndless, std::uint64_t{count.hi} * size.hi));
  }
  [[nodiscard]] bool misses(std::uint64_t number) const { return number < least || most < number; }
  /// The end that misses the number.
  [[nodiscard]] std::string against(std::uint64_t number, std::string_view noun) const {
    if (least == most) return counted(least, noun);
    return number < least ? "at least " + counted(least, noun) : "at most " + counted(most, noun);
  }
};

class CountCheck {
 public:
  explicit CountCheck(const Puzzle& puzzle)
      : spec_(puzzle.spec()), board_(spec_), words_(words_of_rules(spec_, puzzle.word_sets())) {}

  std::vector<Reason> run() && {
    if (fills_slots(spec_)) check_slots();
    check_word_cover();
    check_piece_cover();
    check_tiles();
    check_tracks();
    return std::move(reasons_);
  }

 private:
  [[nodiscard]] std::size_t width(Cell cell) const {
    return std::max<std::size_t>(spec_.grid->at(cell).given.size(), 1);
  }

  template <class Test>
  [[nodiscard]] Total letters_of_rules(Test counts) const {
    Total total;
    for (std::size_t index = 0; index < words_.size(); ++index) {
      const WordRule& rule = spec_.rules[index];
      if (!counts(rule)) continue;
      Range lengths{Range::kAny, 0};
      for (std::uint32_t word = 0; word < words_[index].size(); ++word) {
        const auto length = static_cast<std::uint32_t>(words_[index].letters(word).size());
        lengths = {std::min(lengths.lo, length), std::max(lengths.hi, length)};
        if (rule.all) total.add({length, length});
      }
      // A slot may take words that are in no rule's set.
      if (fills_slots(rule) && (!rule.all || !spec_.slot_rules.empty()))
        total.add({});
      else if (!rule.all && !words_[index].empty())
        total.add(rule.count, lengths);
    }
    return total;
  }

  void check_slots() {
    struct OfLength {
      std::uint64_t words = 0;
      Position position;
      std::uint64_t slots = 0;
      std::uint64_t own_sets = 0;  ///< The slots that have a set of their own.
      std::vector<Cell> cells;
    };
    std::map<std::size_t, OfLength> by_length;
    for (const Slot& slot : board_.slots()) {
      const SlotRule* rule = rule_for(spec_, slot.name);
      if (rule && rule->empty) continue;
      std::size_t length = 0;
      for (const Cell cell : slot.cells) length += width(cell);
      OfLength& each = by_length[length];
      ++each.slots;
      if (rule && rule->set) ++each.own_sets;
      each.cells.insert(each.cells.end(), slot.cells.begin(), slot.cells.end());
    }
    bool only_listed = true;
    for (std::size_t index = 0; index < words_.size(); ++index) {
      const WordRule& rule = spec_.rules[index];
      if (!fills_slots(rule)) continue;
      only_listed &= rule.all;
      for (std::uint32_t word = 0; rule.all && word < words_[index].size(); ++word) {
        OfLength& each = by_length[words_[index].letters(word).size()];
        ++each.words;
        each.position = rule.position;
      }
    }
    for (const auto& [length, each] : by_length) {
      // With none of either, the word or the slot that is left over is a reason by itself.
      if (each.words == 0 || each.slots == 0) continue;
      const bool too_few = only_listed && each.words + each.own_sets < each.slots;
      if (!too_few && each.words <= each.slots) continue;
      reasons_.push_back({"the list has " + counted(each.words, "word") + " of " + counted(length, "letter") +
                              ", but the grid has " + counted(each.slots, "slot") + " of that length",
                          each.cells, each.position});
    }
  }

  /// None unless every cell's count is one number.
  [[nodiscard]] std::optional<std::uint64_t> exact_cover(Range (*cover_at)(const Spec&, int)) const {
    Total total;
    for (const Cell cell : board_.cells()) total.add(cover_at(spec_, board_.index(cell)));
    return spec_.grid && total.least == total.most ? std::optional(total.least) : std::nullopt;
  }

  void check_word_cover() {
    const auto cover = exact_cover(word_cover_at);
    const std::vector<Cell> cells = board_.cells();
    if (!cover || !spec_.cover_by_words ||
        std::any_of(cells.begin(), cells.end(), [&](Cell cell) { return width(cell) > 1; }))
      return;
    const Total letters =
        letters_of_rules([](const WordRule& rule) { return rule.kind != WordRule::Kind::spell; });
    if (letters.misses(*cover))
      reasons_.push_back({"the words have " + letters.against(*cover, "letter") +
                              " in all, but the cells' counts add up to " + with_commas(*cover),
                          {},
                          spec_.cover_by_words->position});
  }

  void check_piece_cover() {
    const auto cover = exact_cover(piece_cover_at);
    if (!cover || spec_.pieces.empty()) return;
    Total squares;
    for (const Piece& piece : spec_.pieces) {
      const auto size = static_cast<std::uint32_t>(board_.board_of(piece).cells().size());
      squares.add(piece.copies, {size, size});
    }
    if (squares.misses(*cover))
      reasons_.push_back({"the pieces have " + squares.against(*cover, "square") +
                              " in all, but must cover " + with_commas(*cover),
                          {},
                          spec_.pieces.front().position});
  }

  void check_tiles() {
    if (!spec_.tiles || spec_.tiles->use || spec_.grid) return;
    std::uint64_t held = 0;
    for (const Tile& tile : spec_.tiles->tiles)
      held += std::max<std::uint64_t>(tile.letters.size(), 1) * tile.count;
    if (const Total letters = letters_of_rules([](const WordRule&) { return true; }); letters.misses(held))
      reasons_.push_back({"the words have " + letters.against(held, "letter") +
                              " in all, but the tiles have " + with_commas(held),
                          {},
                          spec_.tiles->position});
  }

  void check_tracks() {
    for (const WordRule& rule : spec_.rules) {
      if (rule.kind != WordRule::Kind::along) continue;
      std::uint64_t room = 0;
      for (const Cell cell : rule.track) room += width(cell);
      const Total letters = letters_of_rules([&](const WordRule& other) { return &other == &rule; });
      if (letters.misses(room))
        reasons_.push_back({"the words have " + letters.against(room, "letter") +
                                " in all, but their track holds " + with_commas(room),
                            rule.track, rule.position});
    }
  }

  const Spec& spec_;
  Board board_;
  std::vector<WordList> words_;
  std::vector<Reason> reasons_;
};

}  // namespace

std::vector<Reason> miscounts(const Puzzle& puzzle) {
  return puzzle.is_matrix() ? std::vector<Reason>() : CountCheck(puzzle).run();
}

}  // namespace wordcover::explaining
