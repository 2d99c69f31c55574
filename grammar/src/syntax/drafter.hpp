// The grammar's actions: each takes one token and adds it to the draft.
#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "syntax/draft.hpp"

namespace wordcover::syntax {

/// The grammar never backtracks over a token, so an action may rely on those before it in its statement.
/// Actions throw Error.
class Drafter {
 public:
  using Action = void (Drafter::*)(const Token&);

  /// Comes first in each statement, with its keyword.
  void statement(const Token& keyword);
  [[nodiscard]] Spec finish() && { return syntax::finish(std::move(draft_)); }

  void version(const Token& number);
  void title(const Token&);
  void author(const Token&);
  void note(const Token& key);
  void clue(const Token&);
  void mark(const Token& key);
  void mark_row(const Token& number);
  void mark_column(const Token& number);
  void showing(const Token& show_or_hide);
  void showing_subject(const Token& keyword);
  void showing_set(const Token& name);
  void text_line(const Token& quoted);
  void language(const Token& tag);
  void added_letter(const Token& word);

  void define_set(const Token& name);
  void open_set(const Token&);
  void close_set(const Token&);
  void sign(const Token& plus_or_minus);
  void named_term(const Token& name);
  void file_term(const Token& quoted);
  void list_term(const Token&);
  void listed_word(const Token& word);
  void listed_score(const Token& number);
  void negate(const Token&);
  void test_kind(const Token& keyword);
  void test_range(const Token& range);
  void test_text(const Token& quoted);

  void grid_rows(const Token& number);
  void grid_columns(const Token& number);
  void draw_grid(const Token&);
  void draw_bars(const Token&);
  void cell(const Token& cell);
  void end_row(const Token&);

  /// Notes that one of kMarkers is stated.
  template <std::optional<Position> Spec::*field>
  void marker(const Token&) {
    set_marker(field);
  }
  void link_from(const Token&);
  void link_to(const Token&);
  void region(const Token& name);
  void draw_regions(const Token&);
  template <CellTerm::Kind kind>
  void cell_term(const Token& token) {
    draft_.cell_lists.back().terms.push_back({kind, token});
  }

  void rule(const Token& keyword);
  void rule_count(const Token& all_or_range);
  void on_lines(const Token&);
  void direction(const Token& keyword);
  void all_directions(const Token&);
  void on_paths(const Token& step);
  void on_shapes(const Token&);
  void along(const Token&);
  void route_flag(const Token& keyword);
  void alternative(const Token&);
  void route_test(const Token& keyword);
  void repeat(const Token& any_or_number);
  void distinct(const Token& number);
  void crisscross(const Token&);
  void goal(const Token& keyword);
  void measure(const Token& keyword);

  void shortest_slot(const Token& range);
  void slot_number(const Token& number);
  void slot_way(const Token& keyword);
  void slot_rule(const Token&);
  void slot_set(const Token&);
  void slot_empty(const Token&);

  void cover(const Token&);
  void cover_everywhere(const Token& range);
  void cover_by(const Token& keyword);
  void contains(const Token& text);
  void open_contains(const Token&);
  void contains_in(const Token&);
  void open_tiles(const Token&);
  void tile_text(const Token& quoted);
  void tile(const Token& letters);
  void tile_value(const Token& number);
  void tile_count(const Token& number);
  void tile_use(const Token& range);
  void piece(const Token& name);
  void piece_copies(const Token& range);
  void piece_freedom(const Token& keyword);
  void piece_count(const Token& range);

 private:
  struct OpenSet {
    WordSet group;
    bool minus_next = false;
    bool has_parentheses = false;
  };
  void claim_once(const std::string& what);
  void set_marker(std::optional<Position> Spec::*field);
  void list_cells_to(std::function<std::vector<Cell>&(Spec&)> place);
  void write_text_to(std::string& text);
  void draw_to(Drawing& drawing);
  void add_term(WordSet term);
  std::vector<WordTest>& tests();

  Draft draft_;
  Spec& spec_ = draft_.spec;
  Position statement_;
  std::map<std::string, int> first_lines_;  ///< Of the statements that come once.
  std::set<std::string> set_names_{"dictionary"};

  // Where the rest of the current statement goes.
  std::string* text_ = nullptr;
  bool text_begun_ = false;
  WordSet* set_ = nullptr;
  std::string defining_ = "dictionary";  ///< Becomes known when the set ends.
  std::vector<OpenSet> open_sets_;
  bool negate_next_ = false;
  Drawing* drawing_ = nullptr;
  bool row_begun_ = false;
  SlotName slot_;
};

}  // namespace wordcover::syntax
