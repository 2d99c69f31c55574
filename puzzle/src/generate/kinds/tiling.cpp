// One winding, uncrossed path through every cell is cut into words. With a theme, one of them spans the
// board.
#include <algorithm>
#include <utility>

#include "generate/layout.hpp"
#include "generate/request.hpp"
#include "generate/winding.hpp"

namespace wordcover::generate {
namespace {

constexpr int kLeastSide = 3, kMostSide = 12;
/// A word needs some letters more than a side has cells, if it is to span the board without running straight.
constexpr int kSpanningSlack = 2;
constexpr unsigned kSetbacksBeforeNoSpan = 60;
constexpr std::uint64_t kStepsBeforeHelp = 20'000'000;
constexpr std::uint32_t kFullFormWords = 250'000;

/// Some of the words, early ones first, with exactly this many letters; none if there are no such.
std::optional<std::vector<Word>> take_words_adding_to(std::vector<Word>& words, int letters) {
  std::vector<const Word*> reached_by(letters + 1, nullptr);
  for (auto word = words.begin(); word != words.end() && !reached_by[letters]; ++word)
    for (int sum = letters; sum >= word->length(); --sum)
      if (!reached_by[sum] && (sum == word->length() || reached_by[sum - word->length()]))
        reached_by[sum] = &*word;
  if (letters > 0 && !reached_by[letters]) return std::nullopt;
  std::vector<Word> chosen;
  for (int sum = letters; sum > 0; sum -= chosen.back().length()) chosen.push_back(*reached_by[sum]);
  for (const Word& taken : chosen)
    std::erase_if(words, [&](const Word& word) { return word.text == taken.text; });
  return chosen;
}

/// The board nearest 4:3 that the letters fill, but for less than a row.
Size size_holding(int letters) {
  const auto misfit = [&](Size size) {
    return 4 * (size.cells() - letters) + std::abs(3 * size.rows - 4 * size.columns);
  };
  std::optional<Size> best;
  for (int columns = kLeastSide; columns <= kMostSide; ++columns) {
    const Size size{(letters + columns - 1) / columns, columns};
    if (size.rows >= kLeastSide && size.rows <= kMostSide && (!best || misfit(size) < misfit(*best)))
      best = size;
  }
  return best.value_or(Size{kMostSide, kMostSide});
}

/// A word that touches two opposite edges. No other word of the puzzle has its length.
struct Spanner {
  Word word;
  int Cell::*axis;  ///< `row` from top to bottom, `column` from left to right.
  int side;         ///< The number of rows, or columns.

