// A text runs through the rows, and each column's letters are given out of order.
#include <algorithm>

#include "generate/layout.hpp"
#include "generate/quote.hpp"
#include "wordcover/internal/proverbs.hpp"

namespace wordcover::generate {
namespace {

constexpr int kFewestDropColumns = 5, kMostDropColumns = 40, kFewestDropRows = 2, kMostDropRows = 12;
/// Wider rows make small cells on a page.
constexpr int kUsualMostColumns = 22;
constexpr int kShortestQuote = 10, kLongestQuote = 240;
/// The letters that are given beyond need grow by one in a hundred after this much work, up to the most.
constexpr std::uint64_t kStepsPerPercent = 1'000'000;
constexpr int kMostPercentGiven = 50;
/// A proverb that has not come to its level by then makes way for another.
constexpr std::uint64_t kStepsPerProverb = 4'000'000;
/// Fewer letters and spaces do not fill the rows of a medium, and of a hard, puzzle.
constexpr int kShortestMedium = 26, kShortestHard = 34;
constexpr std::size_t kFewestProverbsToShare = 12;

class QuoteDrop : public Recipe {
 public:
  explicit QuoteDrop(const Order& order)
      : order_(order),
        is_own_(!order.options.texts.empty()),
        size_(size_of(order, {}, kFewestDropRows, kMostDropColumns)) {
    if (size_.columns > 0 && size_.columns < kFewestDropColumns)
      throw Error("a quote-drop needs at least " + std::to_string(kFewestDropColumns) + " columns");
    is_own_ ? take_texts() : take_proverbs();
  }

  [[nodiscard]] bool steers_level() const override { return !is_own_; }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const Quote* quote = is_own_ ? &quotes_[attempt.index() % quotes_.size()] : unused_proverb(attempt);
    if (!quote) {
      attempt.obstacle = "every proverb has been used";
      return std::nullopt;
    }
    return candidate_of(*quote, widths_for(*quote, attempt.random), attempt);
  }

 private:
  /// Empty if it suits the size.
  [[nodiscard]] std::string fault_of(const Quote& quote) const {
    const std::string squares = std::to_string(quote.squares()) + " letters and spaces";
    if (quote.squares() < kShortestQuote || quote.squares() > kLongestQuote)
      return quote.name() + " has " + squares + "; a quote-drop takes " + std::to_string(kShortestQuote) +
             " to " + std::to_string(kLongestQuote);
    if (size_.columns == 0) return {};
    const int rows = quote.rows_for(size_.columns);
    if (rows < kFewestDropRows)
      return quote.name() + " has " + squares + ", which is only one row of " + size_.text();
    if (rows <= std::min(size_.rows, kMostDropRows)) return {};
    const int columns = std::max(size_.columns, (quote.squares() + kMostDropRows - 1) / kMostDropRows);
    return quote.name() + " has " + squares + "; size " + Size{quote.rows_for(columns), columns}.text() +
           " would work";
  }

  void take_texts() {
    std::string faults;
    for (const Quotation& text : order_.options.texts) {
      const std::string fault = fault_of(quotes_.emplace_back(text, order_.words.language()));
      if (!fault.empty()) faults += (faults.empty() ? "" : "\n  ") + fault;
    }
    if (!faults.empty()) throw Error(faults);
  }

  void take_proverbs() {
    if (order_.words.is_own()) throw Error("a quote-drop is made from a text, not from a list of words");
    const std::vector<std::string> proverbs = proverbs_of(order_.words.language());
    if (proverbs.empty())
      throw Error("there are no proverbs in the language " + order_.options.language + "; give a text");
    for (const std::string& proverb : proverbs) {
      Quote quote({proverb, ""}, order_.words.language());
      const auto is_banned = [&](const Letters& word) { return hides_banned(word); };
      if (fault_of(quote).empty() && std::none_of(quote.words().begin(), quote.words().end(), is_banned))
        quotes_.push_back(std::move(quote));
    }
    if (quotes_.empty()) throw Error("no proverb fits; try a size such as 4x14, or give a text");
    if (size_.columns == 0 && quotes_.size() >= kFewestProverbsToShare) keep_those_of_level();
  }

