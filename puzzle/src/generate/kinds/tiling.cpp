// One winding, uncrossed path through every cell is cut into words.
#include <algorithm>
#include <utility>

#include "generate/board.hpp"
#include "generate/request.hpp"

namespace wordcover::generate {
namespace {

constexpr int kLeastSide = 3, kMostSide = 12;

/// Whether the step from a to b crosses one of the route's.
bool crosses(const std::vector<Cell>& route, Cell a, Cell b) {
  if (a.row == b.row || a.column == b.column) return false;
  const Cell c{a.row, b.column}, d{b.row, a.column};
  for (std::size_t i = 1; i < route.size(); ++i)
    if ((route[i - 1] == c && route[i] == d) || (route[i - 1] == d && route[i] == c)) return true;
  return false;
}

/// Another route through the same cells, by backbites: an end links to a neighbour, which breaks its old
/// link on that side. No step crosses the route itself or a route of `others`.
void wind(std::vector<Cell>& route, const std::vector<Laid>& others, unsigned diagonal_percent,
          Random& random) {
  for (std::size_t move = 0; move < 40 * route.size(); ++move) {
    if (random.percent(50)) std::reverse(route.begin(), route.end());
    const std::uint64_t side = random.below(4);
    const Cell end = route.back(),
               next = moved(end, kSteps[random.percent(diagonal_percent) ? 4 + side : side]);
    const auto link = std::find(route.begin(), route.end(), next);
    const auto in_the_way = [&](const Laid& laid) { return crosses(laid.cells, end, next); };
    if (link == route.end() || crosses(route, end, next) ||
        std::any_of(others.begin(), others.end(), in_the_way))
      continue;
    std::reverse(link + 1, route.end());
  }
}

/// Some of the words, early ones first, with exactly this many letters; none if there are no such.
std::vector<Word> words_adding_to(const std::vector<Word>& words, int letters) {
  std::vector<const Word*> reached_by(letters + 1, nullptr);
  for (auto word = words.begin(); word != words.end() && !reached_by[letters]; ++word)
    for (int sum = letters; sum >= word->length(); --sum)
      if (!reached_by[sum] && (sum == word->length() || reached_by[sum - word->length()]))
        reached_by[sum] = &*word;
  std::vector<Word> chosen;
  for (int sum = letters; reached_by[sum]; sum -= chosen.back().length()) chosen.push_back(*reached_by[sum]);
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

class Tiling : public Recipe {
 public:
  explicit Tiling(const Order& order)
      : order_(order), size_(size_of(order, {8, 6}, kLeastSide, kMostSide)), letters_(size_.cells()) {
    const Range lengths = size_.cells() < 30 ? Range{4, 7} : order.by_level<Range>({7, 10}, {5, 9}, {4, 9});
    words_ = order.words.answers(Tier::plain, lengths);
    if (order.words.is_own() && (is_request(order) || words_.size() < kLongestRequest)) take_theme();
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    std::vector<Word> words = attempt.draw(words_, 12 + letters_ / 4 + attempt.setbacks);
    words = words_adding_to(words, letters_);
    if (words.empty()) return std::nullopt;
    attempt.random.shuffle(words);

    std::vector<Cell> path = cells_of(size_);
    for (Cell& cell : path)
      if (cell.row % 2 == 1) cell.column = size_.columns - 1 - cell.column;
    path.resize(letters_);
    wind(path, {}, diagonal_percent(), attempt.random);
    attempt.meter.charge(20 * path.size() * path.size());

    std::vector<Laid> laid;
    auto start = path.begin();
    for (const Word& word : words) {
      laid.push_back({word, {start, start + word.length()}});
      start += word.length();
      if (attempt.random.percent(50)) std::reverse(laid.back().cells.begin(), laid.back().cells.end());
    }
    return candidate_of(laid);
  }

 private:
  [[nodiscard]] unsigned diagonal_percent() const { return order_.by_level(25U, 45U, 55U); }

  /// A theme is placed whole if the board can hold it.
  void take_theme() {
    words_ = order_.words.answers(Tier::plain);
    const std::vector<Word> theme = words_of(words_);
    refuse_words(faults_of_length(theme, 2, kMostSide * kMostSide));
    int letters = 0;
    for (const Word& word : theme) letters += word.length();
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
    if (words_adding_to(theme, letters_).empty())
      throw Error(sum + ", and no choice of them fills " + size_.text() + " exactly" + whole);
    if (letters > letters_)
      order_.warn(sum + ", so each " + size_.text() + " board takes only some of them" + whole);
  }

  [[nodiscard]] Candidate candidate_of(const std::vector<Laid>& words) const {
    Candidate candidate = candidate_on(board_of(size_, words), words, Shown::letters, order_.words);
    candidate.spec.rules = by_length({.kind = WordRule::Kind::paths, .king = true, .uncrossed = true}, words);
    candidate.spec.cover_by_words = CoverRule{{{1, 1}}};
    candidate.rules =
        "Trace words of the given lengths through touching cells, diagonals too. Every letter is used once, "
        "and no lines cross.";
    candidate.revise = [this, words](const Fault& fault, Attempt& attempt) -> std::optional<Candidate> {
      if (fault.words.empty()) return std::nullopt;
      std::vector<Laid> revised = words;
      const std::size_t index = attempt.random.pick(fault.words);
      std::vector<Cell> route = std::exchange(revised[index].cells, {});
      wind(route, revised, diagonal_percent(), attempt.random);
      revised[index].cells = std::move(route);
      // RATE and TEAR share their routes however they lie, so a word that stays in doubt has to go.
      const Word other = attempt.draw(words_);
      const auto alike = [&](const Laid& laid) { return look_alike(laid.word, other); };
      if (other.length() == words[index].word.length() && std::none_of(words.begin(), words.end(), alike))
        revised[index].word = other;
      return candidate_of(revised);
    };
    return candidate;
  }

  const Order& order_;
  Size size_;
  int letters_;  ///< The cells less any at the end of the last row that a theme leaves over.
  WordList words_;
};

}  // namespace

std::unique_ptr<Recipe> tiling_recipe(const Order& order) { return std::make_unique<Tiling>(order); }

}  // namespace wordcover::generate
