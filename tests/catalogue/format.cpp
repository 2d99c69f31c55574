#include <doctest/doctest.h>

#include <string>
#include <vector>

#include "wordcover/internal/messages.hpp"

using namespace wordcover;

namespace {

Catalogue polish(const std::string& messages, const WarningSink& warn = {}) {
  return Catalogue::parse(
      "catalogue.language = pl\n"
      "catalogue.plural.one = i = 1 and v = 0 @integer 1\n"
      "catalogue.plural.few = v = 0 and i % 10 = 2..4 and i % 100 != 12..14\n"
      "catalogue.plural.many = v = 0 and i != 1 and i % 10 = 0..1 or v = 0 and i % 10 = 5..9 or \\\n"
      "    v = 0 and i % 100 = 12..14\n" +
          messages,
      "pl.properties", warn);
}

std::string fault_in(const std::string& messages) {
  try {
    (void)polish(messages);
  } catch (const Error& error) {
    return std::to_string(error.diagnostic().position.line) + ": " + error.what();
  }
  return "none";
}

}  // namespace

TEST_CASE("a catalogue's own plural rules choose the form") {
  const Catalogue catalogue = polish(
      "name.length = {count, plural, =0 {nic} one {# litera} few {# litery} many {# liter} other {?}}\n");
  const auto length = [&](int count) { return catalogue.say("name.length", {{"count", count}}); };
  CHECK(length(0) == "nic");
  CHECK(length(1) == "1 litera");
  CHECK(length(22) == "22 litery");
  CHECK(length(12) == "12 liter");
  CHECK(length(101) == "101 liter");
  CHECK(catalogue.language() == "pl");
}

TEST_CASE("what a catalogue leaves out is said in English, by English plural rules") {
  const Catalogue catalogue =
      Catalogue::parse("catalogue.language = fr\ncatalogue.plural.one = i = 0,1\nname.length =\n");
  CHECK(catalogue.say("name.length", {{"count", 0}}) == "0 letters");
  CHECK_THROWS_AS((void)catalogue.say("no.such"), Error);
  CHECK_THROWS_AS((void)catalogue.say("name.length"), Error);
}

TEST_CASE("quotes, escapes and selects are read as ICU reads them, and arguments stay text") {
  const Catalogue catalogue =
      polish("list.and: {item, select, a {it's ''\\u0105''} other {'{'{item}'}'}} # {items}\r\n");
  CHECK(catalogue.say("list.and", {{"items", "{item}"}, {"item", "a"}}) == "it's 'ą' # {item}");
  CHECK(catalogue.say("list.and", {{"items", "x"}, {"item", "b"}}) == "{b} # x");
}

TEST_CASE("lists and capitals") {
  const std::vector<std::string> items{"a", "b", "c"};
  CHECK(all_of(Catalogue(), items) == "a, b and c");
  CHECK(one_of(Catalogue(), std::span(items).first(2)) == "a or b");
  CHECK(one_of(Catalogue(), std::span(items).first(1)) == "a");
  CHECK(with_capital("él") == "Él");
}

TEST_CASE("a faulty catalogue is refused with the line and the cause") {
  CHECK(fault_in("name.length = {n}") == "6: this message has no argument {n}; it has {count}");
  CHECK(fault_in("name.length = {count, plural, one {x}}").starts_with("6: this message is malformed"));
  CHECK(fault_in("name.length = {count, plural, uno {x} other {y}}").find("no plural form") !=
        std::string::npos);
  CHECK(fault_in("name.length = {count, number}").starts_with("6: an argument is"));
  CHECK(fault_in("name.length = {count, plural, offset:1 other {#}}").starts_with("6: an argument is"));
  CHECK(fault_in("name.length = a\nname.length = b").starts_with("7: "));
  CHECK(fault_in("name.length = a\n  b").starts_with("7: expected `key = message`"));
  CHECK(fault_in("catalogue.plural.two = n is 2").starts_with("6: expected a plural rule"));
  CHECK(fault_in("catalogue.version = 2").find("only version 1") != std::string::npos);
  CHECK_THROWS_AS((void)Catalogue::parse(""), Error);

  std::vector<int> warned;
  (void)polish("name.lenght = x",
               [&](const Diagnostic& warning) { warned.push_back(warning.position.line); });
  CHECK(warned == std::vector{6});
}