  /// Where a batch takes the levels in turn, each has a third of its own, so that none repeats another's.
  void keep_those_of_level() {
    std::stable_sort(quotes_.begin(), quotes_.end(),
                     [](const Quote& a, const Quote& b) { return a.squares() > b.squares(); });
    if (order_.options.difficulty) {
      const int shortest = order_.by_level(0, kShortestMedium, kShortestHard);
      while (quotes_.size() > 1 && quotes_.back().squares() < shortest) quotes_.pop_back();
      return;
    }
    const std::ptrdiff_t third = std::ssize(quotes_) / 3;
    const auto first = quotes_.begin() + third * order_.by_level(2, 1, 0);
    // Every third puzzle has this level, and must come to each of them.
    quotes_ = std::vector<Quote>(first, first + (third % 3 == 0 ? third - 1 : third));
  }

  [[nodiscard]] bool hides_banned(const Letters& letters) const {
    std::vector<Letter> run;
    for (const std::string& letter : letters) run.push_back(letter_in(order_.words.alphabet(), letter));
    return order_.words.banned().occurs_in(run);
  }

  /// A book remembers only words, so a proverb counts as used if all of its words are.
  [[nodiscard]] const Quote* unused_proverb(const Attempt& attempt) const {
    // Far from those that the next puzzles of the batch take.
    const std::uint64_t stride = quotes_.size() * 3 / 8 + 1;
    const std::size_t first =
        attempt.turn(quotes_.size(), stride * (attempt.meter.spent() / kStepsPerProverb));
    for (std::size_t passed = 0; passed < quotes_.size(); ++passed) {
      const Quote& quote = quotes_[(first + passed) % quotes_.size()];
      std::vector<ScoredWord> words;
      for (const UsedWord& word : quote.laid_out(quote.squares()).words)
        words.push_back({word.word, kDefaultScore});
      if (!attempt.allowed(WordList(words, order_.words.language())).empty()) return &quote;
    }
    return nullptr;
  }

  /// To be tried from the last. More rows are harder.
  [[nodiscard]] std::vector<int> widths_for(const Quote& quote, Random& random) const {
    if (size_.columns > 0) return {size_.columns};
    const int most_rows = std::max(kFewestDropRows, quote.squares() / (kFewestDropColumns + 1));
    const int rows =
        std::max(std::min(order_.by_level(3, 4, 5), most_rows), quote.rows_for(kUsualMostColumns));
    const int narrowest = std::max(kFewestDropColumns, (quote.squares() + rows - 1) / rows);
    std::vector<int> widths{narrowest, narrowest + 1, narrowest + 2};
    random.shuffle(widths);
    return widths;
  }

  /// The accepted words of each length, with those of the text that they lack.
  [[nodiscard]] WordSet words_of_length(std::size_t length, const Quote& quote,
                                        const Solution& answer) const {
    const auto count = static_cast<std::uint32_t>(length);
    WordSet accepted = accepted_set({{.kind = WordTest::Kind::length, .range = {count, count}}});
    WordSet unknown{.kind = WordSet::Kind::list, .text = ""};
    for (std::size_t index = 0; index < answer.words.size(); ++index) {
      const ListedWord word{answer.words[index].word};
      if (quote.words()[index].size() == length && !order_.words.accepted().find(quote.words()[index]) &&
          std::count(unknown.words.begin(), unknown.words.end(), word) == 0)
        unknown.words.push_back(word);
    }
    if (unknown.words.empty()) return accepted;
    return {.kind = WordSet::Kind::group,
            .text = "",
            .terms = {accepted_set(), unknown},
            .tests = accepted.tests};
  }

