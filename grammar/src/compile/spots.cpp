#include "compile/spots.hpp"

#include <algorithm>
#include <iterator>

namespace wordcover::compiler {
namespace {

/// Sorted, without the letters that the puzzle never uses.
Colours as_colour_set(Colours colours) {
  std::sort(colours.begin(), colours.end());
  colours.erase(std::unique(colours.begin(), colours.end()), colours.end());
  if (!colours.empty() && colours.back() == kNoColour) colours.pop_back();
  return colours;
}

/// Narrows a set of colours; one that is not set holds them all.
void narrow(std::optional<Colours>& allowed, const Colours& to) {
  Colours both;
  if (allowed)
    std::set_intersection(allowed->begin(), allowed->end(), to.begin(), to.end(), std::back_inserter(both));
  allowed = allowed ? both : to;
}

/// The letters that the tiles can put on the board, unless they can put any.
std::optional<Colours> tile_letters(const Spec& spec, const Vocabulary& vocabulary) {
  if (!spec.tiles) return std::nullopt;
  Colours colours;
  for (const Tile& tile : spec.tiles->tiles) {
    if (tile.letters.empty()) return std::nullopt;
    if (tile.letters.size() == 1) colours.push_back(vocabulary.colour(tile.letters[0]));
  }
  return as_colour_set(std::move(colours));
}

}  // namespace

Cells ids_of(const Board& board, std::span<const Cell> cells) {
  Cells ids;
  ids.reserve(cells.size());
  for (const Cell cell : cells) ids.push_back(board.index(cell));
  return ids;
}

std::vector<Cell> cells_of(const Board& board, std::span<const CellId> ids) {
  std::vector<Cell> cells;
  cells.reserve(ids.size());
  for (const CellId id : ids) cells.push_back(board.cell(id));
  return cells;
}

CellId step(const Board& board, CellId from, Direction direction) {
  const std::optional<Cell> next = board.next(board.cell(from), direction);
  return next ? board.index(*next) : kNoCell;
}

bool runs_backwards(std::span<const CellId> cells) {
  return std::lexicographical_compare(cells.rbegin(), cells.rend(), cells.begin(), cells.end());
}

Spots::Spots(const Spec& spec, const Board& board, const Vocabulary& vocabulary, Builder& builder)
    : spec_(spec), board_(board), vocabulary_(vocabulary), builder_(builder) {
  if (!spec.grid) return;
  builder.begin("grid", spec.grid->position);
  builder.spend(sizeof(Spot) * spec.grid->squares.size());
  spots_.resize(spec.grid->squares.size());
  plan_slots();
  decide_fates();
  add_letter_items();
  add_cover_items();
}

void Spots::plan_slots() {
  if (!fills_slots(spec_)) return;
  std::map<SlotName, std::size_t> rules;
  for (std::size_t i = 0; i < spec_.slot_rules.size(); ++i) rules[spec_.slot_rules[i].slot] = i;
  for (const Slot& slot : board_.slots()) {
    SlotPlan& plan = slots_.emplace_back(SlotPlan{ids_of(board_, slot.cells)});
    if (const auto rule = rules.find(slot.name); rule != rules.end()) {
      plan.rule = rule->second;
      plan.filled = !spec_.slot_rules[rule->second].empty;
    }
  }
}

void Spots::decide_fates() {
  const auto roams = [](const WordRule& rule) {
    return takes_routes(rule) && rule.kind != WordRule::Kind::along;
  };
  bool writes_anywhere = std::any_of(spec_.rules.begin(), spec_.rules.end(), roams);
  bool pieces_always_write = true;
  for (const Piece& piece : spec_.pieces) {
    for (const Square& square : piece.shape.squares) {
      if (!square.given.empty()) writes_anywhere = true;
      if (!square.block && square.given.empty()) pieces_always_write = false;
    }
  }
  for (CellId cell = 0; cell < size(); ++cell) {
    const Square& square = spec_.grid->squares[cell];
    Spot& spot = spots_[cell];
    if (square.block) continue;
    spot.given = vocabulary_.colours(square.given);
    if (!spot.given.empty()) {
      spot.fate = Fate::given;
    } else if (!writes_anywhere) {
      spot.fate = Fate::empty;
    } else {
      const bool covered =
          word_cover_at(spec_, cell).lo > 0 || (pieces_always_write && piece_cover_at(spec_, cell).lo > 0);
      spot.fate = covered ? Fate::lettered : Fate::undecided;
    }
  }
  const auto fill = [&](const Cells& cells) {
    for (const CellId cell : cells)
      if (spots_[cell].fate != Fate::given) spots_[cell].fate = Fate::lettered;
  };
  for (const SlotPlan& slot : slots_)
    if (slot.filled) fill(slot.cells);
  for (const WordRule& rule : spec_.rules)
    if (rule.kind == WordRule::Kind::along) fill(ids_of(board_, rule.track));
}

void Spots::add_letter_items() {
  const bool emptiness_matters =
      spec_.tiles || spec_.contains || !spec_.contains_in.empty() || spec_.crisscross || spec_.symmetric ||
      spec_.symmetric_mirror ||
      (spec_.objective && spec_.objective->measure == Objective::Measure::letters) ||
      std::any_of(slots_.begin(), slots_.end(), [](const SlotPlan& slot) { return !slot.filled; });
  const std::optional<Colours> from_tiles = tile_letters(spec_, vocabulary_);
  std::map<std::uint32_t, Item> item_of_label;
  std::map<Item, std::optional<Colours>> allowed;

  for (CellId cell = 0; cell < size(); ++cell) {
    const Square& square = spec_.grid->squares[cell];
    Spot& spot = spots_[cell];
    if (spot.fate != Fate::lettered && spot.fate != Fate::undecided) continue;
    const bool may_be_empty = spot.fate == Fate::undecided && (emptiness_matters || square.label);
    const bool shares = spot.fate == Fate::lettered && square.label;
    if (shares && item_of_label.contains(*square.label)) {
      spot.letter = item_of_label[*square.label];
    } else {
      spot.letter = builder_.secondary({Role::letter, cell}, vocabulary_.empty() + (may_be_empty ? 1 : 0));
      if (shares) item_of_label[*square.label] = spot.letter;
    }
    if (may_be_empty) spot.written = builder_.primary({Role::written, cell}, {1, cover::kUnbounded});
    if (from_tiles) narrow(allowed[spot.letter], *from_tiles);
    if (!square.choices.empty())
      narrow(allowed[spot.letter], as_colour_set(vocabulary_.colours(square.choices)));
  }
  for (auto& [item, colours] : allowed) {
    builder_.poll();
    if (builder_.matrix.colour_count(item) > vocabulary_.empty()) colours->push_back(vocabulary_.empty());
    builder_.matrix.restrict_colours(item, *colours);
  }
  for (const Spot& spot : spots_) builder_.legend.letter_items.push_back(spot.letter);
}

void Spots::add_cover_items() {
  for (CellId cell = 0; cell < size(); ++cell) {
    Spot& spot = spots_[cell];
    if (spot.fate == Fate::block) continue;
    spot.word_cover = builder_.counter({Role::word_cover, cell}, word_cover_at(spec_, cell));
    spot.piece_cover = builder_.counter({Role::piece_cover, cell}, piece_cover_at(spec_, cell));
  }
}

std::size_t Spots::count(Fate fate) const {
  return std::count_if(spots_.begin(), spots_.end(), [&](const Spot& spot) { return spot.fate == fate; });
}

std::uint32_t Spots::length(std::span<const CellId> cells) const {
  std::size_t letters = 0;
  for (const CellId cell : cells) letters += std::max<std::size_t>(1, spots_[cell].given.size());
  return static_cast<std::uint32_t>(letters);
}

std::optional<Colours> Spots::given_word(std::span<const CellId> cells) const {
  if (std::any_of(cells.begin(), cells.end(),
                  [&](CellId cell) { return spots_[cell].fate != Fate::given; })) {
    return std::nullopt;
  }
  Colours word;
  word.reserve(cells.size());
  for (const CellId cell : cells)
    word.insert(word.end(), spots_[cell].given.begin(), spots_[cell].given.end());
  return word;
}

std::uint32_t Spots::word_capacity(CellId cell) const { return word_cover_at(spec_, cell).hi; }

std::uint64_t Spots::word_capacity() const {
  std::uint64_t capacity = 0;
  for (CellId cell = 0; cell < size(); ++cell) {
    const std::uint32_t most = spots_[cell].fate == Fate::block ? 0 : word_capacity(cell);
    capacity = sum(capacity, most == Range::kAny ? UINT64_MAX : most);
  }
  return capacity;
}

bool Spots::accepts(CellId cell, Colour letter) const {
  const Spot& spot = spots_[cell];
  if (spot.letter != kNoItem) return builder_.matrix.allows(spot.letter, letter);
  return spot.given.size() == 1 && spot.given[0] == letter;
}

bool Spots::write(CellId cell, Colour letter, std::vector<Entry>& entries) const {
  if (!accepts(cell, letter)) return false;
  const Spot& spot = spots_[cell];
  if (spot.letter != kNoItem) entries.emplace_back(spot.letter, letter);
  if (spot.written != kNoItem) entries.emplace_back(spot.written);
  return true;
}

void Spots::bind(CellId cell, std::vector<Item>& columns) {
  Spot& spot = spots_[cell];
  if (spot.fate != Fate::given) {
    columns.push_back(spot.letter);
    return;
  }
  if (spot.first_given == kNoItem) {
    spot.first_given = builder_.matrix.item_count();
    for (const Colour& letter : spot.given) {
      const Item item = builder_.secondary({Role::given, cell}, vocabulary_.empty());
      builder_.matrix.restrict_colours(item, {&letter, 1});
    }
  }
  for (Item i = 0; i < spot.given.size(); ++i) columns.push_back(spot.first_given + i);
}

void Spots::cross(CellId from, CellId to, std::vector<Entry>& entries) {
  const std::optional<Board::Diagonal> diagonal = board_.diagonal(board_.cell(from), board_.cell(to));
  if (!diagonal) return;
  const CellId owner = board_.index(diagonal->corner);
  Item& corner = spots_[owner].corner;
  if (corner == kNoItem) corner = builder_.secondary({Role::corner, owner}, 2);
  entries.emplace_back(corner, diagonal->rising ? 1 : 0);
}

void Spots::add_empty_options(Cost cost) {
  for (Spot& spot : spots_) {
    if (spot.written == kNoItem) continue;
    spot.when_empty.emplace_back(spot.written);
    spot.when_empty.emplace_back(spot.letter, vocabulary_.empty());
    builder_.option(spot.when_empty, {}, {.cost = cost});
  }
}

}  // namespace wordcover::compiler