  struct Stretch {
    int start = 0, shortfall = 0;
  };
  /// Where along the path it comes nearest to spanning the board.
  [[nodiscard]] Stretch best_stretch(const std::vector<Cell>& path) const {
    const auto is_before = [&](Cell a, Cell b) { return a.*axis < b.*axis; };
    Stretch best{0, side};
    for (auto start = path.begin(); path.end() - start >= word.length(); ++start) {
      const auto [first, last] = std::minmax_element(start, start + word.length(), is_before);
      const int shortfall = side - 1 - ((*last).*axis - (*first).*axis);
      if (shortfall < best.shortfall) best = {static_cast<int>(start - path.begin()), shortfall};
    }
    return best;
  }
};

class Tiling : public Recipe {
 public:
  explicit Tiling(const Order& order)
      : order_(order), size_(size_of(order, {8, 6}, kLeastSide, kMostSide)), letters_(size_.cells()) {
    const Range lengths = size_.cells() < 30 ? Range{4, 7} : order.by_level<Range>({5, 8}, {5, 9}, {5, 10});
    words_ = order.to_find(order.answers().with_length(lengths), kLongestRequest);
    if (order.words.is_own() && (is_request(order) || words_.size() < kLongestRequest)) take_request();
    board_ = order.board(size_);
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::optional<Spanner> spanner = choose_spanner(attempt);
    const WordList stock = stock_for(attempt, spanner);
    // A theme's words soon run out, and the last to be drawn look like the others.
    const std::size_t wanted =
        attempt.theme ? 4 + letters_ / 5 + attempt.setbacks % 8 : 12 + letters_ / 4 + attempt.setbacks;
    std::vector<Word> words = attempt.draw(stock, wanted);
    if (spanner) std::erase_if(words, [&](const Word& word) { return look_alike(word, spanner->word); });

    std::vector<Cell> path = cells_of(size_);
    for (Cell& cell : path)
      if (cell.row % 2 == 1) cell.column = size_.columns - 1 - cell.column;
    path.resize(letters_);
    Winder winder(board_, diagonal_percent());
    winder.wind(path, attempt.random);
    attempt.meter.charge(20 * path.size() * path.size());
    const auto shortfall = [&](const std::vector<Cell>& route) {
      return spanner->best_stretch(route).shortfall;
    };
    if (spanner && !winder.wind_until(path, shortfall, attempt.random, attempt.meter)) return std::nullopt;

    const int before = spanner ? spanner->best_stretch(path).start : letters_;
    std::optional<std::vector<Word>> row = take_words_adding_to(words, before);
    const auto rest = take_words_adding_to(words, letters_ - before - (spanner ? spanner->word.length() : 0));
    if (!row || !rest) return std::nullopt;
    attempt.random.shuffle(*row);
    if (spanner) row->push_back(spanner->word);
    row->insert(row->end(), rest->begin(), rest->end());

    std::vector<Laid> laid;
    auto start = path.begin();
    for (const Word& word : *row) {
      laid.push_back({word, {start, start + word.length()}});
      start += word.length();
      if (attempt.random.percent(50)) std::reverse(laid.back().cells.begin(), laid.back().cells.end());
    }
    // The user's short words may lie in so many places that no board is unique without help.
    const bool needs_help = order_.words.is_own() && order_.level == Difficulty::medium &&
                            attempt.meter.spent() > kStepsBeforeHelp;
    return candidate_of(laid, stock, spanner, needs_help ? Difficulty::easy : order_.level);
  }

 private:
  [[nodiscard]] unsigned diagonal_percent() const { return order_.by_level(15U, 40U, 55U); }

  /// A short list is placed whole if the board can hold it.
  void take_request() {
    words_ = order_.answers();
    std::vector<Word> request = words_of(words_);
    refuse_words(faults_of_length(request, 2, kMostSide * kMostSide));
    int letters = 0;
    for (const Word& word : request) letters += word.length();
    if (letters < kLeastSide * kLeastSide)
      throw Error("the words have " + std::to_string(letters) + " letters; the smallest board takes " +
                  std::to_string(kLeastSide * kLeastSide));
    const std::string sum = "the words have " + std::to_string(letters) + " letters";
    const std::string whole = letters <= kMostSide * kMostSide
                                  ? "; size " + size_holding(letters).text() + " would hold them all"
                                  : "";
    if (order_.options.rows == 0 && letters <= size_.cells() * 3 / 2) size_ = size_holding(letters);
    letters_ = std::min(letters, size_.cells());
    if (size_.cells() - letters >= size_.columns) throw Error(sum + ", too few for " + size_.text() + whole);
    if (!take_words_adding_to(request, letters_))
      throw Error(sum + ", and no choice of them fills " + size_.text() + " exactly" + whole);
    if (letters > letters_)
      order_.warn(sum + ", so each " + size_.text() + " board takes only some of them" + whole);
  }

  /// None without a theme, or if the theme has no word that is long enough for this board.
  [[nodiscard]] std::optional<Spanner> choose_spanner(Attempt& attempt) const {
    if (!attempt.theme || attempt.setbacks >= kSetbacksBeforeNoSpan) return std::nullopt;
    const int narrow = std::min(size_.rows, size_.columns);
    for (int slack = kSpanningSlack; slack >= 0; --slack) {
      const Range lengths{static_cast<std::uint32_t>(narrow + slack),
                          static_cast<std::uint32_t>(letters_ * 2 / 3)};
      const WordList fitting = attempt.allowed(attempt.theme->words.with_length(lengths));
      if (fitting.empty()) continue;
      const Word word = attempt.draw(order_.to_find(fitting, 2));
      const bool may_choose = word.length() >= std::max(size_.rows, size_.columns) + slack;
      const bool runs_down = may_choose ? attempt.random.percent(50) : size_.rows < size_.columns;
      return Spanner{word, runs_down ? &Cell::row : &Cell::column, runs_down ? size_.rows : size_.columns};
    }
    return std::nullopt;
  }

