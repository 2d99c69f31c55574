#include "wordcover/json.hpp"

#include <doctest/doctest.h>

#include "../../grammar/fault.hpp"

namespace wordcover {
namespace {

Solution full_solution() {
  return {.grid = {{"C", "A", "T"}, {"#", "", "Ñ"}},
          .words = {{"CAT", 50, {{0, 0}, {0, 1}, {0, 2}}}, {"THE", 0, {}, {"TH", "?"}}},
          .pieces = {{"L", {{0, 2}, {1, 1}}, {"T", ""}}, {"dot", {{1, 2}}}},
          .blanks = {{0, 1}},
          .objective = -100};
}

TEST_CASE("a solution is one line, without the keys that do not apply") {
  CHECK(
      to_json(full_solution()) ==
      R"({"grid":[["C","A","T"],["#",null,"Ñ"]],)"
      R"("words":[{"word":"CAT","score":50,"cells":[[0,0],[0,1],[0,2]]},)"
      R"({"word":"THE","score":0,"tiles":["TH","?"]}],)"
      R"("pieces":[{"name":"L","cells":[[0,2],[1,1]],"letters":["T",null]},{"name":"dot","cells":[[1,2]]}],)"
      R"("blanks":[[0,1]],"objective":-100})");
  CHECK(to_json({.objective = 7, .options = {{1, 4, 6}}}) == R"({"options":[1,4,6],"objective":7})");
  CHECK(to_json({.options = std::vector<std::uint32_t>()}) == R"({"options":[]})");
  CHECK(to_json({}) == "{}");
}

TEST_CASE("what is written reads back") {
  for (const Solution& solution :
       {full_solution(), Solution{}, Solution{.objective = INT64_MIN, .options = {{1, 4}}},
        Solution{.pieces = {{std::string("\"\\\n\x1f\0語", 8), {{0, 0}}}}}})
    CHECK(parse_solution(to_json(solution)) == solution);
}

TEST_CASE("layout, order and keys that describe the answer do not matter") {
  CHECK(parse_solution(R"({ "grade": {"words": [1.5, true]},
                            "words": [ {"cells": [[0, 1]], "clue": null, "word": "\u0041"} ] })") ==
        Solution{.words = {{"A", 0, {{0, 1}}}}});
}

TEST_CASE("a bad answer is refused at the fault") {
  const std::pair<std::string, std::string_view> cases[] = {
      {"", "1:1: this is not valid JSON"},
      {"{\"words\":\n  [,]}", "2:4: this is not valid JSON"},
      {"[]", "1:1: expected an object"},
      {"{}\n{}", "2:1: more follows the first answer"},
      {R"({"wrods":[]})", "1:12: this is no answer"},
      {R"({"words":[],"words":[]})", "1:19: the key \"words\" comes twice"},
      {R"({"words":[{"word":""}]})", "1:20: a word, a tile or a piece's name cannot be empty"},
      {R"({"words":["CAT"]})", "1:15: expected an object"},
      {R"({"words":[{"cells":[]}]})", "1:22: this word has no \"word\""},
      {R"({"blanks":[[1]]})", "1:14: expected a cell as [row, column]"},
      {R"({"blanks":[[1,2,3]]})", "1:18: expected a cell as [row, column]"},
      {R"({"blanks":[[-1,2]]})", "1:15: expected a whole number from 0"},
      {R"({"objective":1e99})", "1:18: expected a whole number"},
      {R"({"grid":[[7]]})", "1:12: expected a letter in quotes, or null"},
      {R"({"more":)" + std::string(100'000, '['), "1:109: JSON may nest at most 100 deep"},
  };
  for (const auto& refusal : cases) {
    const std::string fault = test::fault_of([&] { return parse_solution(refusal.first); });
    CHECK(fault.substr(0, refusal.second.size()) == std::string(refusal.second));
  }
}

}  // namespace
}  // namespace wordcover
