// What items are called, and where they come from.
#include <algorithm>

#include "compile/spec_model.hpp"
#include "wordcover/internal/random.hpp"

namespace wordcover::compiler {
namespace {

/// Without the characters that .dlx reserves.
std::string escaped(std::string_view text) {
  std::string result;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    if (byte > ' ' && c != ':' && c != '|' && c != '%') {
      result += c;
    } else {
      result += {'%', "0123456789ABCDEF"[byte >> 4], "0123456789ABCDEF"[byte & 15]};
    }
  }
  return result;
}

template <class T>
Position position_of(const std::optional<T>& statement) {
  return statement ? statement->position : Position{};
}

}  // namespace

SpecModel::SpecModel(Spec spec, Board board, Vocabulary vocabulary, cover::Matrix matrix, Legend legend)
    : spec_(std::move(spec)),
      board_(std::move(board)),
      vocabulary_(std::move(vocabulary)),
      matrix_(std::make_shared<const cover::Matrix>(std::move(matrix))),
      legend_(std::move(legend)) {}

std::string SpecModel::cell_name(CellId cell) const { return name_of(board_.cell(cell)); }

std::string SpecModel::tile_name(std::uint32_t kind) const {
  const Letters& letters = spec_.tiles->tiles[kind].letters;
  return letters.empty() ? "?" : joined(letters);
}

std::string SpecModel::slot_name(std::uint32_t slot) const {
  std::string name = name_of(board_.slots()[slot].name);
  std::erase(name, ' ');
  return name;
}

Origin SpecModel::origin(Item item) const {
  using Kind = Origin::Kind;
  const std::uint32_t index = legend_.items[item].index;
  const Position grid = position_of(spec_.grid);
  const auto at_cell = [&](Kind kind, Position position) {
    return Origin{kind, board_.cell(index), 0, {}, position};
  };
  const auto of_word = [&](Kind kind, WordId word) {
    const std::optional<std::size_t> rule = vocabulary_.first_rule_with(word);
    return Origin{kind,
                  {},
                  static_cast<std::uint32_t>(rule.value_or(0)),
                  vocabulary_.text(word),
                  rule ? spec_.rules[*rule].position : grid};
  };
  const auto of_slot = [&] {
    for (const SlotRule& rule : spec_.slot_rules) {
      if (rule.slot == board_.slots()[index].name) return Origin{Kind::slot, {}, index, {}, rule.position};
    }
    const auto rule = std::find_if(spec_.rules.begin(), spec_.rules.end(),
                                   [](const WordRule& r) { return fills_slots(r); });
    return Origin{Kind::slot, {}, index, {}, rule->position};
  };
  switch (legend_.items[item].role) {
    case Role::letter:
      return at_cell(Kind::letter, grid);
    case Role::given:
    case Role::written:
    case Role::cell_label:
    case Role::corner:
      return at_cell(Kind::other, grid);
    case Role::word_cover:
      return at_cell(Kind::word_cover, position_of(spec_.cover_by_words));
    case Role::piece_cover:
      return at_cell(Kind::piece_cover,
                     spec_.cover_by_pieces ? spec_.cover_by_pieces->position : spec_.pieces[0].position);
    case Role::cell_tile:
      return at_cell(Kind::other, position_of(spec_.tiles));
    case Role::across:
    case Role::down:
      return at_cell(Kind::other, *spec_.crisscross);
    case Role::slot:
    case Role::open_slot:
      return of_slot();
    case Role::word:
      return of_word(Kind::word, index);
    case Role::run:
      return {Kind::other, {}, 0, vocabulary_.text(index), position_of(spec_.distinct)};
    case Role::word_count:
      return {Kind::word_count, {}, index, {}, spec_.rules[index].position};
    case Role::chain_step:
    case Role::chain_link:
    case Role::chain_visit:
      return of_word(Kind::other, legend_.chains[index].word);
    case Role::tile:
      return {Kind::tile, {}, index, tile_name(index), position_of(spec_.tiles)};
    case Role::tile_total:
      return {Kind::other, {}, 0, {}, position_of(spec_.tiles)};
    case Role::piece:
      return {Kind::piece, {}, index, spec_.pieces[index].name, spec_.pieces[index].position};
    case Role::piece_total:
      return {Kind::other, {}, 0, {}, position_of(spec_.piece_count)};
    case Role::label:
      return {Kind::label, {}, index, {}, grid};
    case Role::label_colour:
      return {Kind::other, {}, index, {}, grid};
    case Role::label_letter:
      return {Kind::label_letter, {}, 0, vocabulary_.alphabet()[index], grid};
    case Role::described:
    case Role::word_place:
    case Role::joint:
      return legend_.descriptions[index].origin;
    case Role::anything:
      break;
  }
  return {};
}

