// The words are packed on lines, and padding takes the other cells.
#include <algorithm>
#include <memory>

#include "generate/hidden_message.hpp"
#include "generate/pack_on_lines.hpp"
#include "generate/padding.hpp"
#include "generate/request.hpp"
#include "generate/search_directions.hpp"
#include "generate/search_grid.hpp"
#include "generate/shapes.hpp"
#include "wordcover/internal/option_names.hpp"

namespace wordcover::generate {
namespace {

constexpr int kSmallestSearch = 4, kUsualSearch = 15, kLargestSearch = 60, kMostSearchWords = 300;
/// Without a size, a shape is drawn large enough to have this many cells.
constexpr int kCellsOfAShape = 200;
constexpr int kCellsPerDrawnWord = 11, kShortestDrawn = 4, kLongestDrawn = 10;
/// A long list of the user's is placed whole if its letters are at most this share of the cells.
constexpr int kPercentForWholeList = 80;
/// For a letter that spells no listed word, and for a place. The proof finds what slips through.
constexpr int kTriesToPad = 30, kTriesForFalseStart = 200;
constexpr std::size_t kFalseStartLength = 3;

/// The statements that describe the board.
Spec search_frame(const GenerateOptions& options, Size size) {
  Spec spec{.grid = shaped_grid(options, size)};
  if (options.board == BoardKind::hex) spec.hex.emplace();
  const std::vector<Square>& squares = spec.grid->squares;
  if (std::any_of(squares.begin(), squares.end(), [](const Square& square) { return square.block; }))
    hide(spec, Showing::Subject::blocks);
  return spec;
}

int cell_count(const Board& board) { return static_cast<int>(board.cells().size()); }

Size first_search_size(const Order& order) {
  const GenerateOptions& options = order.options;
  if (options.grid) {
    const Size size{options.grid->rows, options.grid->columns};
    if (std::max(size.rows, size.columns) > kLargestSearch)
      throw Error("word-search takes sizes up to " + Size{kLargestSearch, kLargestSearch}.text() + ", not " +
                  size.text());
    return size;
  }
  int side = kUsualSearch;
  while (cell_count(Board(search_frame(options, {side, side}))) < kCellsOfAShape) side += 2;
  return size_of(order, {side, side}, kSmallestSearch, kLargestSearch);
}

Listing search_listing(const Order& order, const Board& board, const std::vector<Direction>& directions,
                       int message_length) {
  std::size_t longest = 0;
  for (const Cell cell : board.cells())
    for (const Direction direction : directions)
      if (longest < kLongestDrawn)
        longest = std::max(longest, board.line(cell, direction, kLongestDrawn).size());
  if (longest < 2) throw Error("the grid has no line for a word: . is a cell, and # is none");

  const int cells = cell_count(board);
  int usual = std::min(cells / kCellsPerDrawnWord, (cells - message_length) / (kCellsPerDrawnWord - 1));
  usual = std::clamp(usual, 2, static_cast<int>(kLongestRequest));
  if (const WordList& own = order.answers(); order.words.is_own() && own.size() <= kMostSearchWords) {
    int letters = message_length;
    for (std::uint32_t word = 0; word < own.size(); ++word)
      letters += static_cast<int>(own.letters(word).size());
    if (100 * letters <= kPercentForWholeList * cells) usual = static_cast<int>(own.size());
  }
  const auto most = static_cast<std::uint32_t>(longest);
  return {order, {std::min<std::uint32_t>(kShortestDrawn, most), most}, usual, kMostSearchWords};
}

bool has_nested(const std::vector<Word>& words) {
  for (auto word = words.begin(); word != words.end(); ++word)
    if (std::any_of(words.begin(), word, [&](const Word& other) { return are_nested(*word, other); }))
      return true;
  return false;
}

class WordSearch : public Recipe {
 public:
  explicit WordSearch(const Order& order)
      : order_(order),
        message_(order.options.message, order.words.language(), kLargestSearch * kLargestSearch / 4),
        directions_(search_directions(order)),
        frame_(search_frame(order.options, first_search_size(order))),
        board_(frame_),
        listing_(search_listing(order, board_, directions_, message_.length())),
        padding_(order.words, message_.letters()) {
    if (order.options.grid && !board_.is_connected(board_.cells()))
      order.warn("the grid's cells are in several parts: . is a cell, and # is none");
    const History none;
    Attempt trial(0, 0, none, Meter({}));
    const List list = draw(trial);
    if (listing_.takes_all()) refuse_words(faults_of_length(list.words, 2, kLargestSearch));
    if (!order.options.directions.empty() && list.directions != directions_) warn_of_reversal(list);
    const Size size =
        size_that_fits(order, {board_.rows(), board_.columns()}, kLargestSearch,
                       [&](Size tried, std::uint64_t effort, Random& random, Meter& meter) {
                         const Board board(search_frame(order.options, tried));
                         return pack_on_lines(list.words, rules_for(list, board), effort, random, meter);
                       });
    frame_ = search_frame(order.options, size);
    board_ = Board(frame_);
  }

