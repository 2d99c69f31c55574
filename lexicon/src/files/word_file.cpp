#include "files/word_file.hpp"

#include <algorithm>
#include <array>
#include <unordered_set>

#include "files/fields.hpp"
#include "files/hunspell.hpp"
#include "files/layout.hpp"
#include "files/summary.hpp"
#include "limits.hpp"
#include "list/builder.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

/// The bytes that can make a line more than one word as it stands. Those above ASCII start other spaces,
/// quotes, bullets and the replacement character.
constexpr std::array<bool, 256> kSpecialBytes = [] {
  std::array<bool, 256> special{};
  for (int c = 0; c < 0x80; ++c) special[c] = !is_small(c) && !is_capital(c) && !is_digit(c);
  for (const int c : {0xC2, 0xE1, 0xE2, 0xE3, 0xEF}) special[c] = true;
  return special;
}();

bool is_damaged(std::string_view word) {
  // The C1 controls are what is left of letters that were read in the wrong encoding.
  for (std::size_t at = 0; at < word.size();) {
    const UChar32 c = next_code_point(word, at);
    if (c == kReplacementCharacter || (c >= 0x80 && c < 0xA0)) return true;
  }
  return false;
}

std::string_view without_bullet(std::string_view line) {
  for (const std::string_view bullet : {"- ", "* ", "• ", "•\t"}) {
    if (line.starts_with(bullet)) return trim(line.substr(bullet.size()));
  }
  return line;
}

class WordFileReader {
 public:
  WordFileReader(std::string_view text, const WordSource& source)
      : text_(text),
        source_(source),
        layout_(source.is_plain ? Layout() : find_layout(text, source, summary_)),
        builder_(source.language) {}

  WordList read() {
    builder_.reserve(text_.size());
    if (layout_.kind == Layout::kHunspell) find_misspellings();
    const bool word_first = layout_.word_column == 0 && misspellings_.empty();
    const char separator = plain_separator();
    while (at_ < text_.size()) {
      throw_if_cancelled(source_.cancel);
      const bool bare = word_first && line_number_ + 1 >= layout_.first_line;
      if (bare && read_plain_lines(separator)) continue;
      line_ = line_at(text_, at_);
      at_ += line_.size() + 1;
      ++line_number_;
      const auto is_special = [](unsigned char c) { return kSpecialBytes[c]; };
      if (bare && !line_.empty() && std::none_of(line_.begin(), line_.end(), is_special)) {
        add(line_, kDefaultScore);
      } else {
        read_line();
      }
    }
    WordList words = builder_.finish(source_.cancel);
    if (const Repeats repeats = builder_.repeats(); repeats.count > 0 && source_.report_repeats) {
      summary_.note(Remark::kRepeat, line_of(repeats.first), repeats.count);
    }
    if (const auto warning = summary_.warning(source_.name); warning && source_.warn) source_.warn(*warning);
    return words;
  }

 private:
  /// What stands between word and score on a plain line; a line end, where no score can follow.
  [[nodiscard]] char plain_separator() const {
    if (layout_.kind == Layout::kWordThenNumber) return ' ';
    const bool scored = layout_.kind == Layout::kColumns && layout_.score_column == 1;
    return scored && layout_.separator.size() == 1 ? layout_.separator[0] : '\n';
  }

  bool read_plain_lines(char separator) {
    const std::uint32_t before = builder_.size();
    at_ += builder_.add_plain_lines(text_.substr(at_), separator);
    if (builder_.size() == before) return false;
    remember_line(before, line_number_ + 1);
    line_number_ += static_cast<int>(builder_.size() - before);
    return true;
  }

  void read_line() {
    std::string_view content = content_of(line_);
    if (content.empty()) {
      // "#metoo;50" may have been meant as a word.
      const std::string_view line = trim(line_);
      const bool wordlike = line.size() > 1 && line[0] == '#' && line[1] != '#' && count_tokens(line) == 1;
      if (wordlike) note(Remark::kHashWord);
      return;
    }
    if (line_number_ < layout_.first_line) return note(Remark::kHeading);
    if (const auto rest = layout_.numbered ? after_numbering(content) : std::nullopt) {
      note(Remark::kNumbering);
      content = *rest;
    }
    content = without_bullet(content);
    if (layout_.kind == Layout::kHunspell) {
      read_hunspell_entry(content);
    } else if (layout_.kind == Layout::kRowsOfWords) {
      read_row_of_words(content);
    } else if (const auto parts = layout_.kind == Layout::kWordThenNumber && content.find(';') == content.npos
                                      ? split_last_number(content)
                                      : std::nullopt) {
      split_fields(parts->word, ";", fields_);
      add_entry(fields_[0], parts->number);
    } else {
      read_columns(content);
    }
  }