std::string SpecModel::item_name(Item item) const {
  const std::uint32_t index = legend_.items[item].index;
  const auto numbered = [&](const std::string& name) { return name + '#' + std::to_string(item); };
  const auto chain_word = [&] { return escaped(vocabulary_.text(legend_.chains[index].word)); };
  switch (legend_.items[item].role) {
    case Role::letter:
      return cell_name(index);
    case Role::given:
      return numbered("given." + cell_name(index));
    case Role::written:
      return "written." + cell_name(index);
    case Role::word_cover:
      return "words." + cell_name(index);
    case Role::piece_cover:
      return "pieces." + cell_name(index);
    case Role::cell_tile:
      return "tiled." + cell_name(index);
    case Role::cell_label:
      return "labelled." + cell_name(index);
    case Role::across:
      return "across." + cell_name(index);
    case Role::down:
      return "down." + cell_name(index);
    case Role::corner:
      return "corner." + cell_name(index);
    case Role::slot:
    case Role::open_slot:
      return slot_name(index);
    case Role::word:
      return (vocabulary_.is_given(index) ? "unlisted." : "word.") + escaped(vocabulary_.text(index));
    case Role::run:
      return numbered("run." + escaped(vocabulary_.text(index)));
    case Role::word_count:
      return "rule." + std::to_string(index + 1);
    case Role::chain_step:
      return numbered("step." + chain_word());
    case Role::chain_link:
      return numbered("link." + chain_word());
    case Role::chain_visit:
      return numbered("visit." + chain_word());
    case Role::tile:
      return "tile." + escaped(tile_name(index));
    case Role::tile_total:
      return "tiles";
    case Role::piece:
      return "piece." + escaped(spec_.pieces[index].name);
    case Role::piece_total:
      return "pieces";
    case Role::label:
      return "label." + std::to_string(index);
    case Role::label_colour:
      return "meaning." + std::to_string(index);
    case Role::label_letter:
      return "letter." + escaped(vocabulary_.alphabet()[index]);
    case Role::described:
    case Role::word_place:
    case Role::joint:
      return escaped(legend_.descriptions[index].name);
    case Role::anything:
      break;
  }
  return "any";
}

std::string SpecModel::colour_name(Item item, Colour colour) const {
  switch (legend_.items[item].role) {
    case Role::corner:
      return colour == 0 ? "\\" : "/";
    case Role::described:
      return std::to_string(colour);
    case Role::joint:
    case Role::chain_link:
      return colour < spec_.grid->squares.size() ? cell_name(colour) : "-";
    case Role::label_letter:
      return std::to_string(legend_.labels[colour]);
    default:
      return colour < vocabulary_.empty() ? escaped(vocabulary_.alphabet()[colour]) : "-";
  }
}

// The matrix alone lacks the letters of given cells, spelled words, scores and what side constraints say.
// Saved games hold it, so it must not depend on how the spec is compiled.
std::uint64_t SpecModel::fingerprint() const {
  std::uint64_t hash = 0;
  const auto add_text = [&](std::string_view text) { hash = mix_bytes(mix(hash, text.size()), text); };
  Spec rules = spec_;
  // Sets count by their words, not by where they came from.
  rules.sets = {};
  for (WordRule& rule : rules.rules) rule.set = {};
  for (SlotRule& rule : rules.slot_rules) {
    if (rule.set) rule.set = WordSet{};
  }
  add_text(identity_text(rules));
  for (const std::string& letter : vocabulary_.alphabet()) add_text(letter);
  Colours colours;
  for (WordId word = 0; word < vocabulary_.size(); ++word) {
    colours.clear();
    vocabulary_.append_colours(word, colours);
    std::uint64_t letters = vocabulary_.score(word);
    for (const Colour colour : colours) letters = letters * kGoldenGamma + colour + 1;
    hash = mix(hash, letters);
  }
  return hash;
}

}  // namespace wordcover::compiler