  [[nodiscard]] bool steers_level() const override {
    return order_.options.directions.empty() && !listing_.takes_all();
  }

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const auto list = std::make_shared<const List>(draw(attempt));
    if (std::ssize(list->words) < listing_.count) return std::nullopt;
    Packing packing = attempt.meter.once([&] {
      return pack_on_lines(list->words, rules_for(*list, board_), effort_for(order_), attempt.random,
                           attempt.meter);
    });
    return padded(list, std::move(packing), attempt.random);
  }

 private:
  /// The words of one puzzle, and what they mean for its rule.
  struct List {
    std::vector<Word> words;
    std::vector<Direction> directions;
    std::optional<Direction> anchor;
    bool is_nested = false;
  };
  struct Page {
    std::shared_ptr<const List> list;
    std::vector<Laid> words;
    SearchGrid grid;
    Plane<char> is_padding;
    HiddenMessage::Places message;
  };

  [[nodiscard]] List draw(Attempt& attempt) const {
    List list{listing_.draw(attempt), directions_};
    list.anchor = choose_anchor(list.words, list.directions);
    list.is_nested = has_nested(list.words);
    return list;
  }

  [[nodiscard]] LineRules rules_for(const List& list, const Board& board) const {
    return {board, list.directions, message_.length(), list.anchor};
  }

  void warn_of_reversal(const List& list) const {
    const auto word = std::find_if(list.words.begin(), list.words.end(),
                                   [&](const Word& one) { return reverse_among(list.words, one); });
    order_.warn(
        word->text + " is " + reverse_among(list.words, *word)->text + " backwards, so no word runs " +
        direction_names()[static_cast<std::size_t>(opposite(*list.anchor))] + ": they could trade places");
  }

  [[nodiscard]] std::optional<Candidate> padded(const std::shared_ptr<const List>& list, Packing packing,
                                                Random& random) const {
    if (!packing.left_out.empty()) return std::nullopt;
    Page page{list, std::move(packing.words), SearchGrid(board_, list->words), Plane<char>(packing.size, 0)};
    for (const Laid& laid : page.words)
      for (std::size_t at = 0; at < laid.cells.size(); ++at)
        page.grid.set(laid.cells[at], laid.word.letters[at]);
    hide_message(page, random);
    for (const Cell cell : board_.cells()) page.is_padding[cell] = page.grid.at(cell) == kNoLetter ? 1 : 0;
    if (order_.level == Difficulty::hard) add_false_starts(page, random);
    return candidate_of(std::move(page), random);
  }

