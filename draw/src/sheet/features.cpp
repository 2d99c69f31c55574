#include "sheet/features.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "wordcover/internal/meaning.hpp"
#include "wordcover/internal/phrases.hpp"

namespace wordcover::draw {
namespace {

constexpr std::size_t kLabelLettersPerCell = 6;
constexpr std::size_t kFewestBoxes = 3;
constexpr std::size_t kFewestGroupedLinks = 9;
constexpr std::size_t kMostMarginLetters = 16;

std::vector<Cell> ascending(std::vector<Cell> cells) {
  std::sort(cells.begin(), cells.end());
  return cells;
}

/// A to Z, then AA.
std::string letter_name(std::size_t n, char first) {
  return (n < 26 ? "" : letter_name(n / 26 - 1, first)) + static_cast<char>(first + n % 26);
}

/// Hands out the lowest depth at which a group of cells overlaps no earlier one.
class Depths {
 public:
  int take(const std::vector<Cell>& cells) {
    std::size_t depth = 0;
    const auto is_taken = [&](Cell cell) { return taken_[depth].contains(cell); };
    while (depth < taken_.size() && std::any_of(cells.begin(), cells.end(), is_taken)) ++depth;
    if (depth == taken_.size()) taken_.emplace_back();
    taken_[depth].insert(cells.begin(), cells.end());
    return static_cast<int>(depth);
  }

 private:
  std::vector<std::set<Cell>> taken_;
};

class FeatureFinder {
 public:
  FeatureFinder(const Puzzle& puzzle, const Board& board)
      : puzzle_(puzzle),
        spec_(puzzle.spec()),
        board_(board),
        catalogue_(puzzle.catalogue()),
        language_(language_of(spec_)) {}

  Features find() && {
    add_letter_sets();
    add_tracks();
    add_links();
    add_regions();
    return std::move(features_);
  }

 private:
  /// The row or column that the cells, in ascending order, are the whole of.
  [[nodiscard]] std::optional<LineLetters> line_of(const std::vector<Cell>& cells) const {
    if (cells.empty()) return std::nullopt;
    const Cell first = cells.front();
    if (cells == board_.rectangle({0, first.column}, {board_.rows() - 1, first.column}))
      return LineLetters{true, first.column};
    if (cells == board_.rectangle({first.row, 0}, {first.row, board_.columns() - 1}))
      return LineLetters{false, first.row};
    return std::nullopt;
  }

  void add_zone(Zone::Kind kind, const std::vector<Cell>& cells, std::string label) {
    features_.zones.push_back({kind, cells, std::move(label), zone_depths_.take(cells)});
  }

  /// The order in which a setter wrote them may be the answer.
  [[nodiscard]] Letters shown_letters(const ContainsRule& rule) const {
    Letters letters = alphabetical(rule.letters, language_);
    if (!is_cage(rule)) letters.emplace_back("…");
    return letters;
  }

  void add_cage(const std::vector<Cell>& cells, const Letters& letters) {
    std::size_t top_cells = 1;
    while (top_cells < cells.size() &&
           cells[top_cells] == Cell{cells[0].row, cells[top_cells - 1].column + 1})
      ++top_cells;
    add_zone(Zone::Kind::cage, cells, joined(letters));
    Zone& zone = features_.zones.back();
    if (letters.size() <= top_cells * kLabelLettersPerCell && board_.is_connected(cells)) return;
    zone.label = letter_name(tagged_cages_++, 'a');
    features_.legend.push_back(
        catalogue_.say("print.cage", {{"name", zone.label}, {"letters", joined(letters, " ")}}));
  }

  void add_letter_sets() {
    const std::vector<ContainsRule>& rules = spec_.contains_in;
    std::map<Cell, int> uses;
    bool only_lines = true;
    bool all_alike = rules.size() >= kFewestBoxes;
    for (const ContainsRule& rule : rules) {
      for (const Cell cell : rule.cells) ++uses[cell];
      only_lines &= line_of(ascending(rule.cells)).has_value();
      all_alike &= shown_letters(rule) == shown_letters(rules.front());
    }
    for (const ContainsRule& rule : rules) {
      const std::vector<Cell> cells = ascending(rule.cells);
      if (cells.empty()) continue;
      shown_.insert(cells);
      const bool overlaps =
          std::all_of(cells.begin(), cells.end(), [&](Cell cell) { return uses[cell] > 1; });
      std::optional<LineLetters> line = line_of(cells);
      if (line && (only_lines || overlaps) && (all_alike || rule.letters.size() <= kMostMarginLetters) &&
          !has_line(*line)) {
        line->letters = shown_letters(rule);
        features_.lines.push_back(*line);
      } else if (all_alike && board_.is_connected(cells)) {
        add_zone(Zone::Kind::box, cells, "");
      } else {
        add_cage(cells, shown_letters(rule));
      }
    }
    if (all_alike) say_letters_once(joined(shown_letters(rules.front()), " "));
  }

  [[nodiscard]] bool has_line(const LineLetters& line) const {
    return std::any_of(features_.lines.begin(), features_.lines.end(), [&](const LineLetters& other) {
      return other.is_column == line.is_column && other.index == line.index;
    });
  }

