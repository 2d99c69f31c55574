// {"wordcover_levels": 1, "levels": [{"puzzle": TEXT, "answer": SOLUTION, "grade": {...}, "theme": "",
//   "message": "", "has_decoys": true, "bonus": "ACT CAT", "lists": [{"file": "", "words": "AT", ...}]}]}
//
// Most of a level is words, so each stands once: a list has its "words", and the bonus words less those that
// it "lacks". Its "scores", if any matter, are in the order of all those words.
#include "wordcover/level_file.hpp"

#include <algorithm>
#include <iterator>
#include <map>
#include <nlohmann/json.hpp>
#include <set>
#include <sstream>

#include "wordcover/internal/phrases.hpp"
#include "wordcover/json.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

using LevelJson = nlohmann::json;
using Texts = std::set<std::string>;

constexpr int kLevelsVersion = 1;

Texts split_words(const std::string& text) {
  std::istringstream words(text);
  return {std::istream_iterator<std::string>(words), {}};
}

std::string words_only_in(const Texts& these, const Texts& those) {
  std::vector<std::string> rest;
  std::set_difference(these.begin(), these.end(), those.begin(), those.end(), std::back_inserter(rest));
  return joined(rest, " ");
}

bool tests_scores(const std::vector<WordTest>& tests) {
  return std::any_of(tests.begin(), tests.end(),
                     [](const WordTest& test) { return test.kind == WordTest::Kind::score; });
}

bool tests_scores(const WordSet& set) {
  return tests_scores(set.tests) || std::any_of(set.terms.begin(), set.terms.end(),
                                                [](const WordSet& term) { return tests_scores(term); });
}

bool scores_matter(const Spec& spec) {
  bool matter = spec.objective.has_value();
  for (const NamedSet& named : spec.sets) matter |= tests_scores(named.set);
  for (const WordRule& rule : spec.rules) matter |= tests_scores(rule.set);
  for (const SlotRule& rule : spec.slot_rules)
    matter |= tests_scores(rule.tests) || (rule.set && tests_scores(*rule.set));
  return matter;
}

LevelJson list_json(const Level::List& list, const Texts& bonus, bool with_scores) {
  std::map<std::string, std::uint32_t> scores;
  for (const ScoredWord& word : list.words) scores[word.text] = word.score;
  Texts words;
  LevelJson json{{"file", list.file}};
  for (const auto& [text, score] : scores) {
    words.insert(text);
    if (with_scores) json["scores"].push_back(score);
  }
  json["words"] = words_only_in(words, bonus);
  json["lacks"] = words_only_in(bonus, words);
  return json;
}

Level::List list_from(const LevelJson& json, const Texts& bonus) {
  Texts words = split_words(words_only_in(bonus, split_words(json.at("lacks"))));
  words.merge(split_words(json.at("words")));
  Level::List list{json.at("file")};
  for (const std::string& text : words)
    list.words.push_back({text, json.contains("scores")
                                    ? json["scores"].at(list.words.size()).get<std::uint32_t>()
                                    : kDefaultScore});
  return list;
}

/// Calls `visit` with the key and the member of each of a grade's figures.
template <class AnyGrade, class Visit>
void each_figure(AnyGrade& grade, Visit visit) {
  visit("difficulty", grade.difficulty);
  visit("hardest", grade.hardest);
  visit("uses", grade.uses);
  visit("most_choices", grade.most_choices);
  visit("total_choices", grade.total_choices);
  visit("effort", grade.effort);
  visit("words", grade.hunt.words);
  visit("parts", grade.hunt.parts);
  visit("rarity", grade.hunt.rarity);
  visit("decoys", grade.hunt.decoys);
  visit("winding", grade.hunt.winding);
  visit("given", grade.hunt.given);
  visit("theme", grade.hunt.has_theme);
  visit("starts", grade.hunt.marks_starts);
  visit("points", grade.hunt.points);
}

LevelJson level_json(const Level& level) {
  const Texts bonus(level.bonus_words.begin(), level.bonus_words.end());
  LevelJson json{{"puzzle", to_text(level.spec)},  {"answer", LevelJson::parse(to_json(level.answer))},
                 {"theme", level.theme},           {"message", level.message},
                 {"has_decoys", level.has_decoys}, {"bonus", words_only_in(bonus, {})},
                 {"lists", LevelJson::array()}};
  each_figure(level.grade, [&](const char* key, const auto& figure) { json["grade"][key] = figure; });
  for (const Level::List& list : level.lists)
    json["lists"].push_back(list_json(list, bonus, scores_matter(level.spec)));
  for (const UsedWord& word : level.answer.words) json["spellings"].push_back(word.spelling);
  return json;
}

Level level_from(const LevelJson& json) {
  const Texts bonus = split_words(json.at("bonus"));
  Level level{.spec = parse_spec(json.at("puzzle").get<std::string>()),
              .answer = parse_solution(json.at("answer").dump()),
              .bonus_words = {bonus.begin(), bonus.end()},
              .theme = json.at("theme"),
              .message = json.at("message"),
              .has_decoys = json.at("has_decoys")};
  each_figure(level.grade, [&](const char* key, auto& figure) { json.at("grade").at(key).get_to(figure); });
  if (level.grade.difficulty > Difficulty::hard || level.grade.hardest > Technique::guess)
    throw Error("its grade is none that there is");
  for (const LevelJson& list : json.at("lists")) level.lists.push_back(list_from(list, bonus));
  for (std::size_t word = 0; word < level.answer.words.size(); ++word)
    level.answer.words[word].spelling = json.at("spellings").at(word);
  return level;
}

}  // namespace

std::string store_levels(std::span<const Level> levels) {
  std::vector<std::string> lines;
  for (const Level& level : levels) lines.push_back(level_json(level).dump());
  return R"({"wordcover_levels":)" + std::to_string(kLevelsVersion) + ",\"levels\":[\n" +
         joined(lines, ",\n") + "\n]}\n";
}

std::vector<Level> load_levels(std::string_view bytes, const std::string& name) {
  constexpr int kDeepest = 16;
  const auto fault = [&](std::string message) { return Error(Diagnostic{std::move(message), name}); };
  const auto limit_depth = [&](int depth, LevelJson::parse_event_t, LevelJson&) {
    if (depth > kDeepest) throw fault("this is not a file of levels: it is nested too deeply");
    return true;
  };
  LevelJson file;
  try {
    file = LevelJson::parse(decode_text(std::string(bytes), name), limit_depth);
  } catch (const LevelJson::exception& error) {
    throw fault(std::string("this is not a whole file of levels: ") + error.what());
  }
  if (!file.contains("wordcover_levels") || !file["wordcover_levels"].is_number_unsigned() ||
      !file["levels"].is_array())
    throw fault("this is not a file of levels: it lacks \"wordcover_levels\" or \"levels\"");
  if (file["wordcover_levels"] > kLevelsVersion)
    throw fault("the levels have format version " + file["wordcover_levels"].dump() +
                ", and this library reads up to version " + std::to_string(kLevelsVersion));
  std::vector<Level> levels;
  const auto damaged = [&](const std::exception& error) {
    return fault("level " + std::to_string(levels.size() + 1) + " is damaged: " + error.what());
  };
  try {
    for (const LevelJson& level : file["levels"]) levels.push_back(level_from(level));
  } catch (const LevelJson::exception& error) {
    throw damaged(error);
  } catch (const Error& error) {
    throw damaged(error);
  }
  return levels;
}

}  // namespace wordcover
