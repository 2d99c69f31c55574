#include "game/wording.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "deduce/first_solution.hpp"
#include "game/grading.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::play {
namespace {

using About = Origin::Kind;

/// How many rivals, and dead ends, a sentence names.
constexpr std::size_t kNamed = 3;
/// Nobody is asked to try more ways than this one by one.
constexpr std::uint32_t kMostToTry = 24;

bool is_in_a_cage(const Spec& spec, Cell cell) {
  return std::any_of(spec.contains_in.begin(), spec.contains_in.end(), [&](const ContainsRule& rule) {
    return is_cage(rule) && std::count(rule.cells.begin(), rule.cells.end(), cell) > 0;
  });
}

/// Then the player need not be told of tracks, which a quote drop does not even show.
bool has_words_from_one_track(const Spec& spec, Cell cell) {
  return std::count_if(spec.rules.begin(), spec.rules.end(),
                       [&](const WordRule& rule) {
                         return rule.track.empty() ||
                                std::count(rule.track.begin(), rule.track.end(), cell) > 0;
                       }) == 1 &&
         spec.slot_rules.empty();
}

class HintWriter {
 public:
  HintWriter(const Lesson& lesson, const Terms& terms, const Lettering& lettering, const Decoys& decoys)
      : lesson_(lesson),
        subject_(lesson.hint.subject),
        move_(lesson.hint.move),
        about_(lesson.origin ? lesson.origin->kind : About::other),
        terms_(terms),
        lettering_(lettering),
        decoys_(decoys) {}

  [[nodiscard]] std::string nudge() const {
    const auto look_at = [&](std::string what) { return say("hint.look", {{"what", std::move(what)}}); };
    switch (about_) {
      case About::slot:
        if (!terms_.display().numbers) return look_at(slot_of(*lesson_.origin));
        return say("hint.look.slot",
                   {{"slot", slot_of(*lesson_.origin)}, {"cell", start_of(subject_.cells)}});
      case About::word:
        return say(is_spelled() ? "hint.look.spelling" : "hint.look.place", {{"word", subject_.name}});
      case About::word_count:
        return say("hint.look.word", {{"word", terms_.words_name(lesson_.origin->index, false)}});
      case About::tile:
        return look_at(tile_of(subject_));
      case About::piece:
        return look_at(terms_.say("name.piece", {{"piece", subject_.name}}));
      case About::label:
        return say("hint.look.label", {{"label", subject_.name}});
      default:
        return subject_.cells.empty() ? say("hint.look.tiles")
                                      : look_at(terms_.spot_name(subject_.cells.front()));
    }
  }

  [[nodiscard]] std::string reason() const {
    const Hint& hint = lesson_.hint;
    const Arguments count{{"count", hint.choices}};
    if (hint.technique == Technique::guess)
      return !lesson_.origin || hint.choices > kMostToTry
                 ? say("hint.guess")
                 : say("hint.stuck") + ' ' + ways() + ' ' + say("hint.try");
    if (!lesson_.origin) return say("hint.forced");
    if (hint.technique == Technique::common_letter) return ways() + ' ' + say("hint.common", count);
    if (hint.technique != Technique::only_choice) return ways() + ' ' + failures();
    if (hint.choices == 1) return ways();
    return ways() + ' ' + say(lesson_.takes_all ? "hint.all" : "hint.needed", count);
  }

  /// With the cells that it speaks of.
  [[nodiscard]] std::pair<std::string, std::vector<Cell>> opening() const {
    if (is_spelled())
      return {say("hint.opening.tiles", {{"count", move_.letters.size()}, {"tile", move_.letters.front()}}),
              {}};
    const auto at = [&](Cell cell, std::string_view key, Arguments arguments = {}) {
      arguments.emplace_back("cell", terms_.cell_name(cell));
      return std::pair(say(key, arguments), std::vector{cell});
    };
    const Cell first = move_.cells.front();
    if (move_.kind == Move::Kind::letter) return at(first, "hint.opening.letter");
    if (about_ == About::piece) return at(first, "hint.opening.covers");
    if (move_.kind == Move::Kind::piece) return {say("hint.opening.piece", {{"piece", move_.text}}), {}};
    if (about_ == About::word) return at(first, "hint.opening.start");
    for (std::size_t i = 0; i < move_.cells.size(); ++i)
      if (lettering_.at(move_.cells[i]).empty())
        return at(move_.cells[i], "hint.opening.has", {{"letter", move_.letters[i]}});
    return at(first, "hint.opening.length",
              {{"length", terms_.length_name(move_.cells.size())}, {"spot", terms_.spot_name(first)}});
  }

