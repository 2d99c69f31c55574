// From options to a Solution, or to one line of text.
#include <algorithm>
#include <array>
#include <tuple>

#include "compile/spec_model.hpp"

namespace wordcover::compiler {

std::optional<std::int64_t> SpecModel::objective(Cost cost) const {
  if (!spec_.objective) return std::nullopt;
  return legend_.objective_offset + (spec_.objective->maximize ? -cost : cost);
}

bool SpecModel::is_move(Option option) const {
  const Meaning::Kind kind = legend_.meaning(option).kind;
  return is_placed_word(kind) || kind == Meaning::Kind::spelled || kind == Meaning::Kind::piece;
}

std::uint32_t SpecModel::sharing_rule(std::uint32_t seat) const {
  if (seat == kNoSeat) return 0;
  const std::uint32_t rule = legend_.seats[seat].rule;
  return is_sharing(spec_.rules[rule]) ? rule + 1 : 0;
}

std::vector<Part> SpecModel::parts(cover::Choice options) const {
  std::vector<Part> result;
  std::map<std::uint32_t, Cells> routes;
  for (const Option option : options) {
    const Meaning meaning = legend_.meaning(option);
    const auto details = legend_.details(meaning);
    if (meaning.kind == Meaning::Kind::chain_step) {
      Cells& route =
          routes.try_emplace(meaning.subject, legend_.chains[meaning.subject].length, kNoCell).first->second;
      route[details[0]] = details[1];
    } else if (meaning.kind != Meaning::Kind::bookkeeping) {
      result.push_back({meaning.kind, meaning.subject, {details.begin(), details.end()}, meaning.seat});
    }
  }
  for (auto& [chain, route] : routes) {
    if (std::find(route.begin(), route.end(), kNoCell) != route.end()) continue;
    result.push_back({Meaning::Kind::routed_word, legend_.chains[chain].word, std::move(route),
                      legend_.chains[chain].seat});
  }
  // Slots come across before down, as crosswords list them; other words by rule, then by seat or alphabet.
  const auto rank = [&](const Part& part) -> std::uint32_t {
    if (part.kind == Meaning::Kind::piece) return legend_.poses[part.subject].piece;
    if (part.kind != Meaning::Kind::slot_word) return part.subject;
    return static_cast<std::uint32_t>(
        *board_.direction(board_.cell(part.details[0]), board_.cell(part.details[1])));
  };
  const auto seat = [&](const Part& part) {
    if (part.seat != kNoSeat) return legend_.seats[part.seat];
    return Seat{static_cast<std::uint32_t>(*vocabulary_.rule_of(part.subject))};
  };
  std::sort(result.begin(), result.end(), [&](const Part& a, const Part& b) {
    if (a.kind != b.kind) return a.kind < b.kind;
    if ((a.seat != kNoSeat || b.seat != kNoSeat) && seat(a) != seat(b)) return seat(a) < seat(b);
    if (rank(a) != rank(b)) return rank(a) < rank(b);
    return a.details != b.details ? a.details < b.details : a.subject < b.subject;
  });
  return result;
}

Colours SpecModel::written_letters(cover::Choice options) const {
  Colours letters(legend_.letter_items.size(), kNoColour);
  Colours word;
  for (const Option option : options) {
    const Meaning meaning =
        option.is_plain() ? legend_.options[option.index] : legend_.families[option.family];
    const auto cells = legend_.details(meaning);
    std::span<const Colour> colours;
    if (meaning.kind == Meaning::Kind::piece) {
      colours = legend_.poses[meaning.subject].letters;
    } else if (is_placed_word(meaning.kind) && !option.is_plain()) {
      colours = matrix_->families()[option.family].table->colours(option.index);
    } else if (is_placed_word(meaning.kind) || meaning.kind == Meaning::Kind::chain_step) {
      word.clear();
      vocabulary_.append_colours(
          meaning.kind == Meaning::Kind::chain_step ? legend_.chains[meaning.subject].word : meaning.subject,
          word);
      colours = word;
    }
    if (meaning.kind == Meaning::Kind::chain_step) {
      letters[cells[1]] = colours[cells[0]];
      continue;
    }
    const bool has_rebus = colours.size() > cells.size();
    for (std::size_t cell = 0, at = 0; at < colours.size(); ++cell) {
      if (colours[at] != kNoColour) letters[cells[cell]] = colours[at];
      at += has_rebus ? std::max<std::size_t>(1, spec_.grid->squares[cells[cell]].given.size()) : 1;
    }
  }
  return letters;
}

Solution SpecModel::decode(cover::Choice options) const {
  Solution solution;
  const auto text_of = [&](Colour letter) {
    return letter == kNoColour ? std::string() : vocabulary_.alphabet()[letter];
  };
  for (const Part& part : parts(options)) {
    if (part.kind == Meaning::Kind::blank) {
      solution.blanks.push_back(board_.cell(part.subject));
    } else if (part.kind == Meaning::Kind::piece) {
      const Pose& pose = legend_.poses[part.subject];
      UsedPiece& piece = solution.pieces.emplace_back(
          UsedPiece{spec_.pieces[pose.piece].name, cells_of(board_, part.details)});
      for (const Colour letter : pose.letters) piece.letters.push_back(text_of(letter));
    } else {
      UsedWord& word = solution.words.emplace_back(
          UsedWord{vocabulary_.text(part.subject), vocabulary_.score(part.subject)});
      word.rule = sharing_rule(part.seat);
      word.spelling = vocabulary_.spelling(part.subject);
      if (part.kind == Meaning::Kind::spelled) {
        for (const std::uint32_t kind : part.details) word.tiles.push_back(tile_name(kind));
      } else {
        word.cells = cells_of(board_, part.details);
      }
    }
  }
  if (spec_.grid) {
    const Colours letters = written_letters(options);
    solution.grid.resize(spec_.grid->rows);
    for (CellId cell = 0; cell < letters.size(); ++cell) {
      const Square& square = spec_.grid->squares[cell];
      std::string text = square.block           ? "#"
                         : square.given.empty() ? text_of(letters[cell])
                                                : joined(square.given);
      solution.grid[cell / spec_.grid->columns].push_back(std::move(text));
    }
  }
  if (spec_.objective) {
    Cost cost = 0;
    for (const Option option : options) cost += matrix_->cost(option);
    solution.objective = objective(cost);
  }
  return solution;
}

const SpecModel::Texts& SpecModel::texts() const {
  std::call_once(texts_made_, [&] {
    for (const Meaning& meaning : legend_.options) {
      texts_.starts.push_back(texts_.spelled.size());
      if (meaning.kind != Meaning::Kind::spelled) continue;
      const auto tiles = legend_.details(meaning);
      texts_.spelled += ' ' + vocabulary_.text(meaning.subject);
      if (std::all_of(tiles.begin(), tiles.end(),
                      [&](std::uint32_t kind) { return spec_.tiles->tiles[kind].letters.size() == 1; }))
        continue;
      for (std::size_t i = 0; i < tiles.size(); ++i)
        texts_.spelled += (i == 0 ? '=' : '+') + tile_name(tiles[i]);
    }
    texts_.starts.push_back(texts_.spelled.size());
    for (CellId cell = 0; cell < legend_.letter_items.size(); ++cell) {
      const Square& square = spec_.grid->squares[cell];
      texts_.cells.push_back(square.block ? "#" : square.given.empty() ? "." : joined(square.given));
    }
    texts_.shows_grid = std::any_of(legend_.items.begin(), legend_.items.end(), [](Tag tag) {
      return tag.role == Role::letter || tag.role == Role::slot;
    });
  });
  return texts_;
}

void SpecModel::append_grid(cover::Choice options, std::string& out) const {
  const Colours letters = written_letters(options);
  const std::vector<std::string>& alphabet = vocabulary_.alphabet();
  const int columns = spec_.grid->columns;
  for (int row = 0, cell = 0; row < spec_.grid->rows; ++row) {
    if (row > 0) out += '/';
    for (int column = 0; column < columns; ++column, ++cell) {
      const bool is_open = letters[cell] != kNoColour && legend_.letter_items[cell] != kNoItem;
      const std::string& text = is_open ? alphabet[letters[cell]] : texts_.cells[cell];
      if (text.size() == 1) {
        out += text[0];
      } else {
        out += text;
      }
    }
  }
}

void SpecModel::append_part(const Part& part, std::string& out) const {
  if (part.kind == Meaning::Kind::blank) {
    out += "?@" + cell_name(part.subject);
    return;
  }
  const Pose* pose = part.kind == Meaning::Kind::piece ? &legend_.poses[part.subject] : nullptr;
  out += pose ? spec_.pieces[pose->piece].name : vocabulary_.text(part.subject);
  for (std::size_t i = 0; i < part.details.size(); ++i) {
    out += i == 0 ? '@' : pose ? ',' : '-';
    out += cell_name(part.details[i]);
    if (pose && !pose->letters.empty() && pose->letters[i] != kNoColour)
      out += '=' + vocabulary_.alphabet()[pose->letters[i]];
  }
  if (const std::uint32_t rule = sharing_rule(part.seat); rule != 0) out += '#' + std::to_string(rule);
}

// The grid where letters are written, then the spelled words, then whatever the grid does not show.
void SpecModel::append_line(cover::Choice options, std::string& out) const {
  const Texts& known = texts();
  const std::size_t start = out.size();
  if (known.shows_grid) append_grid(options, out);

  std::array<std::uint32_t, 32> few;
  std::vector<std::uint32_t> many(options.size() > few.size() ? options.size() : 0);
  std::uint32_t* const spelled = many.empty() ? few.data() : many.data();
  std::size_t count = 0;
  bool has_other_parts = false;
  for (const Option option : options) {
    const Meaning::Kind kind =
        option.is_plain() ? legend_.options[option.index].kind : legend_.families[option.family].kind;
    if (kind == Meaning::Kind::spelled) {
      spelled[count++] = option.index;
    } else if (kind != Meaning::Kind::bookkeeping && kind != Meaning::Kind::slot_word) {
      has_other_parts = true;
    }
  }
  std::sort(spelled, spelled + count);
  for (const std::uint32_t option : std::span(spelled, count)) {
    const std::size_t from = known.starts[option] + (out.size() == start ? 1 : 0);
    out.append(known.spelled.data() + from, known.starts[option + 1] - from);
  }
  if (has_other_parts) {
    for (const Part& part : parts(options)) {
      if (part.kind == Meaning::Kind::slot_word || part.kind == Meaning::Kind::spelled) continue;
      if (out.size() > start) out += ' ';
      append_part(part, out);
    }
  }
  if (out.size() == start) out += '-';
}

}  // namespace wordcover::compiler
