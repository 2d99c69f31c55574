#include <algorithm>
#include <charconv>

#include "dlx/dlx_model.hpp"
#include "dlx/name_table.hpp"
#include "syntax/keywords.hpp"
#include "syntax/source.hpp"

namespace wordcover {
namespace dlx {
namespace {

using cover::Entry;
using syntax::cited;
constexpr std::size_t kNowhere = std::string_view::npos;
constexpr std::size_t kMaxColours = 65'535;

/// The bytes of the space that the text starts with, or 0.
inline std::size_t space_at(const char* first, const char* last) {
  const auto byte = static_cast<unsigned char>(*first);
  if (byte < 0xC0) return byte <= ' ' && syntax::is_space(byte);
  std::string_view rest(first, last - first);
  return syntax::is_space(syntax::take_code_point(rest)) ? rest.data() - first : 0;
}

/// Takes the next run of characters between spaces; empty at the end of the line.
std::string_view take_field(std::string_view& line) {
  const char* first = line.data();
  const char* const last = first + line.size();
  while (first != last) {
    const std::size_t space = *first == ' ' ? 1 : space_at(first, last);
    if (space == 0) break;
    first += space;
  }
  const char* end = first;
  while (end != last && *end != ' ' && space_at(end, last) == 0) ++end;
  line = std::string_view(end, last - end);
  return {first, static_cast<std::size_t>(end - first)};
}

class Reader {
 public:
  Reader(std::string_view text, const std::atomic<bool>* cancel) : text_(text), cancel_(cancel) {
    entries_.reserve(text.size() / 4);
  }

  Contents read() {
    for (std::string_view rest = text_; !rest.empty();) {
      poll();
      const std::string_view line = rest.substr(0, rest.find('\n'));
      rest.remove_prefix(std::min(rest.size(), line.size() + 1));
      std::string_view ahead = line;
      const std::string_view first = take_field(ahead);
      if (first.empty() || first[0] == '|') continue;
      if (contents_.item_names.empty()) {
        read_items(line);
      } else {
        read_option(line);
      }
    }
    if (contents_.item_names.empty()) throw Error("there is no line that names the items", {1, 1});
    build();
    return std::move(contents_);
  }

  [[nodiscard]] std::optional<Diagnostic> warning() const {
    if (ignored_ == 0) return std::nullopt;
    const std::string others = ignored_ == 1 ? "" : " (" + std::to_string(ignored_) + " such options in all)";
    return Diagnostic{
        "this option has no primary item and is ignored" + others, {}, position(first_ignored_)};
  }

 private:
  void poll() const {
    if (cancel_ != nullptr && cancel_->load(std::memory_order_relaxed)) throw Cancelled();
  }

  [[nodiscard]] Position position(std::string_view field) const {
    return syntax::Source(text_).position(field.data());
  }

  [[noreturn]] void fail(std::string message, std::string_view field) const {
    throw Error(std::move(message), position(field));
  }

  [[nodiscard]] std::uint64_t number(std::string_view digits, std::string_view what,
                                     std::uint64_t most) const {
    std::uint64_t value = 0;
    const char* const last = digits.data() + digits.size();
    const auto [end, error] = std::from_chars(digits.data(), last, value);
    if (error != std::errc{} || end != last || value > most)
      fail(std::string(what) + " is a whole number from 0 to " + std::to_string(most) + ", not " +
               cited(digits),
           digits);
    return value;
  }

  [[nodiscard]] cover::Bounds bounds(std::string_view text) const {
    const std::size_t colon = text.find(':');
    const auto bound = [&](std::string_view digits) {
      return static_cast<std::uint32_t>(number(digits, "a bound", cover::kMaxCount));
    };
    const std::uint32_t lo = bound(text.substr(0, colon));
    const std::uint32_t hi = colon == kNowhere ? lo : bound(text.substr(colon + 1));
    if (lo > hi) fail("the lower bound is above the upper bound", text);
    return {lo, hi};
  }

  void read_items(std::string_view line) {
    contents_.items_position = {position(line).line, 1};
    bool secondary = false;
    for (std::string_view field; !(field = take_field(line)).empty();) {
      // As in Knuth's programs, the bar may touch the first secondary item.
      if (field.starts_with('|')) {
        if (secondary) fail("the items' line has a second '|'", field);
        secondary = true;
        field.remove_prefix(1);
        if (field.empty()) continue;
      }
      const std::size_t bar = field.find('|');
      if (bar != kNowhere && secondary) fail("a secondary item has no bounds", field);
      const std::string_view name = field.substr(bar == kNowhere ? 0 : bar + 1);
      if (name.empty() || name.find_first_of(":|") != kNowhere)
        fail("an item is written NAME, 2|NAME or 2:3|NAME, with no ':' or '|' in the name", field);
      if (items_.find(name) != NameTable::kAbsent) fail("the item " + cited(name) + " is named twice", name);
      items_.add(name, static_cast<cover::Item>(contents_.item_names.size()));
      contents_.item_names.emplace_back(name);
      if (!secondary) bounds_.push_back(bar == kNowhere ? cover::Bounds{} : bounds(field.substr(0, bar)));
    }
    contents_.colour_names.resize(contents_.item_names.size());
    last_option_.resize(contents_.item_names.size());
  }

