#include "rules_text.hpp"

#include <algorithm>
#include <array>

namespace wordcover::draw {
namespace {

// "3 words", "2 to 5 words", "at least 2 words", "at most 5 words" or just "words".
std::string amount(Range range, const std::string& noun) {
  if (range.lo == range.hi) return counted(range.lo, noun);
  if (range.hi == Range::kAny) return range.lo == 0 ? noun + 's' : "at least " + counted(range.lo, noun);
  return (range.lo == 0 ? "at most " : std::to_string(range.lo) + " to ") + counted(range.hi, noun);
}

std::string in_a_series(std::vector<std::string> items, const std::string& conjunction) {
  if (items.size() < 2) return joined(items);
  const std::string last = items.back();
  items.pop_back();
  return joined(items, ", ") + ' ' + conjunction + ' ' + last;
}

std::string directions_text(const WordRule& rule, bool mirrored) {
  constexpr std::array<const char*, 8> kNames{"right",      "left",      "down",     "up",
                                              "down right", "down left", "up right", "up left"};
  if (rule.directions.size() == kNames.size()) return "in any direction";
  std::vector<std::string> names;
  for (const Direction direction : rule.directions) {
    const bool vertical = direction == Direction::down || direction == Direction::up;
    // Mirror images are neighbours in the table.
    names.emplace_back(kNames[static_cast<unsigned>(direction) ^ (mirrored && !vertical ? 1 : 0)]);
  }
  return "reading " + in_a_series(names, "or");
}

std::string words_text(const Sheet& sheet, const WordRule& rule) {
  if (rule.all) return "all the listed words";
  const Range length = length_of(sheet.spec, rule.set);
  return amount(rule.count, "word") + (length == Range{} ? "" : " of " + amount(length, "letter"));
}

// Two rules with the same frame differ only in their words, and share a sentence.
using SentenceFrame = std::pair<std::string, std::string>;

SentenceFrame frame_of(const Sheet& sheet, const WordRule& rule) {
  const std::string verb = sheet.look == Look::ruled ? "Place " : "Find ";
  switch (rule.kind) {
    case WordRule::Kind::fill:
      return {"Fill the grid with ", ", across and down."};
    case WordRule::Kind::slots:
      return {"Fit ", " into the grid, across and down."};
    case WordRule::Kind::lines:
      return {verb, " in straight lines, " + directions_text(rule, sheet.mirrored) + '.'};
    case WordRule::Kind::spell:
      return {"Spell ", " with the tiles."};
    default:
      break;
  }
  return {verb, std::string(" along paths of neighbouring cells, ") +
                    (rule.king ? "diagonals included." : "never diagonally.") +
                    (rule.revisiting ? " A path may come back to a cell." : "") +
                    (rule.uncrossed ? " Paths do not cross." : "")};
}

void describe_words(const Sheet& sheet, std::vector<std::string>& sentences) {
  const std::vector<WordRule>& rules = sheet.spec.rules;
  for (std::size_t first = 0, last = 0; first < rules.size(); first = last) {
    const SentenceFrame frame = frame_of(sheet, rules[first]);
    std::vector<std::string> words;
    for (; last < rules.size() && frame_of(sheet, rules[last]) == frame; ++last)
      words.push_back(words_text(sheet, rules[last]));
    sentences.push_back(frame.first + in_a_series(words, "and") + frame.second);
  }
  if (!sheet.wheel.empty()) sentences.emplace_back("Each word is made from the letters of the wheel.");
  if (!sheet.lists.empty() &&
      std::none_of(rules.begin(), rules.end(), [](const WordRule& rule) { return rule.all; })) {
    sentences.emplace_back("Choose from the list.");
  }
}

void describe_slots(const Spec& spec, std::vector<std::string>& sentences) {
  for (const SlotRule& rule : spec.slot_rules) {
    const std::string name = std::to_string(rule.slot.number) + (rule.slot.down ? " down" : " across");
    if (rule.empty) sentences.push_back("Leave " + name + " unfilled.");
  }
  if (spec.shortest_slot && spec.shortest_slot->value > 2) {
    sentences.push_back("Runs of under " + counted(spec.shortest_slot->value, "cell") + " are not words.");
  }
}

void describe_cover(const std::optional<CoverRule>& cover, const std::string& by,
                    std::vector<std::string>& sentences) {
  if (!cover || (cover->ranges.size() == 1 && cover->ranges.front() == Range{})) return;
  if (cover->ranges.size() > 1) {
    sentences.push_back("The count in a cell says how often " + by + " cover it.");
  } else {
    const Range range = cover->ranges.front();
    sentences.push_back(capitalised(by) + " cover every cell " +
                        (range == Range{1, 1} ? "once" : amount(range, "time")) + '.');
  }
}

void describe_material(const Spec& spec, std::vector<std::string>& sentences) {
  if (!spec.pieces.empty()) {
    sentences.push_back("Put " +
                        (spec.piece_count ? amount(spec.piece_count->value, "piece") : "the pieces") +
                        " on the board" + (spec.cover_by_pieces ? "." : ", covering every cell once."));
  }
  if (spec.tiles) {
    sentences.push_back(!spec.tiles->use ? "Use every tile."
                                         : "Use " + amount(*spec.tiles->use, "tile") + " of those shown.");
  }
}

void describe_limits(const Spec& spec, std::vector<std::string>& sentences) {
  if (spec.crisscross) sentences.emplace_back("The words form one connected crossword.");
  if (spec.grid && std::any_of(spec.grid->squares.begin(), spec.grid->squares.end(),
                               [](const Square& s) { return s.label.has_value(); })) {
    sentences.emplace_back("Equal numbers are equal letters, and different numbers different letters.");
  }
  if (spec.repeat && spec.repeat->value > 1) {
    sentences.push_back("A word may be used " +
                        (spec.repeat->value == Range::kAny ? "more than once"
                                                           : "up to " + counted(spec.repeat->value, "time")) +
                        '.');
  }
  if (spec.distinct)
    sentences.push_back("No two words share a run of " + counted(spec.distinct->value, "letter") + '.');
  if (spec.contains)
    sentences.push_back("The board must contain " + in_a_series(spec.contains->value, "and") + '.');
}

std::string objective_text(const Objective& objective) {
  const std::string extreme = objective.maximize ? "highest" : "lowest";
  const std::string use = objective.maximize ? "Use as many " : "Use as few ";
  switch (objective.measure) {
    case Objective::Measure::score:
      return "Aim for the " + extreme + " total of word scores.";
    case Objective::Measure::tiles:
      return "Aim for the " + extreme + " total of tile values.";
    case Objective::Measure::words:
      return use + "words as you can.";
    case Objective::Measure::pieces:
      return use + "pieces as you can.";
    case Objective::Measure::letters:
      break;
  }
  return use + "cells as you can.";
}

}  // namespace

std::string rules_text(const Sheet& sheet) {
  const Spec& spec = sheet.spec;
  std::vector<std::string> sentences;
  describe_words(sheet, sentences);
  describe_slots(spec, sentences);
  describe_material(spec, sentences);
  describe_cover(spec.cover_by_words, "words", sentences);
  describe_cover(spec.cover_by_pieces, "pieces", sentences);
  describe_limits(spec, sentences);
  if (spec.objective) sentences.push_back(objective_text(*spec.objective));
  return joined(sentences, " ");
}

const WordSet* named_set(const Spec& spec, const std::string& name) {
  for (const NamedSet& named : spec.sets) {
    if (named.name == name) return &named.set;
  }
  return nullptr;
}

std::vector<WordTest> tests_of(const Spec& spec, const WordSet& set) {
  std::vector<WordTest> tests;
  for (const WordSet* source = &set; source != nullptr;) {
    tests.insert(tests.end(), source->tests.begin(), source->tests.end());
    const std::vector<WordSet>& terms = source->terms;
    if (source->kind == WordSet::Kind::name) {
      source = named_set(spec, source->text);
    } else {
      const bool one_source =
          !terms.empty() &&
          std::all_of(terms.begin() + 1, terms.end(), [](const WordSet& term) { return term.subtracted; });
      source = one_source ? &terms.front() : nullptr;
    }
  }
  return tests;
}

Range length_of(const Spec& spec, const WordSet& set) {
  Range length;
  for (const WordTest& test : tests_of(spec, set)) {
    if (test.kind != WordTest::Kind::length || test.negated) continue;
    length = {std::max(length.lo, test.range.lo), std::min(length.hi, test.range.hi)};
  }
  return length;
}

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') text.front() += 'A' - 'a';
  return text;
}

}  // namespace wordcover::draw
