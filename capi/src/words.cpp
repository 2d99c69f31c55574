// Lexicons and word queries.
#include "boundary.hpp"
#include "views.hpp"

using namespace wordcover;
using namespace wordcover::capi;

struct wordcover_words {
  WordList list;
};

namespace {

const WordList& list_of(const wordcover_words* handle) { return required(handle, "words").list; }

UsedWord word_of(const WordList& list, std::uint32_t word) {
  return {.word = list.text(word), .score = list.score(word), .spelling = list.spelling(word)};
}

wordcover_matches matches_view(Arena& arena, const WordList& list) {
  std::vector<UsedWord> words;
  for (std::uint32_t word = 0; word < list.size(); ++word) words.push_back(word_of(list, word));
  return {list_view(arena, words), words.size()};
}

}  // namespace

wordcover_status wordcover_lexicon_new(const wordcover_lexicon_options* options, wordcover_lexicon** result,
                                       wordcover_error** error) {
  return answer(result, error, [&] {
    const auto given = read_struct(options, "the options");
    return make_handle<wordcover_lexicon>(Lexicon({.allow_files = !given.no_files,
                                                   .encoding = text_or(given.encoding),
                                                   .warn = sink_of(given.warn, given.user)}));
  });
}

wordcover_status wordcover_lexicon_add(wordcover_lexicon* lexicon, const char* name, const void* bytes,
                                       size_t size, wordcover_error** error) {
  return guarded(error, [&] {
    required(lexicon, "lexicon")
        .lexicon.add(std::string(required_text(name, "name")), std::string(required_bytes(bytes, size)));
  });
}

wordcover_status wordcover_lexicon_add_pack(wordcover_lexicon* lexicon, const void* bytes, size_t size,
                                            wordcover_error** error) {
  return guarded(error, [&] {
    required(lexicon, "lexicon").lexicon.add_pack(std::string(required_bytes(bytes, size)));
  });
}

wordcover_status wordcover_words_open(const wordcover_lexicon* lexicon, const char* name,
                                      const char* language, const wordcover_cancel* cancel,
                                      wordcover_words** result, wordcover_error** error) {
  return answer(result, error, [&] {
    const Lexicon source = lexicon_of(lexicon);
    const Language rules(text_or(language, "en"));
    return make_handle<wordcover_words>(name ? source.open(name, {}, rules, flag_of(cancel))
                                             : source.dictionary(rules, flag_of(cancel)));
  });
}

wordcover_status wordcover_words_is_word(const wordcover_words* words, const char* text, int32_t* result,
                                         wordcover_error** error) {
  return answer(result, error, [&] { return is_word(list_of(words), required_text(text, "text")); });
}

wordcover_status wordcover_words_is_prefix(const wordcover_words* words, const char* text, int32_t* result,
                                           wordcover_error** error) {
  return answer(result, error, [&] { return is_prefix(list_of(words), required_text(text, "text")); });
}

wordcover_status wordcover_words_like(const wordcover_words* words, const char* pattern,
                                      wordcover_matches** result, wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    return matches_view(arena, words_like(list_of(words), required_text(pattern, "pattern")));
  });
}

wordcover_status wordcover_words_from_tiles(const wordcover_words* words, const char* tiles,
                                            const wordcover_cancel* cancel, wordcover_matches** result,
                                            wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    return matches_view(arena,
                        words_from_tiles(list_of(words), required_text(tiles, "tiles"), flag_of(cancel)));
  });
}

wordcover_status wordcover_words_on_board(const wordcover_words* words, const char* board, int32_t diagonals,
                                          const wordcover_cancel* cancel, wordcover_matches** result,
                                          wordcover_error** error) {
  return answer_in_arena(result, error, [&](Arena& arena) {
    const WordList& list = list_of(words);
    std::vector<UsedWord> found;
    for (const TracedWord& traced :
         words_on_board(list, required_text(board, "board"), diagonals != 0, flag_of(cancel))) {
      found.push_back(word_of(list, traced.word));
      for (const auto step : traced.route) found.back().cells.push_back({step.row, step.column});
    }
    return wordcover_matches{list_view(arena, found), found.size()};
  });
}