  std::uint32_t colour(cover::Item item, std::string_view name) {
    const std::uint32_t known = colours_.find(name, item);
    if (known != NameTable::kAbsent) return known;
    std::vector<std::string>& names = contents_.colour_names[item];
    if (names.size() == kMaxColours)
      fail("an item may have at most " + std::to_string(kMaxColours) + " colours", name);
    const auto next = static_cast<std::uint32_t>(names.size());
    colours_.add(name, next, item);
    names.emplace_back(name);
    return next;
  }

  Entry entry(std::string_view field) {
    // A colour may hold any character, so a bar after the colon is no weight's.
    std::size_t bar = kNowhere;
    std::size_t colon = 0;
    for (; colon < field.size() && field[colon] != ':'; ++colon)
      if (field[colon] == '|' && bar == kNowhere) bar = colon;
    const std::size_t start = bar == kNowhere ? 0 : bar + 1;
    const std::string_view name = field.substr(start, colon - start);

    const cover::Item item = items_.find(name);
    if (item == NameTable::kAbsent) fail_unknown(name);
    if (last_option_[item] == option_) fail("this option names " + cited(name) + " twice", field);
    last_option_[item] = option_;

    if (item >= bounds_.size()) {
      if (bar != kNowhere) fail("the secondary item " + cited(name) + " takes no weight", field);
      if (colon == field.size()) return item;
      if (colon + 1 == field.size()) fail("a colour must follow the ':'", field);
      return {item, colour(item, field.substr(colon + 1))};
    }
    if (colon != field.size()) fail("the primary item " + cited(name) + " takes no colour", field);
    if (bar == kNowhere) return {item, 1};
    const auto weight =
        static_cast<std::uint32_t>(number(field.substr(0, bar), "a weight", cover::kMaxCount));
    if (weight == 0) fail("a weight is at least 1", field);
    return {item, weight};
  }

  [[noreturn]] void fail_unknown(std::string_view name) const {
    fail("the items on line " + std::to_string(contents_.items_position.line) + " do not include " +
             cited(name),
         name);
  }

  void read_option(std::string_view line) {
    ++option_;
    const std::string_view whole = line;
    const std::size_t start = entries_.size();
    bool has_primary = false;
    cover::Cost cost = 0;
    for (std::string_view field; !(field = take_field(line)).empty();) {
      if (field[0] == '|') {
        cost += static_cast<cover::Cost>(number(field.substr(1), "a cost", cover::kMaxCost));
        if (cost > cover::kMaxCost)
          fail("an option may cost at most " + std::to_string(cover::kMaxCost), field);
        contents_.has_costs = true;
      } else {
        entries_.push_back(entry(field));
        has_primary = has_primary || entries_.back().item < bounds_.size();
      }
    }
    if (has_primary) {
      options_.push_back({entries_.size(), cost});
      contents_.option_numbers.push_back(option_);
    } else {
      entries_.erase(entries_.begin() + start, entries_.end());
      if (ignored_++ == 0) first_ignored_ = whole;
    }
  }

  /// Comes last because a secondary item is added with the number of its colours.
  void build() {
    cover::Matrix& matrix = *contents_.matrix;
    for (const cover::Bounds item : bounds_) matrix.add_primary(item);
    for (std::size_t item = bounds_.size(); item < contents_.item_names.size(); ++item)
      matrix.add_secondary(static_cast<std::uint32_t>(contents_.colour_names[item].size()));
    std::size_t start = 0;
    for (const ReadOption& option : options_) {
      poll();
      matrix.add_option(std::span(entries_).subspan(start, option.end - start), {.cost = option.cost});
      start = option.end;
    }
  }

  struct ReadOption {
    std::size_t end;  ///< In entries_.
    cover::Cost cost;
  };
  std::string_view text_;
  const std::atomic<bool>* cancel_;
  Contents contents_;
  NameTable items_;
  NameTable colours_;                  ///< In the scope of their item.
  std::vector<cover::Bounds> bounds_;  ///< Of the primary items, which come first.
  std::vector<Entry> entries_;
  std::vector<ReadOption> options_;
  std::uint32_t option_ = 0;
  std::vector<std::uint32_t> last_option_;  ///< That named each item.
  std::size_t ignored_ = 0;
  std::string_view first_ignored_;
};

}  // namespace
}  // namespace dlx

std::shared_ptr<const Model> read_dlx(std::string_view text, std::string_view name, const WarningSink& warn,
                                      const std::atomic<bool>* cancel) {
  dlx::Reader reader(text, cancel);
  dlx::Contents contents;
  try {
    contents = reader.read();
  } catch (const Error& error) {
    throw Error(syntax::located(error.diagnostic(), text, name));
  }
  if (const auto warning = reader.warning(); warning && warn) warn(syntax::located(*warning, text, name));
  return dlx::model_of(std::move(contents));
}

}  // namespace wordcover