  /// A word that one line forbids is none, whatever another line says.
  void find_misspellings() {
    if (source_.flags == nullptr) return;
    for (const std::string_view line : split(text_, '\n')) {
      const HunspellEntry entry = hunspell_entry(line);
      if (source_.flags->forbid(entry.flags) && !source_.flags->bind(entry)) misspellings_.insert(entry.stem);
    }
  }

  void read_hunspell_entry(std::string_view content) {
    // Hunspell has no comments, so dictionaries put their credits on lines that it will not match.
    if (line_[0] == '\t' || line_[0] == '/' || (line_[0] == ' ' && count_tokens(content) > 1)) {
      return note(Remark::kHashWord);
    }
    const HunspellEntry entry = hunspell_entry(content);
    if (misspellings_.contains(entry.stem) || (source_.flags != nullptr && source_.flags->bind(entry))) {
      return note(Remark::kNoWord);
    }
    if (!entry.flags.empty()) note(Remark::kStem);
    if (!entry.flags.empty() && source_.flags == nullptr) note(Remark::kNoAffixFile);
    add_entry(entry.stem, {});
  }

  void read_row_of_words(std::string_view content) {
    const std::size_t label = content.find(": ");
    if (label < content.find(layout_.separator) && label != std::string_view::npos) {
      note(Remark::kHeading);
      content.remove_prefix(label + 1);
    }
    split_fields(content, layout_.separator, fields_);
    const bool only_line = builder_.size() == 0 && trim(text_.substr(std::min(at_, text_.size()))).empty();
    if (fields_.size() > 1 && !only_line) note(Remark::kSeveralWords);
    for (const std::string_view word : fields_) {
      throw_if_cancelled(source_.cancel);
      if (word.find(';') != std::string_view::npos) note(Remark::kOnePhrase);
      if (!word.empty()) add_entry(word, {});
    }
  }

  void read_columns(std::string_view content) {
    if (split_fields(content, layout_.separator, fields_)) read_rest_of_record(content);
    std::size_t score_column = layout_.score_column;
    if (fields_.size() == 1 && layout_.separator != ";" && layout_.word_column == 0 && content[0] != '"') {
      // `word;score` holds in every file.
      split_fields(fields_[0], ";", fields_);
      if (fields_.size() > 1) score_column = 1;
    }
    const auto field = [&](std::size_t column) {
      return column < fields_.size() ? fields_[column] : std::string_view();
    };
    // Tabs and spaces may be doubled to align the columns.
    if (layout_.separator == "\t" || layout_.separator == " ") {
      while (!layout_.has_header && score_column < fields_.size() && field(score_column).empty())
        ++score_column;
    }
    const std::string_view word = field(layout_.word_column);
    std::string_view score = field(score_column);
    if (is_missing_value(score) || (!layout_.scores_expected && !read_number(score))) score = {};
    const auto filled = std::count_if(fields_.begin(), fields_.end(),
                                      [](auto one) { return !one.empty() && !is_missing_value(one); });
    if (!add_entry(word, score)) return;
    if (!layout_.has_header && filled > (score.empty() ? 1 : 2)) note(Remark::kExtraColumn);
    if (fields_.size() == 1 && !content.ends_with(';')) remark_on_lone(word);
  }

  /// A quoted cell of a spreadsheet may hold line ends. A quote that is not closed soon is just a quote.
  void read_rest_of_record(std::string_view content) {
    constexpr int kMostLines = 20;
    const std::size_t start = content.data() - text_.data();
    std::size_t end = at_ - 1;
    Fields longer;
    for (int lines = 1; lines <= kMostLines && end < text_.size(); ++lines) {
      const std::string_view line = line_at(text_, end + 1);
      end += line.size() + 1;
      if (line.find('"') == std::string_view::npos) continue;
      if (split_fields(text_.substr(start, end - start), layout_.separator, longer)) continue;
      const auto has_line_end = [](auto field) { return field.find('\n') != field.npos; };
      const auto cell = std::find_if(longer.begin(), longer.end(), has_line_end);
      if (cell == longer.end() || cell->starts_with('"')) return;
      fields_ = longer;
      at_ = end + 1;
      line_number_ += lines;
      return;
    }
  }