  [[nodiscard]] std::string answer() const {
    if (is_spelled())
      return say("hint.answer.spelling", {{"word", move_.text}, {"tiles", joined(move_.letters, " + ")}});
    const std::string first = start_of(move_.cells);
    if (move_.kind == Move::Kind::letter) {
      const auto label = terms_.square(move_.cells.front()).label;
      return label ? say("hint.answer.label", {{"label", *label}, {"letter", move_.text}})
                   : say("hint.answer.letter", {{"letter", move_.text}, {"cell", first}});
    }
    if (move_.cells.size() == 1)
      return say("hint.answer.cell", {{"move", terms_.move_name(move_)}, {"cell", first}});
    const std::string last = terms_.cell_name(move_.cells.back());
    if (move_.kind == Move::Kind::piece)
      return say("hint.answer.piece", {{"piece", move_.text}, {"first", first}, {"last", last}});
    if (const Slot* slot = terms_.slot_on(move_.cells))
      return say("hint.answer.slot", {{"slot", terms_.slot_name(*slot)}, {"word", move_.text}});
    return say("hint.answer.route", {{"word", move_.text}, {"first", first}, {"last", last}});
  }

 private:
  /// The rivals that a player knows by one name, and what they all lead to.
  struct Decoy {
    std::string name;
    bool named = true;
    std::size_t rival;  ///< The first of them.
    bool alike = true;  ///< They all fail as that one does.
  };

  [[nodiscard]] std::string say(std::string_view key, const Arguments& arguments = {}) const {
    return terms_.sentence(key, arguments);
  }
  [[nodiscard]] bool is_spelled() const { return move_.kind == Move::Kind::spelling; }
  [[nodiscard]] std::string start_of(const std::vector<Cell>& cells) const {
    return terms_.cell_name(cells.front());
  }
  [[nodiscard]] std::string slot_of(const Origin& origin) const {
    return terms_.slot_name(terms_.board().slots().at(origin.index));
  }
  [[nodiscard]] std::string tile_of(const Subject& tile) const {
    return terms_.say("name.tile", {{"tile", tile_argument(tile.name)}});
  }

  /// "Only 3 words still fit C?T."
  [[nodiscard]] std::string ways() const {
    Arguments arguments{{"count", lesson_.hint.choices}};
    switch (about_) {
      case About::slot:
        return ways_in_slot(arguments);
      case About::word:
        return say(is_spelled() ? "hint.ways.spelling" : "hint.ways.place", arguments);
      case About::word_count:
        arguments.emplace_back("word", terms_.words_name(lesson_.origin->index, false));
        return say(is_spelled() ? "hint.ways.spell" : "hint.ways.lay", arguments);
      case About::track:
        if (has_words_from_one_track(terms_.spec(), lesson_.origin->cell.value()))
          return say("hint.ways.cell", arguments);
        arguments.emplace_back("cell", start_of(terms_.spec().rules.at(lesson_.origin->index).track));
        return say("hint.ways.track", arguments);
      case About::piece:
        return say("hint.ways.piece", arguments);
      case About::piece_cover:
        return say("hint.ways.cover", arguments);
      case About::tile:
        return say("hint.ways.tile", arguments);
      case About::label:
        return say("hint.ways.label", arguments);
      default:
        return say("hint.ways.cell", arguments);
    }
  }

