#include <doctest/doctest.h>

#include "../fault.hpp"
#include "wordcover/internal/model.hpp"

namespace wordcover {
namespace {

using cover::Entry;

std::vector<Entry> entries_of(const Model& model, std::uint32_t option) {
  const auto stored = model.matrix()->plain_entries(option);
  std::vector<Entry> entries(stored.begin(), stored.end());
  std::sort(entries.begin(), entries.end(), [](Entry a, Entry b) { return a.item < b.item; });
  return entries;
}

constexpr std::string_view kSample =
    "| a comment\nA a 2:3|C 4|D | X Y\nA C X:0 Y:red\n\n| another\na 2|C 3|D X\nC D Y:a:|b |7 |1\n";

TEST_CASE("items have bounds, and options have weights, colours and costs") {
  const auto model = read_dlx(kSample, "sample");
  const cover::Matrix& matrix = *model->matrix();
  REQUIRE(matrix.item_count() == 6);
  REQUIRE(matrix.plain_count() == 3);
  CHECK(model->item_name(1) == "a");
  CHECK(matrix.bounds(2).lo == 2);
  CHECK(matrix.bounds(2).hi == 3);
  CHECK(matrix.bounds(3).lo == 4);
  CHECK_FALSE(matrix.is_primary(4));
  CHECK(entries_of(*model, 0) == std::vector<Entry>{{0, 1}, {2, 1}, {4, 0}, {5, 0}});
  CHECK(entries_of(*model, 1) == std::vector<Entry>{{1, 1}, {2, 2}, {3, 3}, {4}});
  CHECK(model->colour_name(5, 1) == "a:|b");
  CHECK(matrix.cost({2}) == 8);
}

TEST_CASE("long names that differ only in their ends stay apart") {
  std::string items;
  std::string options;
  for (int i = 0; i < 3000; ++i) {
    items += "a-long-name-" + std::to_string(i) + " ";
    options += "a-long-name-" + std::to_string(i) + " x:a-long-colour-" + std::to_string(i / 2) + "\n";
  }
  const auto model = read_dlx(items + "| x\n" + options, "long");
  for (std::uint32_t i = 0; i < 3000; ++i)
    REQUIRE(entries_of(*model, i) == std::vector<Entry>{{i, 1}, {3000, i / 2}});
}

TEST_CASE("an option with no primary item is ignored with a warning, but keeps its number") {
  std::vector<std::string> warnings;
  const auto model = read_dlx("a b | x\nx\nb\nx:1\na", "m",
                              [&](const Diagnostic& warning) { warnings.push_back(test::placed(warning)); });
  CHECK(warnings == std::vector<std::string>{
                        "2:1: this option has no primary item and is ignored (2 such options in all)"});
  const std::vector<cover::Option> both{{1}, {0}};
  CHECK(model->decode(both) == Solution{.options = {{2, 4}}});
  std::string line;
  model->append_line(both, line);
  CHECK(line == "2 4");
}

TEST_CASE("any cost, even 0, gives the solutions an objective") {
  CHECK(read_dlx("a\na |0", "m")->objective(0) == 0);
  CHECK_FALSE(read_dlx("a\na", "m")->objective(0));
}

TEST_CASE("tabs and other spaces separate names") {
  CHECK(read_dlx("\ta\u00A0é | x \n  é\tx:1 \n \n  | note\na", "m")->fingerprint() ==
        read_dlx("a é | x\né x:1\na\n", "m")->fingerprint());
}

TEST_CASE("a bad matrix is refused at the fault") {
  const std::pair<std::string_view, std::string_view> cases[] = {
      {"| nothing\n", "1:1: there is no line that names the items"},
      {"a b a", "1:5: the item 'a' is named twice"},
      {"a | b | c", "1:7: the items' line has a second '|'"},
      {"a |b |c", "1:6: the items' line has a second '|'"},
      {"a | 2|b", "1:5: a secondary item has no bounds"},
      {"3:2|a", "1:1: the lower bound is above the upper bound"},
      {"1:x|a", "1:3: a bound is a whole number"},
      {"1000000001|a", "1:1: a bound is a whole number from 0 to 1000000000"},
      {"a:b", "1:1: an item is written NAME"},
      {"é b\né B", "2:3: the items on line 1 do not include 'B'"},
      {"a\na a", "2:3: this option names 'a' twice"},
      {"a\na:1", "2:1: the primary item 'a' takes no colour"},
      {"a | x\na 2|x", "2:3: the secondary item 'x' takes no weight"},
      {"a | x\na x:", "2:3: a colour must follow the ':'"},
      {"a\n0|a", "2:1: a weight is at least 1"},
      {"a\na |-1", "2:4: a cost is a whole number"},
      {"a\na |1000000000000 |1", "2:18: an option may cost at most"},
  };
  for (const auto& refusal : cases) {
    const std::string fault = test::fault_of([&] { return read_dlx(refusal.first, "m"); });
    CHECK(fault.substr(0, refusal.second.size()) == std::string(refusal.second));
  }
}

TEST_CASE("an item with too many colours is refused") {
  std::string text = "a | x\n";
  for (int colour = 0; colour <= 65'535; ++colour) text += "a x:" + std::to_string(colour) + "\n";
  CHECK(test::fault_of([&] { return read_dlx(text, "m"); }) ==
        "65537:5: an item may have at most 65535 colours");
}

TEST_CASE("reading can be cancelled") {
  const std::atomic<bool> cancel = true;
  CHECK_THROWS_AS(static_cast<void>(read_dlx(kSample, "m", {}, &cancel)), Cancelled);
}

}  // namespace
}  // namespace wordcover
