#include "files/heading.hpp"

#include "files/fields.hpp"
#include "text/unicode.hpp"

namespace wordcover::lexicon {
namespace {

// Each name stands between spaces.
constexpr std::string_view kWordNames =
    " word words answer answers entry entries term phrase lemma mot palabra parola woord wort ";
constexpr std::string_view kScoreNames =
    " score scores rating points weight value frequency freq count punkte puntos ";
constexpr std::string_view kOtherNames =
    " clue clues hint definition meaning note notes comment category id index no number rank length year ";
constexpr std::string_view kIndexNames = " id index no no. nr nr. number row rank ";
/// What R and pandas call a column that has no name.
constexpr std::string_view kUnnamedColumns[] = {"\"x\"", "\"V1\"", "V1", "0"};
constexpr std::string_view kTitleWords = " words list wordlist vocabulary dictionary lexicon ";

bool is_among(std::string_view names, std::string_view text) {
  return text.find(' ') == std::string_view::npos && names.find(' ' + lower_case(text) + ' ') != names.npos;
}

std::size_t column_named(std::string_view names, const Fields& fields) {
  const auto found =
      std::find_if(fields.begin(), fields.end(), [&](auto field) { return is_among(names, field); });
  return found == fields.end() ? Layout::kNoColumn : found - fields.begin();
}

/// Whether a number stands alone between separators, as a score does.
bool has_score(std::string_view line) {
  Fields fields;
  return std::any_of(std::begin(kSeparators), std::end(kSeparators), [&](std::string_view separator) {
    split_fields(line, separator, fields);
    return std::any_of(fields.begin() + 1, fields.end(), read_number);
  });
}

bool starts_with_number(std::string_view line) {
  const std::size_t end = line.find_first_of(";\t|,");
  return end != std::string_view::npos && read_number(trim(line.substr(0, end))).has_value();
}

/// Whether the first column numbers the rows under a header that leaves it unnamed, as R and pandas do, or
/// that calls it an id.
bool has_row_names(Sample lines, std::string_view separator) {
  Fields fields;
  split_fields(lines[0].text, separator, fields);
  if (separator == " " || fields.size() < 2 || !(fields[0].empty() || is_among(kIndexNames, fields[0])))
    return false;
  const Sample rows = lines.subspan(1);
  if (rows.empty()) return lines[0].text.starts_with("\"\"");
  const std::size_t numbered = count_lines(rows, [&](std::string_view line) {
    split_fields(line, separator, fields);
    return read_number(fields[0]).has_value();
  });
  return 2 * numbered > rows.size();
}

std::optional<Header> as_header(Sample lines, std::size_t line, std::string_view separator) {
  Fields names;
  split_fields(lines[line].text, separator, names);
  if (separator == " ") std::erase(names, std::string_view());
  Header header{line, separator, column_named(kWordNames, names), column_named(kScoreNames, names)};
  if (has_row_names(lines.subspan(line), separator)) {
    if (header.word_column == Layout::kNoColumn) header.word_column = 1;
    header.names_score = header.score_column != Layout::kNoColumn;
    if (!header.names_score && names.size() > header.word_column + 1 &&
        !is_among(kOtherNames, names[header.word_column + 1])) {
      header.score_column = header.word_column + 1;
    }
    return header;
  }
  if (names.size() < 2 || header.word_column == Layout::kNoColumn ||
      std::any_of(names.begin(), names.end(), read_number)) {
    return std::nullopt;
  }
  header.names_score = header.score_column != Layout::kNoColumn;
  if (separator == " ") {
    const bool plain = names.size() == 2 && header.score_column == 1;
    return plain ? std::optional(header) : std::nullopt;
  }
  if (header.names_score) return header;
  // "word, cat, dog" starts a list of words, unless the next row has as many.
  Fields next;
  if (line + 1 < lines.size()) split_fields(lines[line + 1].text, separator, next);
  const bool known = column_named(kOtherNames, names) != Layout::kNoColumn;
  if (!known && (header.word_column != 0 || next.size() != names.size())) return std::nullopt;
  for (std::size_t column = names.size() - 1; column > header.word_column; --column) {
    if (!is_among(kOtherNames, names[column])) header.score_column = column;
  }
  return header;
}

bool has_only_names(std::string_view line, std::string_view separator) {
  Fields fields;
  split_fields(line, separator, fields);
  const auto unknown = std::count_if(fields.begin(), fields.end(), [](std::string_view field) {
    return !field.empty() && !names_words(field) && !names_scores(field) && !is_among(kOtherNames, field);
  });
  return 3 * unknown <= std::ssize(fields);
}

bool has_title_word(std::string_view line) {
  const Fields tokens = split(line, ' ');
  return std::any_of(tokens.begin(), tokens.end(), [](auto token) { return is_among(kTitleWords, token); });
}

}  // namespace

bool names_words(std::string_view column) { return is_among(kWordNames, column); }
bool names_scores(std::string_view column) { return is_among(kScoreNames, column); }

std::optional<Header> find_header(Sample lines) {
  constexpr std::size_t kMostTitleLines = 4;
  for (std::size_t line = 0; line < lines.size() && line <= kMostTitleLines; ++line) {
    const bool is_last = line + 1 == lines.size();
    for (const std::string_view separator : kSeparators) {
      const auto header = as_header(lines, line, separator);
      // With no row under it, it may be a list of words, unless each is the name of a column.
      if (header &&
          (!is_last || lines[line].text.starts_with("\"\"") || has_only_names(lines[line].text, separator)))
        return header;
    }
    if (is_last) break;
    // Further down, "word score" may be a phrase among others.
    if (line == 0 || split_last_number(lines[line + 1].text)) {
      if (const auto header = as_header(lines, line, " ")) return header;
    }
    if (has_score(lines[line].text) || starts_with_number(lines[line].text)) break;
  }
  return std::nullopt;
}

Title judge_title(Sample lines) {
  if (lines.size() < 2) return Title::kNo;
  const SampleLine& first = lines[0];
  const Sample rest = lines.subspan(1);
  if (first.underlined || first.text.ends_with(':') || first.text.starts_with("sep=")) return Title::kYes;
  if (std::count(std::begin(kUnnamedColumns), std::end(kUnnamedColumns), first.text) > 0) {
    // Unless it is the first of its kind: "x", "y", "z", or 0, 1, 2.
    const auto is_alike = [&](std::string_view line) { return line.size() == first.text.size(); };
    if (count_lines(rest, is_alike) == 0) return Title::kYes;
  }
  if (first.text.ends_with(';') && !first.text.ends_with(";;") && count_tokens(first.text) < 3)
    return count_tokens(first.text) == 2 && is_capitalised(first.text) ? Title::kPerhaps : Title::kNo;
  // A spreadsheet pads a title with empty cells.
  std::string_view text = first.text.substr(0, first.text.find_last_not_of(";,\t\"") + 1);
  if (text.starts_with('"')) text.remove_prefix(1);
  if (text.find_first_of(";,\t|") != std::string_view::npos) return Title::kNo;

  const std::size_t tokens = count_tokens(text);
  const bool capital = is_capitalised(text);
  const std::size_t scored = count_lines(rest, has_score);
  const std::size_t numbered =
      count_lines(rest, [](auto line) { return split_last_number(line).has_value(); });
  if (split_last_number(text) && 2 * numbered > rest.size() && !capital) return Title::kNo;
  const bool lone_capital = capital && count_lines(rest, is_capitalised) == 0;
  const bool lone_sentence =
      tokens >= 3 && count_lines(rest, [](auto line) {
                       return count_tokens(line.substr(0, line.find_first_of(";,\t|"))) >= 3;
                     }) == 0;
  const bool set_apart = first.blank_after && rest.size() > 1 ? !rest[0].blank_after : first.blank_after;
  const bool lone_unscored = std::max(scored, numbered) == rest.size() && !split_last_number(text);

  if (tokens == 1 && is_among(kWordNames, text)) {
    if (lone_capital || set_apart) return Title::kYes;
    return lower_case(rest[0].text) < lower_case(text) ? Title::kPerhaps : Title::kNo;
  }
  if (tokens > 1 && has_title_word(text) && (lone_capital || lone_sentence || set_apart || lone_unscored)) {
    return Title::kYes;
  }
  if (set_apart && (lone_capital || lone_sentence)) return Title::kYes;
  if (lone_unscored && lone_sentence && capital) return Title::kYes;
  const bool odd = (lone_sentence && capital) || (tokens > 1 && (has_title_word(text) || set_apart)) ||
                   (tokens > 1 && capital && lone_unscored);
  return odd ? Title::kPerhaps : Title::kNo;
}

}  // namespace wordcover::lexicon
