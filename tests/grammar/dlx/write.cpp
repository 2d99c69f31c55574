#include <doctest/doctest.h>

#include <sstream>

#include "../fault.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover {
namespace {

std::shared_ptr<const Model> compiled(std::string_view text) {
  const Spec spec = parse_spec(text);
  return compile(spec, WordSets(spec, {}, {}));
}

cover::Result counted(const Model& model) { return cover::count(cover::Solver(model.matrix())); }

/// Undoes what the file's first comment says was done to the objective.
std::int64_t puzzle_objective(const std::string& dlx, cover::Cost cost) {
  constexpr std::string_view kComment = "| The puzzle's objective is ";
  if (!dlx.starts_with(kComment)) return cost;
  std::int64_t base = 0;
  std::string sign;
  std::istringstream(dlx.substr(kComment.size(), 40)) >> base >> sign;
  return sign == "minus" ? base - cost : base + cost;
}

void check_same_solutions(std::string_view spec, bool knuth) {
  const auto model = compiled(spec);
  const std::string dlx = write_dlx(*model, knuth);
  INFO(std::string(spec), "\n", dlx.substr(0, 2000));
  const cover::Result direct = counted(*model);
  const cover::Result reread = counted(*read_dlx(dlx, "written"));
  CHECK(direct.found > 0);
  CHECK(reread.found == direct.found);
  if (const auto best = model->objective(direct.best.value_or(0)))
    CHECK(puzzle_objective(dlx, reread.best.value_or(0)) == *best);
}

constexpr std::string_view kWithoutWeights[] = {
    "grid 2x2\nfill { at as an to so no on it is in }",
    "grid { 1 2 / 2 3 }\nfill { at to an no on it }\nrepeat 2",
    "grid 2x2\nfill { at=3 as an=9 to=70 so no on it is in }\nmaximize score",
    "grid 2x3\nplace all of { cat, act } on paths king uncrossed",
    "grid 1x3\nlanguage nl\nplace 1..2 of { ijs, zij, ik } on lines right left",
    "grid 2x4\npiece domino any turning { .. }",
    "grid 2x2\nfill { at as an to so no on it is in }\ncontains \"s\"\nslot 3 across empty",
    "grid 1x1",
};

TEST_CASE("a written matrix has the puzzle's solutions") {
  for (const std::string_view spec : kWithoutWeights) check_same_solutions(spec, false);
  for (const std::string_view spec : {
           "tiles \"bananaban\"\nspell any of { ban, ana, banana, nab }\nrepeat any",
           "tiles { a=2*3 b=5 n*2 ? } use any\nspell 1..2 of { ban, an, banana }\nrepeat 2\nmaximize tiles",
           "grid 2x3\nplace any of { ab=5 ba=7 aba=11 } on lines right down\nmaximize score",
           "grid 2x3\npiece a any turning { .. }\npiece b any { . }\nminimize pieces",
           "grid { b a n }\nplace all of { banana } on paths king revisiting\ncover { 1 3 2 }",
       })
    check_same_solutions(spec, false);
}

TEST_CASE("so has one for Knuth's programs, with short names and colours and no weights") {
  for (const std::string_view spec : kWithoutWeights) {
    check_same_solutions(spec, true);
    const auto model = read_dlx(write_dlx(*compiled(spec), true), "written");
    const cover::Matrix& matrix = *model->matrix();
    for (cover::Item item = 0; item < matrix.item_count(); ++item) CHECK(model->item_name(item).size() <= 8);
    for (std::uint32_t option = 0; option < matrix.plain_count(); ++option) {
      for (const cover::Entry entry : matrix.plain_entries(option)) {
        if (matrix.is_primary(entry.item)) {
          CHECK(entry.value == 1);
        } else if (entry.value != cover::Entry::kAlone) {
          CHECK(model->colour_name(entry.item, static_cast<cover::Colour>(entry.value)).size() == 1);
        }
      }
    }
  }
}

TEST_CASE("a matrix that was read is written as it was") {
  const std::string text = "A 2:3|C 4|D | X Y\nA C X:0 Y:red\n2|C 3|D X\nC D |7\n";
  CHECK(write_dlx(*read_dlx(text, "m"), false) == text);
}

TEST_CASE("comments explain the names that were shortened") {
  CHECK(write_dlx(*read_dlx("_1 a-very-long-name | x\n_1 a-very-long-name x:red\n", "m"), true) ==
        "| _2 is a-very-long-name\n| x:a is red\n_1 _2 | x\n_1 _2 x:a\n");
}

TEST_CASE("what the format cannot hold is refused with the reason") {
  const auto says = [](const Model& model, bool knuth, std::string_view reason, CompileOptions options = {}) {
    return test::fault_of([&] { return write_dlx(model, knuth, options); }).find(reason) != std::string::npos;
  };
  CHECK(says(*compiled("grid 3x3\ncrisscross\nplace all of { cat, cow } on lines right down"), false,
             "crisscross"));
  CHECK(says(*compiled("tiles \"banana\"\nspell 1 of { banana }"), true, "no weights"));
  CHECK(says(*read_dlx("2|a\na |1\na", "m"), true, "costs together with bounds"));
  CHECK(says(*compiled("grid 4x4\nfill dictionary"), false, "memory limit", {.max_memory = 200'000}));
}

}  // namespace
}  // namespace wordcover
