// `spell`: an option for each word and each multiset of tiles that spells it.
#include <algorithm>
#include <set>

#include "compile/compilation.hpp"

namespace wordcover::compiler {
namespace {

using TileRow = std::vector<std::uint32_t>;

class Speller {
 public:
  explicit Speller(const Compilation& c)
      : c_(c), by_first_letter_(c.vocabulary.empty()), used_(c.bag.kinds()) {
    for (std::uint32_t kind = 0; kind < c.bag.kinds(); ++kind) {
      const Colours& letters = c.bag.letters(kind);
      if (letters.size() != 1) may_branch_ = true;
      if (letters.empty()) {
        blank_ = kind;
      } else if (letters[0] != kNoColour) {
        by_first_letter_[letters[0]].push_back(kind);
      }
    }
  }

  /// One row for each multiset of tiles; blanks come as late as they can. Valid until the next call.
  [[nodiscard]] const std::vector<TileRow>& spellings(const Colours& word) {
    found_.clear();
    seen_.clear();
    spell(word);
    return found_;
  }

 private:
  void spell(std::span<const Colour> rest) {
    if (may_branch_ && !is_new(rest.size())) return;
    if (rest.empty()) {
      found_.push_back(row_);
      return;
    }
    if (row_.size() == c_.bag.most()) return;
    for (const std::uint32_t kind : by_first_letter_[rest[0]]) {
      const Colours& letters = c_.bag.letters(kind);
      if (letters.size() <= rest.size() && std::equal(letters.begin(), letters.end(), rest.begin())) {
        lay(kind, rest.subspan(letters.size()));
      }
    }
    if (blank_) lay(*blank_, rest.subspan(1));
  }

  void lay(std::uint32_t kind, std::span<const Colour> rest) {
    if (used_[kind] == c_.bag.count(kind)) return;
    ++used_[kind];
    row_.push_back(kind);
    spell(rest);
    row_.pop_back();
    --used_[kind];
  }

  /// Two rows with the same tiles and the same letters to go lead to the same multisets.
  bool is_new(std::size_t letters_to_go) {
    c_.builder.poll();
    c_.builder.check_room(product(seen_.size(), option_bytes(row_.size())));
    TileRow key = row_;
    std::sort(key.begin(), key.end());
    key.push_back(static_cast<std::uint32_t>(letters_to_go));
    return seen_.insert(std::move(key)).second;
  }

  const Compilation& c_;
  std::vector<std::vector<std::uint32_t>> by_first_letter_;
  std::optional<std::uint32_t> blank_;
  bool may_branch_ = false;
  std::vector<std::uint32_t> used_;  ///< By kind.
  TileRow row_;
  std::set<TileRow> seen_;
  std::vector<TileRow> found_;
};

}  // namespace

void compile_spell(Compilation& c, std::size_t rule) {
  const Source& source = c.vocabulary.of_rule(rule);
  const std::uint64_t limit = c.placer.use_limit(rule);
  const auto times = static_cast<std::uint32_t>(std::clamp<std::uint64_t>(limit, 1, cover::kUnbounded));
  Supply supply = c.bag.for_spelling();
  Speller speller(c);
  Colours colours;
  std::vector<Entry> entries;
  for (std::uint32_t index = 0, size = source.words.size(); index < size; ++index) {
    c.builder.poll();
    if (!supply.affords(source, source.words.letters(index))) continue;
    const WordId word = source.first + index;
    colours.clear();
    c.vocabulary.append_colours(word, colours);
    const std::vector<TileRow>& rows = speller.spellings(colours);
    for (const TileRow& row : rows) {
      entries.clear();
      for (const std::uint32_t kind : row) c.bag.take(kind, entries);
      c.placer.claim(word, rule, product(rows.size(), times), entries);
      cover::OptionTraits traits = c.placer.traits(word);
      traits.times = times;
      c.builder.option(entries, {Meaning::Kind::spelled, word, row}, traits);
    }
  }
}

}  // namespace wordcover::compiler
