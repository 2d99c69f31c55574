// Any bytes are refused or make an answer that is written back the same, and that puzzles can judge.
#include <cstdlib>

#include "wordcover/json.hpp"
#include "wordcover/puzzle.hpp"
#include "wordcover/text.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace wordcover;
  static const Puzzle kJudges[] = {
      Puzzle::parse("grid { 1 2 / [no] (of) }\nfill { at an tof nof }\nslot 2 down empty\ndistinct 2"),
      Puzzle::parse("grid { .. / .# }\ntiles { a t th=9 ?*2 } use any\nspell ..1 of { the }\nmaximize tiles\n"
                    "place any of { at ata } on paths king revisiting uncrossed\ncontains \"a\""),
      Puzzle::parse("grid 2x2\ncrisscross\nplace any of { at an } on lines right down\n"
                    "piece L any flipping { a. }\ncover ..1 by pieces"),
      Puzzle::parse_dlx("a 2|b | x\na x:1 |3\n2|b x:1\nb x:2\n"),
  };
  Solution answer;
  try {
    answer = parse_solution(decode_text(std::string(data, data + size), "fuzz"), "fuzz");
  } catch (const Error&) {
    return 0;
  }
  if (parse_solution(to_json(answer)) != answer) std::abort();
  for (const Puzzle& judge : kJudges)
    if (const auto violation = judge.verify(answer); violation && violation->message.empty()) std::abort();
  return 0;
}
