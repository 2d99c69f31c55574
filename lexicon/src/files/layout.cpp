#include "files/layout.hpp"

#include <vector>

#include "files/fields.hpp"
#include "files/heading.hpp"
#include "files/sample.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

constexpr std::size_t kSampleLines = 100;
/// Only so much of a line is looked at, which keeps this quick whatever the file holds.
constexpr std::size_t kSampleLineBytes = 2000;

std::vector<SampleLine> take_sample(std::string_view text) {
  std::vector<SampleLine> lines;
  int number = 0;
  for (std::size_t at = 0; at < text.size() && lines.size() < kSampleLines;) {
    const std::string_view line = line_at(text, at);
    at += line.size() + 1;
    ++number;
    const std::string_view content = content_of(line).substr(0, kSampleLineBytes);
    const bool rule = content.size() >= 3 && content.find_first_not_of("-=_*") == std::string_view::npos;
    if (!content.empty() && !rule) {
      lines.push_back({content, number});
    } else if (!lines.empty() && lines.back().number == number - 1) {
      lines.back().underlined = rule;
      lines.back().blank_after = line.find_first_of("#/") == std::string_view::npos;
    }
  }
  return lines;
}

bool most(std::size_t count, Sample lines) { return 2 * count > lines.size(); }
bool nearly_all(std::size_t count, Sample lines) { return 10 * count >= 9 * lines.size(); }

/// The sample as one separator cuts it.
struct Table {
  Table(Sample lines, std::string_view cut_at) : separator(cut_at) {
    for (const SampleLine& line : lines) {
      Fields& row = rows.emplace_back();
      split_fields(line.text, separator, row);
      width = std::max(width, row.size());
      if (row.size() < 2) continue;
      ++cut;
      scored += std::any_of(row.begin(), row.end(), read_number) ? 1 : 0;
    }
  }

  template <class Test>
  [[nodiscard]] std::size_t count(std::size_t column, Test passes) const {
    return std::count_if(rows.begin(), rows.end(), [&](const Fields& row) {
      return column < row.size() && !row[column].empty() && passes(row[column]);
    });
  }
  [[nodiscard]] std::size_t filled(std::size_t column) const {
    return count(column, [](auto) { return true; });
  }
  [[nodiscard]] bool holds_numbers(std::size_t column) const {
    const std::size_t numbers = count(column, read_number);
    return numbers > 0 && 2 * numbers >= filled(column);
  }
  /// Whether the column just counts the rows.
  [[nodiscard]] bool is_index(std::size_t column) const {
    std::uint64_t row = 0;
    const auto first = column < rows[0].size() ? read_number(rows[0][column]) : std::nullopt;
    return first && first->value <= 1 &&
           count(column, [&](auto field) {
             return read_number(field).value_or(Number()).value == first->value + row++;
           }) == rows.size();
  }

  std::string_view separator;
  std::vector<Fields> rows;
  std::size_t width = 0;
  std::size_t cut = 0;     ///< Rows of several fields.
  std::size_t scored = 0;  ///< Those of them with a number.
};

class LayoutFinder {
 public:
  LayoutFinder(std::string_view text, const WordSource& source)
      : text_(text),
        name_(source.name),
        has_affixes_(source.flags != nullptr),
        all_(take_sample(text)),
        lines_(all_) {}

  Layout find(Summary& summary) {
    if (lines_.empty() || try_hunspell() || try_row_names() || try_header()) return layout_;
    Title title = Title::kNo;
    if (has_index_under_header()) skip(1);
    while ((title = judge_title(lines_)) == Title::kYes) skip(1);
    if (title == Title::kPerhaps) summary.note(Remark::kPossibleHeading, lines_[0].number);
    drop_numbering();
    if (!try_signs() && !try_spaces()) choose_separator();
    return layout_;
  }

 private:
  void skip(std::size_t count) {
    layout_.first_line = lines_[count - 1].number + 1;
    lines_ = lines_.subspan(count);
  }

  [[noreturn]] void unclear(const SampleLine& line, std::size_t at, const std::string& message) const {
    const std::string_view before = line.text.substr(0, at);
    const auto column = std::count_if(before.begin(), before.end(), [](char c) { return !U8_IS_TRAIL(c); });
    throw Error({message, name_, {line.number, static_cast<int>(column) + 1}, std::string(line.text)});
  }

