#include "wordcover/crossword.hpp"

#include <doctest/doctest.h>

#include "wordcover/internal/random.hpp"
#include "wordcover/internal/setter_text.hpp"

namespace wordcover::crossword_test {
namespace {

const std::string kFinished = R"(
title "Señor's <b> & co"
author "A. Setter"
note copyright "© nobody"
note notes "One cell holds a word."
grid {
  # a (heart)
  b e s
  y # t
}
fill dictionary
clue 1 across "Have ___"
clue 3 across "Café order?"
clue 1 down "Scottish one"
mark circle 2,2
mark shown 3,3
)";

/// An ipuz file of 2 by 2 cells, with more fields or other ones.
std::string small_ipuz(const std::string& fields) {
  return R"({"version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
             "dimensions": {"width": 2, "height": 2}, "puzzle": [[1, 2], [3, 0]], )" +
         fields + "}";
}

struct Warnings {
  std::string text;
  WarningSink sink() {
    return [this](const Diagnostic& diagnostic) { text += diagnostic.message + "\n"; };
  }
};

std::string refusal(const std::string& bytes, CrosswordFormat format) {
  try {
    static_cast<void>(read_crossword(bytes, format, {.name = "f"}));
  } catch (const Error& error) {
    return to_string(error.diagnostic(), "error");
  }
  return "it was read";
}

Spec through(const Spec& spec, CrosswordFormat format, Warnings& warnings) {
  return read_crossword(write_crossword(spec, format, nullptr, warnings.sink()), format,
                        {.warn = warnings.sink()});
}

Spec random_crossword(Random& random, bool barred) {
  const std::vector<Letters> answers = {{}, {"A"}, {"Q"}, {"7"}, {"Ω"}, {"T", "E", "N"}, {"O", "X"}};
  const std::vector<std::string> texts = {"Plain",      "Año",        "“Curly” 🙂",
                                          "a < b && c", "two\nlines", "\\\""};
  Spec spec{.title = random.pick(texts), .author = random.pick(texts)};
  Grid grid{random.between(1, 7), random.between(2, 7)};
  for (int index = 0; index < grid.rows * grid.columns; ++index) {
    const Cell cell = grid.cell(index);
    Square& square = grid.squares.emplace_back();
    square.block = index > 0 && random.percent(20);
    square.bar_right = barred && cell.column + 1 < grid.columns && random.percent(15);
    square.bar_below = barred && cell.row + 1 < grid.rows && random.percent(15);
    if (square.block) continue;
    square.given = random.pick(answers);
    if (random.percent(20)) spec.marks.push_back({"circle", cell});
  }
  spec.grid = grid;
  spec.rules.emplace_back();
  for (const Slot& slot : slots_of(spec))
    if (random.percent(70)) spec.clues.push_back({slot.name, random.pick(texts)});
  return spec;
}

#define CHECK_MENTIONS(text, part)                \
  do {                                            \
    const std::string whole = (text);             \
    CAPTURE(whole);                               \
    CHECK(whole.find(part) != std::string::npos); \
  } while (false)

TEST_CASE("a finished crossword may repeat an entry, and a draft may not") {
  std::string warnings;
  const CrosswordOptions options{.warn = [&](const Diagnostic& warning) { warnings += warning.message; }};
  const auto read = [&](const std::string& rows) {
    const Spec spec = parse_spec("grid { " + rows + " }\nfill dictionary");
    return read_crossword(write_crossword(spec, CrosswordFormat::ipuz), CrosswordFormat::ipuz, options);
  };
  CHECK_FALSE(read("a t / t .").repeat);
  CHECK(warnings == "");
  CHECK(read("a t / t o").repeat.value().value == 2);
  CHECK(warnings == "AT is in the grid 2 times");
}

TEST_CASE("a finished crossword survives ipuz and puz without a warning") {
  const Spec spec = parse_spec(kFinished);
  for (const CrosswordFormat format : {CrosswordFormat::ipuz, CrosswordFormat::puz}) {
    Warnings warnings;
    CHECK(to_text(through(spec, format, warnings)) == to_text(spec));
    CHECK(warnings.text == "");
    CHECK(guess_crossword_format(write_crossword(spec, format)) == format);
  }
}