  /// The pattern is "C?T", or in a codeword "C-12-T".
  [[nodiscard]] std::string ways_in_slot(Arguments arguments) const {
    std::vector<std::string> cells;
    bool coded = false;
    bool lettered = false;
    bool caged = false;
    for (const Cell cell : subject_.cells) {
      const std::string& letter = lettering_.at(cell);
      const auto label = terms_.square(cell).label;
      lettered |= !letter.empty();
      coded |= letter.empty() && label;
      caged |= letter.empty() && is_in_a_cage(terms_.spec(), cell);
      cells.push_back(!letter.empty() ? letter : label ? std::to_string(*label) : "?");
    }
    arguments.emplace_back("pattern", joined(cells, coded ? "-" : ""));
    arguments.emplace_back("cells", cells.size());
    if (coded && !terms_.spec().loose_labels) return say("hint.ways.code", arguments);
    if (caged) return say(lettered ? "hint.ways.caged" : "hint.ways.caged_empty", arguments);
    return say(coded || lettered ? "hint.ways.pattern" : "hint.ways.empty", arguments);
  }

  [[nodiscard]] std::string rival_name(const Move& rival) const {
    const bool is_piece = rival.kind == Move::Kind::piece;
    if (rival.kind != move_.kind || rival.text != move_.text) return terms_.move_name(rival);
    // The player knows which word or piece is meant, so its place tells the rival from the answer.
    if (about_ == About::word || about_ == About::piece) {
      if (rival.cells.empty())
        return terms_.say("hint.rival.tiles", {{"tiles", joined(rival.letters, " + ")}});
      if (const Slot* slot = is_piece ? nullptr : terms_.slot_on(rival.cells))
        return terms_.say("hint.rival.slot", {{"slot", terms_.slot_name(*slot)}});
      if (rival.cells.front() != move_.cells.front())
        return terms_.say(is_piece ? "hint.rival.piece_start" : "hint.rival.start",
                          {{"cell", start_of(rival.cells)}});
    }
    // Naming these would give the answer away.
    return terms_.say(is_piece       ? "hint.rival.position"
                      : is_spelled() ? "hint.rival.spelling"
                                     : "hint.rival.route");
  }

  /// "CAB would leave no word for 2 down."
  [[nodiscard]] std::string failure(const Decoy& decoy, const std::string& rivals) const {
    Arguments arguments{{"rivals", rivals}, {"then", ""}};
    if (!decoy.alike) return say("hint.fails", arguments);
    const Rival& rival = lesson_.hint.rivals[decoy.rival];
    const Origin& end = lesson_.dead_ends[decoy.rival];
    if (rival.forced_moves > 0)
      arguments.back().text = terms_.say("hint.then", {{"count", rival.forced_moves}}) + ' ';
    const auto fails = [&](std::string_view key, std::string_view name, std::string value) {
      arguments.emplace_back(name, std::move(value));
      return say(key, arguments);
    };
    switch (end.kind) {
      case About::word_cover:
      case About::piece_cover: {
        const Cell cell = end.cell.value();
        const auto cover_at = end.kind == About::word_cover ? word_cover_at : piece_cover_at;
        const bool is_given = !terms_.square(cell).given.empty();
        if (is_given && end.kind == About::word_cover)
          return fails("hint.fails.given", "spot", terms_.spot_name(cell));
        if (cover_at(terms_.spec(), terms_.board().index(cell)).lo > 1)
          return fails("hint.fails.count", "spot", terms_.spot_name(cell));
        return fails("hint.fails.cell", "cell", terms_.cell_name(cell));
      }
      case About::track:
        return fails(has_words_from_one_track(terms_.spec(), end.cell.value()) ? "hint.fails.cell"
                                                                               : "hint.fails.track",
                     "cell", terms_.cell_name(end.cell.value()));
      case About::contains:
        return fails("hint.fails.letters", "cell", start_of(rival.dead_end.cells));
      case About::slot:
        return fails("hint.fails.slot", "slot", slot_of(end));
      case About::word:
        return fails("hint.fails.word", "word", end.text);
      case About::word_count:
        return fails("hint.fails.words", "words", terms_.words_name(end.index, true));
      case About::tile:
        return fails("hint.fails.tile", "tile", tile_of(rival.dead_end));
      case About::piece:
        return fails("hint.fails.piece", "piece", rival.dead_end.name);
      case About::label:
        return fails("hint.fails.label", "label", rival.dead_end.name);
      default:
        return say("hint.fails", arguments);
    }
  }