  /// It starts with the number of its words, which real dictionaries get only roughly right.
  bool try_hunspell() {
    const std::string_view first = lines_[0].text;
    // Some have a remark after the number.
    const std::string_view count = has_affixes_ ? first.substr(0, first.find_first_of(" \t")) : first;
    const bool counted =
        (lines_.size() > 1 || has_affixes_) && std::all_of(count.begin(), count.end(), is_digit);
    const std::size_t flagged = count_lines(lines_, [](auto line) {
      return line.substr(0, line.find_first_of(" \t;")).find('/') != std::string_view::npos;
    });
    const auto count_is_exact = [&] {
      const std::string_view words = trim(text_.substr(first.data() - text_.data()));
      return std::to_string(std::count(words.begin(), words.end(), '\n')) == first;
    };
    const bool named = name_.ends_with(".dic");
    if (counted ? named || has_affixes_ || flagged > 0 || (count_is_exact() && Table(lines_, ";").cut == 0)
                : most(flagged, lines_) && (named || flagged > 2)) {
      layout_.kind = Layout::kHunspell;
      if (counted) skip(1);
    }
    return layout_.kind == Layout::kHunspell;
  }

  bool try_header() {
    const std::optional<Header> header = find_header(lines_);
    if (!header) return false;
    skip(header->line + 1);
    if (header->separator == " ") {
      use_last_numbers();
      return true;
    }
    layout_.has_header = true;
    layout_.word_column = header->word_column;
    use_columns(Table(lines_, header->separator), header->score_column);
    layout_.scores_expected = layout_.scores_expected || header->names_score;
    return true;
  }

  /// R's write.table: `"1" "cat" 60`, under a header that has no cell for the row's number.
  bool try_row_names() {
    const bool has_header = lines_.size() > 1 && !lines_[0].text.starts_with("\"1\"");
    const Sample rows = lines_.subspan(has_header ? 1 : 0);
    for (const std::string_view separator : {" ", "\t"}) {
      if (!rows[0].text.starts_with("\"1\"" + std::string(separator) + '"')) continue;
      const Table table(rows, separator);
      if (!table.is_index(0)) continue;
      if (has_header) skip(1);
      layout_.has_header = true;
      infer_columns(table);
      return true;
    }
    return false;
  }

  /// A header of names that are unknown here still shows by the rows under it, which count from 0 or 1.
  [[nodiscard]] bool has_index_under_header() const {
    return lines_.size() > 2 &&
           std::any_of(std::begin(kSeparators), std::end(kSeparators), [&](auto separator) {
             const Table top(lines_.first(1), separator);
             const Table rest(lines_.subspan(1), separator);
             return top.cut == 1 && top.scored == 0 && rest.cut == rest.rows.size() && rest.is_index(0);
           });
  }

  void drop_numbering() {
    const std::size_t numbered =
        count_lines(lines_, [](auto line) { return after_numbering(line).has_value(); });
    layout_.numbered = numbered > 1 && nearly_all(numbered, lines_);
    if (!layout_.numbered) return;
    for (SampleLine& line : all_) line.text = after_numbering(line.text).value_or(line.text);
  }

  /// `cat: a pet` and `cat=60`. These signs occur in phrases too, so nearly every line must have one.
  bool try_signs() {
    for (const std::string_view sign : {":", "=", " - ", " – ", " — "}) {
      const std::size_t count = count_lines(lines_, [&](std::string_view line) {
        return line.find(sign) < line.find_first_of(";\t|,") && line.find(';') == std::string_view::npos;
      });
      if (count < 2 || !nearly_all(count, lines_)) continue;
      infer_columns(Table(lines_, sign));
      return true;
    }
    return false;
  }

  bool try_spaces() {
    const auto ends_in_number = [](std::string_view line) {
      const auto parts = split_last_number(line);
      return parts && parts->word.find_first_of(";\t|,") == std::string_view::npos &&
             line.find('\t') == std::string_view::npos;
    };
    const auto is_name = [&](auto line) { return ends_in_number(line) && is_capitalised(line); };
    const std::size_t count = count_lines(lines_, ends_in_number);
    // Nobody has a whole sample of phrases like "Apollo 13".
    const bool names = count == count_lines(lines_, is_name) && all_.size() < kSampleLines;
    if (!names && count > 1 && nearly_all(count, lines_)) {
      use_last_numbers();
      return true;
    }
    const bool has_semicolon = count_lines(lines_, [](auto line) { return line.find(';') != line.npos; }) > 0;
    if (has_semicolon) return false;
    const Table tokens(lines_, " ");
    if (tokens.width > 2 && lines_.size() > 1 && tokens.count(1, read_number) == lines_.size() &&
        !most(count_lines(lines_, is_capitalised), lines_) &&
        tokens.count(0, [](auto word) { return word.find_first_of("\t|,") != word.npos; }) == 0) {
      use_columns(tokens, 1);
      return true;
    }
    if (!names && count > 1 && most(count, lines_)) {
      const SampleLine& line = *std::find_if(lines_.begin(), lines_.end(),
                                             [&](const SampleLine& one) { return ends_in_number(one.text); });
      unclear(line, split_last_number(line.text)->number.data() - line.text.data(),
              "it is unclear whether this number is a score or part of the word, since only some lines end "
              "in one; write scores as word;score, or put the line \"word score\" at the top");
    }
    const std::size_t leading = tokens.cut == lines_.size() ? tokens.count(0, read_number) : 0;
    layout_.numbers_are_doubtful = most(count, lines_) || leading == lines_.size();
    return false;
  }