TEST_CASE("random crosswords survive each format that can hold them") {
  for (std::uint64_t seed = 0; seed < 150; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const bool barred = seed % 2 == 0;
    Spec spec = random_crossword(random, barred);
    Warnings warnings;
    const Spec read = through(spec, CrosswordFormat::ipuz, warnings);
    spec.repeat = read.repeat;      // A full grid that has an entry twice gains it, with a warning.
    spec.showings = read.showings;  // A file's letters are its solution, and hidden.
    CHECK(to_text(read) == to_text(spec));
    if (!barred) CHECK(to_text(through(spec, CrosswordFormat::puz, warnings)) == to_text(spec));
    CHECK(warnings.text.empty() == !spec.repeat);
    if (!barred) CHECK(through(spec, CrosswordFormat::text, warnings).grid == spec.grid);
  }
}

TEST_CASE("a warning names what the format cannot hold") {
  const Spec spec = parse_spec(R"(title "T"
      grid { a b c d / . . . . }
      bars { . | . . / . . . . }
      fill { ab, cd }
      clue 1 across "Short"
      mark shade 1,1 "FF0000"
      mark circle 1,2)");
  Warnings puz;
  through(spec, CrosswordFormat::puz, puz);
  for (const char* loss : {"bars", "shading", "word sets", "clues of entries that end at a bar"})
    CHECK_MENTIONS(puz.text, loss);
  Warnings text;
  through(spec, CrosswordFormat::text, text);
  for (const char* loss : {"title", "bars", "clues", "circles"}) CHECK_MENTIONS(text.text, loss);
  CHECK_THROWS_AS(static_cast<void>(
                      write_crossword(parse_spec("tiles \"ab\"\nspell 1 of { ab }"), CrosswordFormat::ipuz)),
                  Error);
}

TEST_CASE("a fill is written in place of the open cells") {
  const Spec spec = parse_spec("grid { a . / . # }\nfill dictionary where score 50..");
  const Solution fill{.grid = {{"A", "T"}, {"S", "#"}}};
  Warnings warnings;
  CHECK(write_crossword(spec, CrosswordFormat::text, &fill, warnings.sink()) == "AT\nS#\n");
  CHECK(warnings.text == "");
}

TEST_CASE("puz text is Latin-1 where that is enough, and otherwise UTF-8") {
  Spec spec = parse_spec(kFinished);
  const std::string latin = write_crossword(spec, CrosswordFormat::puz);
  CHECK(latin.substr(0x18, 3) == "1.3");
  CHECK_MENTIONS(latin, "Se\xF1or");
  spec.author = "Ωμέγα";
  const std::string unicode = write_crossword(spec, CrosswordFormat::puz);
  CHECK(unicode.substr(0x18, 3) == "2.0");
  CHECK_MENTIONS(unicode, "Señor");
}

TEST_CASE("a damaged puz file is refused or warned of") {
  const std::string bytes = write_crossword(parse_spec(kFinished), CrosswordFormat::puz);
  for (std::size_t size = 0; size < bytes.find("One cell"); ++size)
    CHECK_MENTIONS(refusal(bytes.substr(0, size), CrosswordFormat::puz),
                   size < 14 ? "not a puz" : "cut short");
  for (const char* part : {"Have", "HEART", "BES"}) {
    std::string changed = bytes;
    ++changed[bytes.find(part)];
    Warnings warnings;
    static_cast<void>(read_crossword(changed, CrosswordFormat::puz, {.warn = warnings.sink()}));
    CHECK_MENTIONS(warnings.text, "checksum is wrong");
  }
  std::string locked = bytes;
  locked[0x32] = 4;
  CHECK_MENTIONS(refusal(locked, CrosswordFormat::puz), "scrambled");
}