  /// Each name once, those that may be said first.
  [[nodiscard]] std::vector<Decoy> decoys() const {
    const std::vector<Rival>& rivals = lesson_.hint.rivals;
    std::vector<Decoy> found;
    for (std::size_t i = 0; i < rivals.size(); ++i) {
      const Move& move = rivals[i].move;
      Decoy decoy{.name = rival_name(move), .rival = i};
      const auto known = std::find_if(found.begin(), found.end(),
                                      [&](const Decoy& other) { return other.name == decoy.name; });
      if (known != found.end()) {
        known->alike &= failure(*known, "") == failure(decoy, "");
        continue;
      }
      decoy.named = decoy.name != move.text || decoys_.may_name(move.text);
      found.push_back(std::move(decoy));
    }
    std::stable_partition(found.begin(), found.end(), [](const Decoy& decoy) { return decoy.named; });
    return found;
  }

  [[nodiscard]] std::string listed(const std::vector<Decoy>& group) const {
    std::vector<std::string> names;
    for (const Decoy& decoy : group)
      if (decoy.named && (names.size() < kNamed || group.size() == kNamed + 1)) names.push_back(decoy.name);
    if (const std::size_t rest = group.size() - names.size(); rest > 0)
      names.push_back(
          terms_.say(names.empty() ? "hint.rival.unnamed" : "hint.rival.more", {{"count", rest}}));
    return one_of(terms_.catalogue(), names);
  }

  /// One sentence for each dead end, naming the rivals that lead to it.
  [[nodiscard]] std::string failures() const {
    std::vector<std::vector<Decoy>> groups;
    for (const Decoy& decoy : decoys()) {
      auto group = std::find_if(groups.begin(), groups.end(), [&](const std::vector<Decoy>& others) {
        return failure(others.front(), "") == failure(decoy, "");
      });
      if (group == groups.end()) group = groups.emplace(group);
      group->push_back(decoy);
    }
    std::vector<std::string> sentences;
    for (const std::vector<Decoy>& group : groups)
      if (sentences.empty() || (sentences.size() < kNamed && group.front().named))
        sentences.push_back(failure(group.front(), listed(group)));
    if (sentences.size() < groups.size()) sentences.push_back(say("hint.fails.rest"));
    return joined(sentences, " ");
  }

  const Lesson& lesson_;
  const Subject& subject_;
  const Move& move_;
  About about_;
  const Terms& terms_;
  const Lettering& lettering_;
  const Decoys& decoys_;
};

}  // namespace

Hint put_into_words(const Lesson& lesson, const Terms& terms, const Lettering& lettering,
                    const Decoys& decoys) {
  const HintWriter writer(lesson, terms, lettering, decoys);
  Hint hint = lesson.hint;
  hint.nudge = writer.nudge();
  hint.reason = writer.reason();
  std::tie(hint.opening, hint.opening_cells) = writer.opening();
  hint.answer = writer.answer();
  return hint;
}

}  // namespace wordcover::play

namespace wordcover {

HintPath hint_path(const Puzzle& puzzle, Budget budget) {
  const play::Terms terms(puzzle);
  const deduce::FirstSolution first = deduce::first_solution(puzzle, budget);
  HintPath path;
  path.solvable = first.options.has_value();
  if (first.outcome == Outcome::undecided) return path;
  if (first.options) {
    const play::Decoys decoys(terms);
    const auto keep = [&](const play::Lesson& lesson, const play::Lettering& lettering) {
      path.hints.push_back(put_into_words(lesson, terms, lettering, decoys));
    };
    const std::optional<Grade> grade = follow_hints(terms, *first.options, budget, keep);
    if (!grade) return path;
    path.grade = *grade;
  }
  path.outcome = Outcome::finished;
  return path;
}

}  // namespace wordcover