  void choose_separator() {
    std::optional<Table> best;
    for (const std::string_view separator : kSeparators) {
      Table table(lines_, separator);
      // A few commas are those of phrases, unless scores follow them.
      if (separator == "," && 2 * table.scored < table.cut && 2 * table.cut < lines_.size()) continue;
      if (separator == "," && table.scored == 0 && table.width == 2 && !most(table.cut, lines_)) continue;
      if (!best || std::pair(table.scored, table.cut) > std::pair(best->scored, best->cut)) best = table;
    }
    if (best->cut == 0) {
      // A spreadsheet's other columns may all be empty.
      for (const std::string_view separator : kSeparators) {
        if (most(count_lines(lines_, [&](auto line) { return line.ends_with(separator); }), lines_))
          layout_.separator = separator;
      }
      return;
    }
    if (holds_only_words(*best)) {
      layout_.kind = Layout::kRowsOfWords;
      layout_.separator = best->separator;
    } else {
      infer_columns(*best);
    }
  }

  [[nodiscard]] bool holds_only_words(const Table& table) const {
    const bool commas = table.separator == ",";
    if (lines_.size() == 1) {
      const bool scored = table.holds_numbers(1) || (table.width == 3 && table.holds_numbers(2));
      return !scored && table.width > (commas ? 1 : 2);
    }
    if (!commas || 2 * table.scored >= table.cut) return false;
    const auto is_phrase = [](auto field) { return count_tokens(field) > 1; };
    if (2 * table.count(1, is_phrase) >= table.cut && 2 * table.count(0, is_phrase) < table.cut) return false;
    const bool ragged = table.width > 2 && table.filled(table.width - 1) < lines_.size();
    if (ragged || lines_[0].text.ends_with(',')) return true;
    const SampleLine& line = *std::find_if(lines_.begin(), lines_.end(), [](const SampleLine& one) {
      return one.text.find(',') != std::string_view::npos;
    });
    unclear(line, line.text.find(','),
            "it is unclear whether more words or a clue follow this comma; give each word a line of its "
            "own, or put the line \"word,clue\" at the top");
  }

  void infer_columns(const Table& table) {
    std::size_t word = 0;
    const auto lacks_words = [&](std::size_t column) {
      return !most(table.count(column, [](auto field) { return !read_number(field); }), lines_);
    };
    while (word < table.width && lacks_words(word)) ++word;
    layout_.word_column = word = word == table.width ? 0 : word;
    std::size_t score = word + 1;
    while (score < table.width && !table.holds_numbers(score)) ++score;
    if (score >= table.width) {
      const bool before = word > 0 && table.holds_numbers(word - 1) && !table.is_index(word - 1);
      score = before ? word - 1 : word + 1;
    }
    use_columns(table, score);
  }

  void use_columns(const Table& table, std::size_t score) {
    layout_.separator = table.separator;
    layout_.score_column = score;
    layout_.scores_expected = table.holds_numbers(score);
    layout_.decimal_scores = table.count(score, is_decimal) > 0;
  }

  void use_last_numbers() {
    layout_.kind = Layout::kWordThenNumber;
    layout_.decimal_scores = count_lines(lines_, [](auto line) {
                               return is_decimal(split_last_number(line).value_or(WordAndNumber()).number);
                             }) > 0;
  }

  static bool is_decimal(std::string_view text) { return read_number(text).value_or(Number()).decimal; }

  std::string_view text_;
  const std::string& name_;
  bool has_affixes_;
  std::vector<SampleLine> all_;
  Sample lines_;  ///< Those after the heading.
  Layout layout_;
};

}  // namespace

Layout find_layout(std::string_view text, const WordSource& source, Summary& summary) {
  return LayoutFinder(text, source).find(summary);
}

}  // namespace wordcover::lexicon