TEST_CASE("ipuz is read in the forms that the format allows") {
  const Spec spec = read_crossword(R"(ipuz({
      "version": "http://ipuz.org/v1", "kind": ["http://ipuz.org/crossword#1"],
      "title": "R&amp;B", "block": "*", "empty": ":", "styles": {"ring": {"shapebg": "circle"}},
      "dimensions": {"width": 3, "height": 2},
      "puzzle": [["1", {"cell": 2, "style": "ring"}, null], [{"cell": 3, "value": "s"}, ":", "*"]],
      "solution": [[{"value": "a"}, "ten", null], ["S", ":", "*"]],
      "clues": {"Across": [[1, "One"], {"number": "3", "clue": "Three"}], "Down": [["2", "Two"]]}}))",
                                   CrosswordFormat::ipuz);
  CHECK(to_text(spec) == to_text(parse_spec(R"(title "R&B"
      note ipuz "{\"styles\":{\"ring\":{\"shapebg\":\"circle\"}}}"
      grid { a (ten) # / s . # }
      fill dictionary
      clue 1 across "One"
      clue 3 across "Three"
      clue 2 down "Two"
      mark circle 1,2
      mark omitted 1,3
      mark shown 2,1)")));
}

TEST_CASE("a bar is read from either of its sides") {
  const auto barred = [](const std::string& rows) {
    return *read_crossword(small_ipuz(R"("puzzle": )" + rows), CrosswordFormat::ipuz).grid;
  };
  const Grid grid = barred(R"([[{"style": {"barred": "RB"}}, 0], [0, 0]])");
  CHECK((grid.squares[0].bar_right && grid.squares[0].bar_below));
  CHECK(grid == barred(R"([[0, {"style": {"barred": "L"}}], [{"style": {"barred": "T"}}, 0]])"));
}

TEST_CASE("what only ipuz can say is carried through a spec") {
  const Spec spec = read_crossword(small_ipuz(R"("puzzle": [["A", 7], [9, 0]], "org.example:level": 4,
      "clues": {"Across": [{"number": "A", "clue": "<i>Jaws</i> star", "enumeration": "1,1"}]})"),
                                   CrosswordFormat::ipuz);
  CHECK(spec.clues.at(0).text == "Jaws star");
  const std::string again = write_crossword(parse_spec(to_text(spec)), CrosswordFormat::ipuz);
  for (const char* part : {R"(["A",7])", "<i>Jaws</i> star", R"("1,1")", R"("org.example:level": 4)"})
    CHECK_MENTIONS(again, part);
}

TEST_CASE("numbers and bars are read as other programs write them") {
  const Spec spec =
      read_crossword(small_ipuz(R"("dimensions": {"width": "2", "height": 2.0}, "clues": {"Down": null},
      "puzzle": [[1.0, 2], [3, {"style": {"barred": "t, L"}}]])"),
                     CrosswordFormat::ipuz);
  CHECK((spec.grid->at({0, 1}).bar_below && spec.grid->at({1, 0}).bar_right));
}

TEST_CASE("any answer survives, even one that looks like a block or an empty cell") {
  for (const std::string answer : {"0", "#", "&", "-", "?", ":", "."}) {
    CAPTURE(answer);
    const Spec spec = read_crossword(
        small_ipuz(
            R"("block": "*", "clues": {"Across": [[1, "One"], [3, "Three"]], "Down": [[1, "Won"], [2, "Two"]]},
                      "solution": [["R", ")" +
            answer + R"("], ["E", "X"]])"),
        CrosswordFormat::ipuz);
    CHECK(written_answers(spec).at(1) == answer);
    CHECK_FALSE(spec.grid->at({0, 1}).given.empty());
    Warnings warnings;
    for (const CrosswordFormat format : {CrosswordFormat::ipuz, CrosswordFormat::puz})
      CHECK(to_text(through(spec, format, warnings)) == to_text(spec));
  }
  const Spec draft = read_crossword(
      small_ipuz(R"("puzzle": [["1", "2"], ["3", "0"]], "solution": [["A", "0"], ["?", "-"]])"),
      CrosswordFormat::ipuz);
  CHECK(written_answers(draft) == std::vector<std::string>{"A", "", "", ""});
}

TEST_CASE("a letter that a solver had revealed is not given") {
  std::string bytes = write_crossword(parse_spec(kFinished), CrosswordFormat::puz);
  bytes.erase(bytes.find("GIVN"));
  Warnings warnings;
  const Spec spec = read_crossword(bytes, CrosswordFormat::puz, {.warn = warnings.sink()});
  CHECK(to_text(spec).find("mark shown") == std::string::npos);
  CHECK_MENTIONS(warnings.text, "revealed");
}

TEST_CASE("what follows a puz file is left out, with a warning") {
  const Spec spec = parse_spec(kFinished);
  for (const char* junk : {"<!-- 0.02 s -->", "HTTP/1.1 200 OK", "\x1A"}) {
    Warnings warnings;
    const std::string bytes = write_crossword(spec, CrosswordFormat::puz) + junk;
    CHECK(to_text(read_crossword(bytes, CrosswordFormat::puz, {.warn = warnings.sink()})) == to_text(spec));
    CHECK_MENTIONS(warnings.text, "after the puzzle");
  }
}

TEST_CASE("a right-to-left grid is written as it is printed") {
  const Spec spec = parse_spec(
      "language he\ngrid { א ב ג / ד # # }\nfill dictionary\n"
      "clue 1 across \"Three\"\nclue 1 down \"Two\"");
  const std::string ipuz = write_crossword(spec, CrosswordFormat::ipuz);
  CHECK_MENTIONS(ipuz, R"(["ג","ב","א"])");
  CHECK_MENTIONS(ipuz, "[0,0,1]");
  CHECK(to_text(read_crossword(ipuz, CrosswordFormat::ipuz)) == to_text(spec));
  const std::string puz = write_crossword(spec, CrosswordFormat::puz);
  CHECK(read_crossword(puz, CrosswordFormat::puz).grid->at({1, 0}).block);
  CHECK(to_text(read_crossword(puz, CrosswordFormat::puz, {.language = "he"})) == to_text(spec));

  const Spec released =
      read_crossword(small_ipuz(R"("wordcover:language": "he", "solution": [["א", "ב"], ["ג", "ד"]])"),
                     CrosswordFormat::ipuz);
  CHECK(released.grid->at({0, 0}).given == Letters{"א"});
}

TEST_CASE("a clue that the first release converted keeps its markup") {
  const Spec spec = parse_spec(R"(grid 1x2
      fill dictionary
      clue 1 across "103 caf&eacute;s"
      mark across 1,1 "{\"clue\":\"10<sup>3</sup> caf&eacute;s\",\"enumeration\":\"2\"}")");
  CHECK(setter_text_of(spec).lists.at(0).clues.at(0).text.plain() == "10³ cafés (2)");
}

TEST_CASE("a board that a crossword file cannot hold is refused by name") {
  const auto refusal_of = [](auto change) {
    Spec spec = parse_spec("grid { . . . / . # . / . . . }\nplace 1 of { cat } on paths king");
    change(spec);
    try {
      return write_crossword(spec, CrosswordFormat::ipuz);
    } catch (const Error& error) {
      return error.diagnostic().message;
    }
  };
  CHECK_MENTIONS(refusal_of([](Spec& spec) { spec.hex.emplace(); }), "cannot hold the hexagons");
  CHECK_MENTIONS(refusal_of([](Spec& spec) { spec.wrap_down.emplace(); }), "cannot hold the seam");
}

TEST_CASE("a bad ipuz file is refused with the cause") {
  const std::pair<std::string, const char*> cases[] = {
      {small_ipuz(R"("kind": ["http://ipuz.org/sudoku#1"])"), "kind http://ipuz.org/sudoku#1"},
      {small_ipuz(R"("puzzle": [[1, 2], [3]])"), "row 2 of \"puzzle\" has 1 cells, but the width is 2"},
      {small_ipuz(R"("solution": [["A", "#"], ["B", "C"]])"), "row 1, column 2 is a block in the solution"},
      {small_ipuz(R"("puzzle": [[{"style": "x"}, 2], [3, 0]])"), "style \"x\" at row 1, column 1"},
      {small_ipuz(R"("clues": [1])"), "\"clues\" must be an object"},
      {"{\n  \"kind\": oops}", "f:2:11: error: this is not valid JSON"},
      {std::string(100'000, '['), "nested"},
      {"[]", "not an ipuz file"}};
  for (const auto& each : cases) CHECK_MENTIONS(refusal(each.first, CrosswordFormat::ipuz), each.second);
}

TEST_CASE("a text grid is read however it was saved, and a fault has its own line") {
  const Grid grid = *parse_spec("grid { a . # / . . . }").grid;
  for (const char* text : {"A.#\n...\n", "a.#\r\n...", "\xEF\xBB\xBF\n a . #\n\t. . .\n\n"}) {
    CHECK(guess_crossword_format(text) == CrosswordFormat::text);
    CHECK(read_crossword(text, CrosswordFormat::text).grid == grid);
  }
  CHECK_MENTIONS(refusal("...\n...\n..\n", CrosswordFormat::text), "f:3:");
  CHECK_MENTIONS(refusal(" \n", CrosswordFormat::text), "empty");
  CHECK_FALSE(guess_crossword_format("grid 2x2\nfill dictionary where score 50..").has_value());
}

TEST_CASE("the words to fill from become the rule's set") {
  Spec spec = parse_spec("grid 2x2\nfill dictionary");
  choose_words(spec, {{"a.txt", "b.txt"}, {"no.txt"}, 40});
  CHECK(to_text(spec) == to_text(parse_spec("grid 2x2\n"
                                            R"(fill "a.txt" + "b.txt" - "no.txt" where score 40..)")));
  spec.rules.clear();
  CHECK_THROWS_AS(choose_words(spec, {.min_score = 1}), Error);
}

}  // namespace
}  // namespace wordcover::crossword_test
