// Turns a word and a route into an option, and many words on one route into a family.
#pragma once

#include <map>
#include <tuple>
#include <unordered_map>

#include "compile/tiles.hpp"

namespace wordcover::compiler {

inline constexpr std::uint64_t kOften = UINT64_MAX;
inline constexpr std::size_t kLongestWord = 1024;

/// Words of one length and one source that are offered the same routes, and so share a table.
struct Batch {
  const Source* source = nullptr;   ///< Null for a word that only the grid gives.
  std::optional<std::size_t> rule;  ///< Whose COUNT they count towards.
  std::uint32_t length = 0;
  std::vector<WordId> words;         ///< Ascending.
  std::uint64_t most_uses = kOften;  ///< How often the routes could hold one of them.

  std::shared_ptr<const cover::Table> table;  ///< Made on first use, with the two below.
  std::shared_ptr<const std::vector<WordId>> rows;
  cover::OptionTraits common;  ///< What all rows share, and the table leaves out.

  /// The same with other words.
  [[nodiscard]] Batch with(std::vector<WordId> others) const {
    return {source, rule, length, std::move(others), most_uses};
  }
  /// A palindrome's route and its reverse are one placement, so some routes are offered only one of these.
  [[nodiscard]] Batch& palindromes();
  [[nodiscard]] Batch& without_palindromes();
  std::vector<Batch> halves;  ///< Those two, made on first use.
};

struct Route {
  Meaning::Kind kind = Meaning::Kind::routed_word;
  Cells cells;
  std::vector<Entry> entries;  ///< What a word here claims beyond its cells.
  std::int32_t priority = 0;
  std::uint32_t seat = kNoSeat;
};

/// Its track is a slot in all but name: the one item of its one leg says the COUNT too.
[[nodiscard]] bool is_one_word_along(const WordRule& rule);

class Placer {
 public:
  Placer(const Spec& spec, const Board& board, const Vocabulary& vocabulary, Builder& builder, Spots& spots,
         const Bag& bag, RouteEncoding encoding);

  /// By length, the words of a rule that the tiles allow. Only the lengths marked in `wanted` get any.
  [[nodiscard]] std::vector<Batch> batches(std::size_t rule, const std::vector<bool>& wanted) const;
  /// The words that get an option each on the route; none if the batch is placed there as a family.
  [[nodiscard]] std::optional<std::span<const WordId>> singles(const Batch& batch, const Route& route) const;

  void place(Batch& batch, const Route& route);
  void place(WordId word, std::optional<std::size_t> rule, std::uint64_t most_uses, const Route& route);
  /// What the batch adds to the matrix on one route of open cells.
  [[nodiscard]] std::uint64_t bytes_a_route(const Batch& batch) const;

  /// Appends what any use of the word claims: its rule's COUNT, its own item, its runs of letters.
  void claim(WordId word, std::optional<std::size_t> rule, std::uint64_t most_uses,
             std::vector<Entry>& entries);
  [[nodiscard]] cover::OptionTraits traits(WordId word) const;
  /// How often one word of the rule may be used, by `repeat` and COUNT; kOften if they set no limit.
  [[nodiscard]] std::uint64_t use_limit(std::size_t rule) const;
  /// Whether two options could be one placement, as with two rules that may both use a word again.
  [[nodiscard]] bool guards_routes() const { return guards_routes_; }

 private:
  [[nodiscard]] bool is_factored(const Batch& batch) const;
  [[nodiscard]] bool needs_word_items(std::optional<std::size_t> rule, std::uint64_t most_uses) const;
  void add_wanted_words(std::size_t rule);
  void claim_word(WordId word, bool needs_item, std::vector<Entry>& entries);
  [[nodiscard]] Item route_guard(Cells cells, bool palindrome);
  void place_family(Batch& batch, const Route& route, Item guard);
  [[nodiscard]] bool share_table(Batch& batch, bool needs_items) const;
  [[nodiscard]] bool claim_runs(WordId word, std::vector<Entry>& entries);
  [[nodiscard]] Item& item_of(WordId word);
  void make_table(Batch& batch);

  const Spec& spec_;
  const Board& board_;
  const Vocabulary& vocabulary_;
  Builder& builder_;
  Spots& spots_;
  const Bag& bag_;
  RouteEncoding encoding_;
  std::uint32_t repeat_;
  bool has_sharing_;
  bool words_recur_;  ///< A word may have several ids.
  bool guards_routes_;
  std::vector<Item> count_items_;  ///< By rule.
  std::vector<Item> word_items_;   ///< By word, as far as needed.
  /// With sharing rules, `all` has items of its own, by the word's identity and the rule.
  std::map<std::pair<WordId, std::size_t>, Item> wanted_items_;
  std::map<Cells, Item> route_guards_;
  /// The tables made so far, by source, length and whether rows claim their words.
  std::multimap<std::tuple<const Source*, std::uint32_t, bool>, Batch> tables_;
  std::unordered_map<std::u16string, Item> run_items_;
  std::vector<Entry> entries_;
  Colours colours_;
};

}  // namespace wordcover::compiler
