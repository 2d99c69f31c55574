// Filling a region only. A slot that stays empty takes one row of a table that lists what its words look
// like on the cells that get letters. No row comes twice, so the witness adds no solutions.
#include <algorithm>
#include <numeric>

#include "compile/compilation.hpp"

namespace wordcover::compiler {
namespace {

class Projection {
 public:
  Projection(Compilation& c, const SlotPlan& slot) : c_(c) {
    for (const CellId cell : slot.cells) {
      const Spot& spot = c.spots[cell];
      for (const Colour letter : spot.given) allowed_.push_back({letter});
      if (spot.fate == Fate::given) continue;
      if (spot.written != kNoItem) optional_columns_.push_back(columns_.size());
      if (spot.letter != kNoItem) {
        positions_.push_back(allowed_.size());
        columns_.push_back(spot.letter);
      }
      allowed_.push_back(c.vocabulary.colours(c.spec.grid->squares[cell].choices));
    }
  }

  void add_words(const Source& source) {
    const auto length = static_cast<std::uint32_t>(allowed_.size());
    const WordList words = source.words.with_length({length, length});
    const Colours colour_of = c_.vocabulary.colours(words.alphabet());
    for (std::uint32_t index = 0; index < words.size(); ++index) {
      c_.builder.poll();
      const auto letters = words.letters(index);
      const bool fits = std::equal(
          allowed_.begin(), allowed_.end(), letters.begin(), [&](const Colours& allowed, Letter letter) {
            return allowed.empty() ||
                   std::find(allowed.begin(), allowed.end(), colour_of[letter]) != allowed.end();
          });
      if (!fits) continue;
      has_word_ = true;
      for (const std::size_t position : positions_) rows_.push_back(colour_of[letters[position]]);
    }
  }

  void add_given_word() { has_word_ = true; }

  void emit(Item slot) {
    if (!has_word_) return;
    std::vector<Entry> entries{slot};
    if (columns_.empty()) {
      c_.builder.option(entries);
      return;
    }
    remove_duplicates();
    for (const std::size_t column : optional_columns_) allow_empty(column);
    cover::Rows rows;
    rows.width = static_cast<std::uint32_t>(columns_.size());
    rows.colours = std::move(rows_);
    c_.builder.family({c_.builder.table(std::move(rows)), columns_, entries});
  }

 private:
  void allow_empty(std::size_t column) {
    c_.builder.check_room(product(rows_.size(), 32));
    const std::size_t size = rows_.size();
    rows_.resize(2 * size);
    std::copy_n(rows_.begin(), size, rows_.data() + size);
    for (std::size_t at = size + column; at < 2 * size; at += columns_.size())
      rows_[at] = c_.vocabulary.empty();
    remove_duplicates();
  }

  void remove_duplicates() {
    const std::size_t width = columns_.size();
    std::vector<const Colour*> order;
    for (std::size_t at = 0; at < rows_.size(); at += width) order.push_back(&rows_[at]);
    std::sort(order.begin(), order.end(), [&](const Colour* a, const Colour* b) {
      c_.builder.poll();
      return std::lexicographical_compare(a, a + width, b, b + width);
    });
    Colours kept;
    for (const Colour* row : order) {
      if (kept.empty() || !std::equal(row, row + width, &kept[kept.size() - width]))
        kept.insert(kept.end(), row, row + width);
    }
    rows_ = std::move(kept);
  }

  Compilation& c_;
  std::vector<Colours> allowed_;        ///< By position in the word; empty for any letter.
  std::vector<std::size_t> positions_;  ///< By column.
  std::vector<Item> columns_;
  std::vector<std::size_t> optional_columns_;  ///< Those of cells that may stay empty.
  Colours rows_;
  bool has_word_ = false;
};

}  // namespace

void compile_open_slots(Compilation& c) {
  const std::vector<SlotPlan>& slots = c.spots.slots();
  std::vector<bool> in_region(c.spots.size());
  for (const SlotPlan& slot : slots) {
    for (const CellId cell : slot.cells) in_region[cell] = in_region[cell] || slot.filled;
  }
  for (std::uint32_t index = 0; index < slots.size(); ++index) {
    const SlotPlan& slot = slots[index];
    if (slot.filled ||
        std::none_of(slot.cells.begin(), slot.cells.end(), [&](CellId cell) { return in_region[cell]; })) {
      continue;
    }
    c.builder.begin("slot", c.spec.slot_rules[*slot.rule].position);
    Projection projection(c, slot);
    const std::optional<Colours> given = c.spots.given_word(slot.cells);
    const std::vector<WordId> known = given ? c.vocabulary.find(*given) : std::vector<WordId>();
    const bool unlisted = given && (known.empty() || !c.vocabulary.rule_of(known.front()));
    for (std::size_t rule = 0; rule < c.spec.rules.size(); ++rule) {
      if (fills_slots(c.spec.rules[rule])) projection.add_words(c.vocabulary.of_rule(rule));
      if (unlisted && c.spec.rules[rule].kind == WordRule::Kind::fill) projection.add_given_word();
    }
    projection.emit(c.builder.primary({Role::open_slot, index}));
  }
}

}  // namespace wordcover::compiler
