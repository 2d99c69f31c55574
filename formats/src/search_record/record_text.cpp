// One "key value" a line in a fixed order, a line for each pending subtree, and a checksum of all that.
#include <algorithm>
#include <charconv>

#include "wordcover/error.hpp"
#include "wordcover/internal/random.hpp"
#include "wordcover/internal/search_record.hpp"

namespace wordcover {
namespace {

using cover::Decision;

constexpr std::string_view kRecordOpening = "wordcover search record ";
constexpr int kRecordVersion = 1;
/// The letter of each Decision::Kind. After it come "index" or "row.family", or "item.colour".
constexpr std::string_view kDecisionLetters = "tfkd";
/// Shares are stored in units of 2^-62.
constexpr double kShareUnits = 0x1p62;

bool names_option(Decision::Kind kind) {
  return kind == Decision::Kind::take || kind == Decision::Kind::forbid;
}

void append_decision(const Decision& decision, std::string& out) {
  out += ' ';
  out += kDecisionLetters[static_cast<std::size_t>(decision.kind)];
  if (!names_option(decision.kind)) {
    out += std::to_string(decision.item) + '.' + std::to_string(decision.colour);
    return;
  }
  out += std::to_string(decision.option.index);
  if (!decision.option.is_plain()) out += '.' + std::to_string(decision.option.family);
}

template <class Number>
std::string number_or_none(const std::optional<Number>& number) {
  return number ? std::to_string(*number) : "none";
}

class RecordReader {
 public:
  RecordReader(std::string_view text, const std::string& name) : text_(text), name_(name) {}

  SearchRecord read() {
    if (!skip(kRecordOpening)) fail("this is not a checkpoint or a part's result");
    if (const int version = number<int>(); version != kRecordVersion) {
      fail("this file has format version " + std::to_string(version) + ", and this release reads version " +
           std::to_string(kRecordVersion));
    }
    SearchRecord record;
    SearchIdentity& identity = record.identity;
    identity.puzzle = field("puzzle").number<std::uint64_t>();
    identity.up_to_symmetry = field("up-to-symmetry").yes_or_no();
    identity.listing = field("listing").word();
    record.part = field("part").number<std::uint32_t>();
    require(skip("/"));
    identity.parts = number<std::uint32_t>();
    require(record.part >= 1 && record.part <= identity.parts);
    identity.division = field("division").word();
    record.is_proving = field("proving").yes_or_no();
    record.listed_bytes = field("listed-bytes").optional_number<std::uint64_t>();
    record.work.found = field("found").number<std::uint64_t>();
    record.work.best = field("least-cost").optional_number<cover::Cost>();
    record.objective = field("objective").optional_number<std::int64_t>();
    record.work.pending.clear();
    for (auto left = field("pending").number<std::uint64_t>(); left > 0; --left)
      record.work.pending.push_back(field("subtree").subtree());

    field("checksum");
    const std::uint64_t expected = record_checksum(text_.substr(0, at_));
    require(number<std::uint64_t>() == expected);
    require(text_.find_first_not_of("\r\n", at_) == std::string_view::npos);
    return record;
  }

 private:
  [[noreturn]] void fail(std::string message) const { throw Error(Diagnostic{std::move(message), name_}); }

  void require(bool is_sound) const {
    if (!is_sound) fail("this checkpoint or result is damaged or incomplete");
  }

  bool skip(std::string_view expected) {
    if (!text_.substr(at_).starts_with(expected)) return false;
    at_ += expected.size();
    return true;
  }

  /// Ends a line and opens the next.
  RecordReader& field(std::string_view key) {
    skip("\r");
    require(skip("\n") && skip(key) && skip(" "));
    return *this;
  }

  template <class Number>
  Number number() {
    Number value = 0;
    const auto result = std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    require(result.ec == std::errc());
    at_ = result.ptr - text_.data();
    return value;
  }

  template <class Number>
  std::optional<Number> optional_number() {
    if (skip("none")) return std::nullopt;
    return number<Number>();
  }

  bool yes_or_no() {
    const bool yes = skip("yes");
    require(yes || skip("no"));
    return yes;
  }

  std::string word() {
    const std::size_t start = at_;
    while (at_ < text_.size() && text_[at_] > ' ' && text_[at_] <= '~') ++at_;
    require(at_ > start);
    return std::string(text_.substr(start, at_ - start));
  }

  Decision decision() {
    const std::size_t letter = at_ < text_.size() ? kDecisionLetters.find(text_[at_++]) : std::string::npos;
    require(letter != std::string::npos);
    Decision read{static_cast<Decision::Kind>(letter)};
    if (names_option(read.kind)) {
      read.option.index = number<std::uint32_t>();
      if (skip(".")) read.option.family = number<std::uint32_t>();
    } else {
      read.item = number<cover::Item>();
      require(skip("."));
      read.colour = number<cover::Colour>();
    }
    return read;
  }

  cover::Subtree subtree() {
    cover::Subtree read{.share = static_cast<double>(number<std::uint64_t>()) / kShareUnits};
    require(read.share <= 1);
    while (skip(" ")) read.decisions.push_back(decision());
    return read;
  }

  std::string_view text_;
  const std::string& name_;
  std::size_t at_ = 0;
};

}  // namespace

// Not mix_bytes: stored records hold the values of this sum.
std::uint64_t record_checksum(std::string_view text) {
  std::uint64_t hash = 0;
  for (const char c : text)
    if (c != '\r') hash = mix(hash + static_cast<unsigned char>(c) + kGoldenGamma);
  return hash;
}

std::string to_text(const SearchRecord& record) {
  std::string out = std::string(kRecordOpening) + std::to_string(kRecordVersion);
  const auto field = [&](std::string_view key, const std::string& value) {
    out.append(1, '\n').append(key).append(1, ' ').append(value);
  };
  const SearchIdentity& identity = record.identity;
  field("puzzle", std::to_string(identity.puzzle));
  field("up-to-symmetry", identity.up_to_symmetry ? "yes" : "no");
  field("listing", identity.listing);
  field("part", std::to_string(record.part) + '/' + std::to_string(identity.parts));
  field("division", identity.division);
  field("proving", record.is_proving ? "yes" : "no");
  field("listed-bytes", number_or_none(record.listed_bytes));
  field("found", std::to_string(record.work.found));
  field("least-cost", number_or_none(record.work.best));
  field("objective", number_or_none(record.objective));
  field("pending", std::to_string(record.work.pending.size()));
  for (const cover::Subtree& subtree : record.work.pending) {
    const double share = subtree.share > 0 ? std::min(subtree.share, 1.0) : 0;
    field("subtree", std::to_string(static_cast<std::uint64_t>(share * kShareUnits)));
    for (const Decision& decision : subtree.decisions) append_decision(decision, out);
  }
  field("checksum", "");
  const std::uint64_t checksum = record_checksum(out);
  return out + std::to_string(checksum) + '\n';
}

SearchRecord parse_search_record(std::string_view text, const std::string& name) {
  return RecordReader(text, name).read();
}

std::size_t find_search_record(std::string_view text) { return text.rfind(kRecordOpening); }

}  // namespace wordcover