  void say_letters_once(const std::string& letters) {
    const auto say = [&](const char* unit) {
      features_.legend.push_back(
          catalogue_.say("print.same-letters", {{"unit", unit}, {"letters", letters}}));
    };
    for (const bool columns : {false, true}) {
      const auto is_such = [&](const LineLetters& line) { return line.is_column == columns; };
      if (std::count_if(features_.lines.begin(), features_.lines.end(), is_such) <
          (columns ? board_.columns() : board_.rows()))
        continue;
      std::erase_if(features_.lines, is_such);
      say(columns ? "column" : "row");
    }
    const auto is_box = [](const Zone& zone) { return zone.kind == Zone::Kind::box; };
    if (std::any_of(features_.zones.begin(), features_.zones.end(), is_box)) say("box");
  }

  [[nodiscard]] Track::Kind kind_of(const WordRule& rule) const {
    const std::vector<Cell>& cells = rule.track;
    const std::vector<Cell> in_order = ascending(cells);
    const bool backwards = std::equal(cells.rbegin(), cells.rend(), in_order.begin());
    if (rule.round || (cells != in_order && !backwards)) return Track::Kind::winding;
    const int first = board_.index(cells.front());
    const int last = board_.index(cells.back());
    const auto is_gap = [&](int index) {
      return index < 0 || index >= board_.size() || !board_.has(board_.cell(index));
    };
    const auto shares_cells = [&](const WordRule& other) {
      return &other != &rule && std::find_first_of(cells.begin(), cells.end(), other.track.begin(),
                                                   other.track.end()) != cells.end();
    };
    const bool one_word = !rule.all && rule.count.hi == 1 && !rule.reversible;
    if (one_word && last - first + 1 == std::ssize(cells) && is_gap(first - 1) && is_gap(last + 1) &&
        std::none_of(spec_.rules.begin(), spec_.rules.end(), shares_cells))
      return Track::Kind::prose;
    return line_of(in_order) && cells.size() > 1 ? Track::Kind::straight : Track::Kind::winding;
  }

  /// Such a track only says which letters its cells may hold, as in a sudoku.
  [[nodiscard]] bool takes_single_letters(const WordRule& rule) const {
    const WordList words = puzzle_.words(rule.set);
    for (std::uint32_t word = 0; word < words.size(); ++word)
      if (words.letters(word).size() > 1) return false;
    return !rule.all;
  }

  void add_tracks() {
    std::vector<Track>& tracks = features_.tracks;
    std::map<Track::Kind, std::size_t> counts;
    Depths depths;
    for (const WordRule& rule : spec_.rules) {
      const std::vector<Cell>& cells = rule.track;
      const auto is_same = [&](const Track& other) { return other.cells == cells; };
      if (rule.kind != WordRule::Kind::along || cells.empty() ||
          std::any_of(tracks.begin(), tracks.end(), is_same))
        continue;
      shown_.insert(ascending(cells));
      if (takes_single_letters(rule)) continue;
      Track track{kind_of(rule), cells, rule.round, rule.reversible};
      const std::size_t n = counts[track.kind]++;
      if (track.kind == Track::Kind::straight) track.name = std::to_string(n + 1);
      if (track.kind == Track::Kind::winding) {
        const auto twin = std::find_if(tracks.begin(), tracks.end(), [&](const Track& other) {
          return other.round == rule.round &&
                 std::equal(cells.rbegin(), cells.rend(), other.cells.begin(), other.cells.end());
        });
        track.name = letter_name(n, 'A');
        track.retraces = twin != tracks.end();
        track.depth = track.retraces ? twin->depth : depths.take(cells);
      }
      tracks.push_back(std::move(track));
    }
  }

  void add_links() {
    std::map<Cell, std::set<Cell>> partners;
    for (const Link& link : spec_.links) {
      shown_.insert({ascending(link.from), ascending(link.to)});
      for (const Cell from : link.from) {
        for (const Cell to : link.to) {
          if (from == to || !partners[from].insert(to).second) continue;
          partners[to].insert(from);
          features_.links.emplace_back(from, to);
        }
      }
    }
    // As on the sides of a box of letters, where all the lines would say less than a sentence.
    std::map<std::set<Cell>, std::vector<Cell>> groups;
    for (const Cell cell : board_.cells()) groups[partners[cell]].push_back(cell);
    const bool all_others = std::all_of(groups.begin(), groups.end(), [&](const auto& group) {
      return group.first.size() + group.second.size() == partners.size() && board_.is_connected(group.second);
    });
    if (!all_others || features_.links.size() < kFewestGroupedLinks) return;
    features_.links.clear();
    for (const auto& group : groups) add_zone(Zone::Kind::group, group.second, "");
    features_.legend.push_back(catalogue_.say("print.groups"));
  }

  /// Those that nothing else has made visible.
  void add_regions() {
    std::set<Cell> circled;
    for (const Mark& mark : spec_.marks)
      if (mark.key == "circle") circled.insert(mark.cell);
    shown_.emplace(circled.begin(), circled.end());
    for (const Region& region : spec_.regions) {
      const std::vector<Cell> cells = ascending(region.cells);
      if (!cells.empty() && shown_.insert(cells).second) add_zone(Zone::Kind::region, cells, region.name);
    }
  }

  const Puzzle& puzzle_;
  const Spec& spec_;
  const Board& board_;
  Catalogue catalogue_;
  Language language_;
  Features features_;
  Depths zone_depths_;
  std::size_t tagged_cages_ = 0;
  std::set<std::vector<Cell>> shown_;
};

}  // namespace

Letters alphabetical(Letters letters, const Language& language) {
  std::sort(letters.begin(), letters.end(), [&](const std::string& a, const std::string& b) {
    return language.sort_key(a) < language.sort_key(b);
  });
  return letters;
}

Features features_of(const Puzzle& puzzle, const Board& board) { return FeatureFinder(puzzle, board).find(); }

}  // namespace wordcover::draw