  [[nodiscard]] Spec spec_for(const Quote& quote, const Solution& answer) const {
    Spec spec{.grid = Grid{static_cast<int>(answer.grid.size()), static_cast<int>(answer.grid[0].size())}};
    Grid& grid = *spec.grid;
    grid.squares.assign(static_cast<std::size_t>(grid.rows) * grid.columns, {.block = true});
    spec.contains_in.resize(grid.columns);
    for (const UsedWord& word : answer.words) {
      spec.rules.push_back({.kind = WordRule::Kind::along,
                            .set = words_of_length(word.cells.size(), quote, answer),
                            .count = {1, 1},
                            .track = word.cells});
      for (const Cell cell : word.cells) {
        grid.at(cell).block = false;
        spec.contains_in[cell.column].cells.push_back(cell);
        spec.contains_in[cell.column].letters.push_back(answer.grid[cell.row][cell.column]);
      }
    }
    std::erase_if(spec.contains_in, [](const ContainsRule& column) { return column.cells.empty(); });
    const Language& language = order_.words.language();
    for (ContainsRule& column : spec.contains_in)
      std::stable_sort(column.letters.begin(), column.letters.end(),
                       [&](const std::string& a, const std::string& b) {
                         return language.sort_key(a) < language.sort_key(b);
                       });
    spec.repeat = {Range::kAny};
    spec.showings.push_back({Showing::Subject::blocks, true});
    if (!quote.quotation().author.empty()) spec.notes.push_back({"source", quote.quotation().author});
    return spec;
  }

  /// Beyond those that make it unique: an easy puzzle's way in, and what saves a solver from guessing.
  void give_starters(Candidate& candidate, Attempt& attempt) const {
    std::vector<Cell> cells = Board(candidate.spec).cells();
    const std::uint64_t spent = is_own_ ? attempt.meter.spent() : attempt.meter.spent() % kStepsPerProverb;
    const std::uint64_t most =
        std::min<std::uint64_t>(order_.by_level(20, 0, 0) + spent / kStepsPerPercent, kMostPercentGiven);
    const std::size_t count = cells.size() * (most / 2 + attempt.random.below(most / 2 + 1)) / 100;
    attempt.random.shuffle(cells);
    candidate.clues.most = cells.size() / 2 - count;
    cells.resize(count);
    candidate.spec = with_given(std::move(candidate.spec), candidate.answer, cells);
  }

  [[nodiscard]] Candidate candidate_of(const Quote& quote, std::vector<int> widths, Attempt& attempt) const {
    Candidate candidate{.answer = quote.laid_out(widths.back())};
    widths.pop_back();
    candidate.spec = spec_for(quote, candidate.answer);
    const std::vector<ContainsRule>& columns = candidate.spec.contains_in;
    const auto offends = [&](const ContainsRule& column) { return hides_banned(column.letters); };
    if (!widths.empty() && std::any_of(columns.begin(), columns.end(), offends))
      return candidate_of(quote, widths, attempt);

    give_starters(candidate, attempt);
    // The user's text stays as it is: if no width keeps it from spelling something, the last one will do.
    for (std::size_t index = 0; is_own_ && index < quote.words().size(); ++index) {
      const std::vector<Cell>& cells = candidate.answer.words[index].cells;
      if (widths.empty() || hides_banned(quote.words()[index]))
        candidate.quoted.insert(candidate.quoted.end(), cells.begin(), cells.end());
    }
    if (!widths.empty())
      candidate.revise = [this, &quote, widths](const Fault& /*fault*/, Attempt& next) {
        return std::optional(candidate_of(quote, widths, next));
      };
    return candidate;
  }

  const Order& order_;
  bool is_own_;
  Size size_;  ///< Zero unless the user chose it. Its rows are a limit.
  std::vector<Quote> quotes_;
};

}  // namespace

std::unique_ptr<Recipe> quote_drop_recipe(const Order& order) { return std::make_unique<QuoteDrop>(order); }

}  // namespace wordcover::generate