  void hide_message(Page& page, Random& random) const {
    std::vector<Cell> used, unused;
    for (const Cell cell : board_.cells()) (page.grid.at(cell) == kNoLetter ? unused : used).push_back(cell);
    for (int tries = 1;; ++tries) {
      page.message = message_.place(unused, used, random);
      bool is_clean = true;
      for (std::size_t at = 0; at < page.message.letters.size(); ++at) {
        const Letter letter = padding_.letter(message_.letters()[at]);
        is_clean = page.grid.try_write(page.message.letters[at], letter) && is_clean;
        page.grid.set(page.message.letters[at], letter);
      }
      if (is_clean || tries == kTriesToPad) return;
      for (const Cell cell : page.message.letters) page.grid.set(cell, kNoLetter);
    }
  }

  /// Writes the first letters of each word among the padding.
  void add_false_starts(Page& page, Random& random) const {
    const std::vector<Cell> starts = board_.cells();
    for (const Word& word : page.list->words) {
      for (int tries = 0; tries < kTriesForFalseStart && word.letters.size() > kFalseStartLength; ++tries) {
        const Cell start = random.pick(starts);
        const std::vector<Cell> cells =
            board_.line(start, random.pick(page.list->directions), kFalseStartLength);
        if (cells.size() < kFalseStartLength || !page.grid.admits(cells, word.letters)) continue;
        // One at a time, since together they may be a listed word.
        for (std::size_t at = 0; at < cells.size(); ++at) page.grid.try_write(cells[at], word.letters[at]);
        break;
      }
    }
  }

  void pad(Cell cell, SearchGrid& grid, Random& random) const {
    for (int tries = 0; tries < kTriesToPad; ++tries)
      if (grid.try_write(cell, padding_.draw(random))) return;
    grid.set(cell, padding_.draw(random));
  }

  /// Pads the cells that are empty.
  [[nodiscard]] Candidate candidate_of(Page page, Random& random) const {
    Candidate candidate{.spec = frame_};
    candidate.answer.grid.assign(board_.rows(), std::vector<std::string>(board_.columns(), "#"));
    for (const Cell cell : board_.cells()) {
      if (page.grid.at(cell) == kNoLetter) pad(cell, page.grid, random);
      const std::string& letter = padding_.text(page.grid.at(cell));
      candidate.spec.grid->at(cell).given = {letter};
      candidate.answer.grid[cell.row][cell.column] = letter;
    }
    for (const Laid& laid : page.words)
      candidate.answer.words.push_back(
          {.word = laid.word.text, .cells = laid.cells, .spelling = laid.word.spelling});
    message_.state(page.message, candidate);

    const List& list = *page.list;
    WordRule rule{.kind = WordRule::Kind::lines, .directions = list.directions, .unnested = list.is_nested};
    std::sort(rule.directions.begin(), rule.directions.end());
    candidate.spec.rules = {listed(rule, candidate.answer)};
    candidate.looser = candidate.spec;
    std::vector<Direction>& any_way = candidate.looser->rules[0].directions;
    any_way.assign(board_.directions().begin(), board_.directions().end());
    if (list.anchor) std::erase(any_way, opposite(*list.anchor));

    candidate.revise = [this, kept = std::make_shared<const Page>(std::move(page))](
                           const Fault& fault, Attempt& attempt) { return revised(*kept, fault, attempt); };
    return candidate;
  }

  /// With other padding in the fault's cells or, if they have none, with their words elsewhere.
  [[nodiscard]] std::optional<Candidate> revised(Page page, const Fault& fault, Attempt& attempt) const {
    bool has_padding = false;
    for (const Cell cell : fault.cells) {
      if (!page.is_padding[cell]) continue;
      page.grid.set(cell, kNoLetter);
      has_padding = true;
    }
    if (has_padding) return candidate_of(std::move(page), attempt.random);
    return padded(
        page.list,
        move_on_lines(page.words, fault.words, rules_for(*page.list, board_), attempt.random, attempt.meter),
        attempt.random);
  }

  const Order& order_;
  HiddenMessage message_;
  std::vector<Direction> directions_;
  Spec frame_;
  Board board_;
  Listing listing_;
  Padding padding_;
};

}  // namespace

std::unique_ptr<Recipe> word_search_recipe(const Order& order) { return std::make_unique<WordSearch>(order); }

}  // namespace wordcover::generate
