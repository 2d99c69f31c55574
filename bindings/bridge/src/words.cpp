// Lexicons and word queries.
#include "call.hpp"
#include "values.hpp"
#include "wordcover/word_queries.hpp"

namespace wordcover::bridge {
namespace {

Json new_lexicon(Call& call) {
  LexiconOptions options{.allow_files = call.flag("allowFiles"), .warn = pass_warning};
  if (call.has("packFolder")) options.pack_folders = {call.text("packFolder")};
  return hold(Lexicon(std::move(options)));
}

Json add_words(Call& call) {
  call.shared<Lexicon>("lexicon").add(call.text("name"), std::string(call.payload()));
  return {};
}

Json add_pack(Call& call) {
  call.shared<Lexicon>("lexicon").add_pack(std::string(call.payload()));
  return {};
}

Json list_themes(Call& call) {
  const auto pack = call.shared<Lexicon>("lexicon").pack(Language(call.text("language", "en")));
  return values(pack ? pack->themes() : std::vector<Theme>(), [](const Theme& theme) {
    Json words = Json::array();
    for (std::uint32_t word = 0; word < theme.words.size(); ++word)
      words.push_back(theme.words.spelling(word));
    return record({{"name", theme.name}, {"title", theme.title}, {"words", std::move(words)}});
  });
}

Json read_words(Call& call) {
  return values(read_clued_words({std::string(call.payload()), call.text("name"), {}, pass_warning},
                                 call.flag("cluesExpected", true)),
                [](const CluedWord& entry) {
                  return record({{"word", entry.word}, {"clue", entry.clue}});
                });
}

Json open_words(Call& call) {
  const Lexicon& lexicon = call.shared<Lexicon>("lexicon");
  const Language language(call.text("language", "en"));
  const WordList list = call.has("name") ? lexicon.open(call.text("name"), {}, language, call.cancel())
                                         : lexicon.dictionary(language, call.cancel());
  return record({{"handle", hold(list)}, {"size", list.size()}});
}

const WordList& queried_list(Call& call) { return call.shared<WordList>("list"); }

UsedWord listed_word(const WordList& list, std::uint32_t word) {
  return {.word = list.text(word), .score = list.score(word), .spelling = list.spelling(word)};
}

Json matches_value(const WordList& list) {
  Json all = Json::array();
  for (std::uint32_t word = 0; word < list.size(); ++word) all.push_back(value(listed_word(list, word)));
  return all;
}

Json ask_word(Call& call) { return is_word(queried_list(call), call.text("text")); }
Json ask_prefix(Call& call) { return is_prefix(queried_list(call), call.text("text")); }
Json ask_like(Call& call) { return matches_value(words_like(queried_list(call), call.text("pattern"))); }
Json ask_tiles(Call& call) {
  return matches_value(words_from_tiles(queried_list(call), call.text("tiles"), call.cancel()));
}

Json ask_board(Call& call) {
  const WordList& list = queried_list(call);
  return values(words_on_board(list, call.text("board"), call.flag("diagonals", true), call.cancel()),
                [&](const TracedWord& traced) {
                  UsedWord word = listed_word(list, traced.word);
                  for (const auto step : traced.route) word.cells.push_back({step.row, step.column});
                  return value(word);
                });
}

}  // namespace

std::span<const Operation> word_operations() {
  static constexpr Operation kAll[] = {
      {"lexicon", "allowFiles packFolder", new_lexicon},
      {"addWords", "lexicon name", add_words},
      {"addPack", "lexicon", add_pack},
      {"themes", "lexicon language", list_themes},
      {"readWords", "name cluesExpected", read_words},
      {"words", "lexicon language name", open_words},
      {"isWord", "list text", ask_word},
      {"isPrefix", "list text", ask_prefix},
      {"like", "list pattern", ask_like},
      {"fromTiles", "list tiles", ask_tiles},
      {"onBoard", "list board diagonals", ask_board},
  };
  return kAll;
}

}  // namespace wordcover::bridge