  /// The words beside the spanner.
  [[nodiscard]] WordList stock_for(const Attempt& attempt, const std::optional<Spanner>& spanner) const {
    if (!attempt.theme) return attempt.allowed(words_);
    const auto length = static_cast<std::uint32_t>(spanner ? spanner->word.length() : 0);
    const WordList words = attempt.allowed(attempt.theme->words.with_length({length, length}, true));
    const auto least = static_cast<std::uint32_t>(3 + letters_ / 7);
    // The short words of a full-form dictionary lie about everywhere by chance, until only a guess helps.
    std::uint32_t shortest = size_.cells() < 30 ? 4 : order_.words.accepted().size() > kFullFormWords ? 6 : 5;
    while (shortest > 0 && words.with_length({shortest}).size() < least) --shortest;
    const WordList for_easy = words.with_length({shortest, shortest + 2});
    const bool keeps_short = order_.level == Difficulty::easy && for_easy.size() >= least;
    return order_.to_find(keeps_short ? for_easy : words.with_length({shortest}), least);
  }

  [[nodiscard]] std::vector<RouteTest> touching_both_edges(const Spanner& spanner) const {
    std::vector<RouteTest> tests;
    for (const int edge : {0, spanner.side - 1}) {
      RouteTest& test =
          tests.emplace_back(RouteTest{.kind = RouteTest::Kind::through, .cells = board_.cells()});
      std::erase_if(test.cells, [&](Cell cell) { return cell.*spanner.axis != edge; });
    }
    return tests;
  }

  [[nodiscard]] Candidate candidate_of(const std::vector<Laid>& words, const WordList& stock,
                                       const std::optional<Spanner>& spanner, Difficulty level) const {
    Candidate candidate = candidate_on(letters_of(size_, words), words, Shown::letters, order_.words);
    Spec& spec = candidate.spec;
    spec.rules =
        by_length({.kind = WordRule::Kind::paths, .king = true, .uncrossed = !board_.is_hex()}, words);
    spec.cover_by_words = CoverRule{{{1, 1}}};
    if (board_.is_hex()) spec.hex.emplace();
    for (WordRule& rule : spec.rules)
      if (spanner && rule.set.tests.front().range.contains(spanner->word.letters.size()))
        rule.with = {touching_both_edges(*spanner)};
    give_way_in(candidate, level);

    candidate.revise = [=, this](const Fault& fault, Attempt& attempt) -> std::optional<Candidate> {
      if (fault.words.empty() || stock.empty()) return std::nullopt;
      std::vector<Laid> revised = words;
      Laid& changed = revised[attempt.random.pick(fault.words)];
      Winder winder(board_, diagonal_percent());
      for (const Laid& laid : revised) winder.keep_clear_of(laid.cells);
      winder.wind(changed.cells, attempt.random);
      // RATE and TEAR share their routes however they lie, so a word that stays in doubt has to go.
      const Word other = attempt.draw(stock);
      const auto alike = [&](const Laid& laid) { return look_alike(laid.word, other); };
      if (other.length() == changed.word.length() && std::none_of(words.begin(), words.end(), alike))
        changed.word = other;
      return candidate_of(revised, stock, spanner, level);
    };
    return candidate;
  }

  const Order& order_;
  Size size_;
  int letters_;     ///< The cells less any at the end of the last row that a request leaves over.
  WordList words_;  ///< For a puzzle without a theme.
  Board board_;
};

}  // namespace

std::unique_ptr<Recipe> tiling_recipe(const Order& order) { return std::make_unique<Tiling>(order); }

}  // namespace wordcover::generate