  /// A line with no columns is one word, but may not have been meant so.
  void remark_on_lone(std::string_view word) {
    const std::size_t separator = word.find_last_of(";\t|,=");
    const bool number = separator == std::string_view::npos
                            ? split_last_number(word).has_value()
                            : read_number(trim(word.substr(separator + 1))).has_value();
    const bool whole_file = builder_.size() == 1 && at_ >= text_.size();
    if (layout_.numbers_are_doubtful
            ? word.find_first_of("0123456789") != std::string_view::npos
            : number && (separator != std::string_view::npos || !is_capitalised(word))) {
      note(Remark::kNumberInWord);
    } else if (separator != std::string_view::npos || (whole_file && count_tokens(word) > 3)) {
      note(Remark::kOnePhrase);
    }
  }

  /// False if the entry is skipped.
  bool add_entry(std::string_view word, std::string_view score_text) {
    const auto score = score_text.empty() ? Number{kDefaultScore} : read_number(score_text);
    if (!score || (score->negative && (score->value > 0 || score->rounded))) {
      // In a language that we do not know, this is how a header looks.
      const bool header = !score && !seen_entry_ && !layout_.has_header &&
                          std::none_of(score_text.begin(), score_text.end(), is_digit);
      seen_entry_ = true;
      note(header ? Remark::kHeading : Remark::kBadScore);
      return false;
    }
    if (score->unclear && !layout_.decimal_scores) {
      fail(score_text, "it is unclear whether the score " + excerpt(score_text) +
                           " has thousands or a fraction; write scores as whole numbers without separators");
    }
    if (is_damaged(word)) {
      note(Remark::kDamaged);
      return false;
    }
    if (!add(word, std::min<std::uint64_t>(score->value, UINT32_MAX))) return false;
    if (score->rounded) note(Remark::kRounded);
    if ((word.ends_with("'s") || word.ends_with("’s")) && source_.report_repeats) note(Remark::kPossessive);
    return true;
  }

  bool add(std::string_view word, std::uint32_t score) {
    bool added = false;
    try {
      added = builder_.add(word, score);
    } catch (const Error& error) {
      fail(word, error.what());
    }
    if (added) remember_line(builder_.size() - 1, line_number_);
    if (!added) note(Remark::kNoLetter);
    return added;
  }

  void note(Remark remark) { summary_.note(remark, line_number_); }

  [[noreturn]] void fail(std::string_view field, const std::string& message) const {
    const std::string_view before = line_.substr(0, field.empty() ? 0 : field.data() - line_.data());
    const auto column = std::count_if(before.begin(), before.end(), [](char c) { return !U8_IS_TRAIL(c); });
    throw Error({message, source_.name, {line_number_, static_cast<int>(column) + 1}, std::string(line_)});
  }

  void remember_line(std::uint32_t word, int line) {
    seen_entry_ = true;
    const int lead = line - static_cast<int>(word);
    if (leads_.empty() || leads_.back().second != lead) leads_.emplace_back(word, lead);
  }

  [[nodiscard]] int line_of(std::uint32_t word) const {
    const auto after = std::upper_bound(leads_.begin(), leads_.end(), std::pair(word, INT32_MAX));
    return static_cast<int>(word) + std::prev(after)->second;
  }

  std::string_view text_;
  const WordSource& source_;
  Summary summary_;
  Layout layout_;
  ListBuilder builder_;
  std::size_t at_ = 0;  ///< Where the next line starts.
  std::string_view line_;
  int line_number_ = 0;
  bool seen_entry_ = false;
  Fields fields_;
  std::unordered_set<std::string_view> misspellings_;
  /// From each of these words on, how far the number of a word's line is ahead of its own.
  std::vector<std::pair<std::uint32_t, int>> leads_;
};

}  // namespace

WordList read_word_file(std::string_view text, const WordSource& source) {
  return WordFileReader(text, source).read();
}

}  // namespace wordcover::lexicon
