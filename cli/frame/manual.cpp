#include "frame/manual.hpp"

#include <algorithm>
#include <array>

namespace wordcover::cli {
namespace {

constexpr std::size_t kPageWidth = 80;
constexpr std::size_t kOptionColumn = 26;
constexpr std::size_t kSummaryColumn = 14;
constexpr std::string_view kPurpose = "solve, generate and print word-tiling and letter-overlap puzzles";
constexpr std::array<std::string_view, 4> kExitStatuses = {
    "Success", "A proven \"no\": no solution, not unique, or a wrong answer",
    "Bad input, or a file that cannot be read or written", "Cut short by a timeout, a signal or a limit"};

std::vector<std::string> pieces_of(std::string_view text, char separator) {
  std::vector<std::string> pieces;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(separator), text.size());
    pieces.emplace_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return pieces;
}

/// `head`, then the text from column `indent`, wrapped to the page.
std::string wrapped(std::string head, std::size_t indent, std::string_view text) {
  std::string out;
  std::string line = std::move(head);
  const auto end_line = [&] {
    out += line + '\n';
    line.clear();
  };
  if (!line.empty() && line.size() + 2 > indent) end_line();
  for (const std::string& word : pieces_of(text, ' ')) {
    if (line.size() > indent && line.size() + 1 + word.size() > kPageWidth) end_line();
    line.resize(line.size() > indent ? line.size() + 1 : indent, ' ');
    line += word;
  }
  end_line();
  return out;
}

std::string label_of(const Option& option) {
  if (option.is_positional()) return option.value_name + (option.is_repeatable ? "..." : "");
  return joined(pieces_of(option.names, ','), ", ") + (option.value_name.empty() ? "" : " ") +
         option.value_name;
}

std::string description_of(const Option& option) {
  std::string text = option.help;
  if (!option.choices.empty()) text += " [" + joined(option.choices, ", ") + ']';
  if (option.is_repeatable && !option.is_positional()) text += " (repeatable)";
  if (!option.variable.empty()) text += " (or set " + option.variable + ')';
  return text;
}

std::string synopsis_of(const DeclaredCommand& command) {
  std::string text = "wordcover " + command.name();
  for (const Option& option : command.options().all()) {
    if (option.is_positional()) {
      text += option.is_required ? ' ' + label_of(option) : " [" + label_of(option) + ']';
    } else if (option.is_required) {
      text += ' ' + option.name() + ' ' + option.value_name;
    }
  }
  return text + " [OPTIONS]";
}

/// One line of roff that prints the text as it is.
std::string roff(std::string_view text) {
  std::string out = "\\&";
  for (const char c : text) {
    switch (c) {
      case '\\':
        out += "\\e";
        break;
      case '-':
        out += "\\-";
        break;
      case '\'':
        out += "\\(aq";
        break;
      case '^':
        out += "\\(ha";
        break;
      default:
        out += c;
    }
  }
  return out + '\n';
}

std::string man_section(const DeclaredCommand& command) {
  const About about = command.about();
  std::string out = ".SS " + roff(synopsis_of(command)) + roff(about.summary + '.');
  for (const std::string& paragraph : pieces_of(about.details, '\n')) {
    if (paragraph.empty()) continue;
    out += paragraph.starts_with(' ') ? ".nf\n" + roff(paragraph) + ".fi\n" : ".PP\n" + roff(paragraph);
  }
  for (const Option& option : command.options().all())
    out += ".TP\n.B " + roff(label_of(option)) + roff(description_of(option));
  out += ".PP\nExamples:\n.RS\n.nf\n";
  for (const std::string& example : about.examples) out += roff(example);
  return out + ".fi\n.RE\n";
}

/// The body of a `case` branch that sets `words` or `paths` to what may follow.
std::string completion_of(const Option& option) {
  if (!option.choices.empty()) return "words='" + joined(option.choices, " ") + "' paths=";
  if (option.value_name == "DIR") return "words= paths=-d";
  for (const std::string_view name : {"FILE", "IN", "OUT", "ANSWER"})
    if (option.value_name == name) return "words= paths=-f";
  return "words= paths=";
}

std::string completion_branch(const DeclaredCommand& command) {
  std::string names = "--help";
  std::string values;
  std::string positional;
  for (const Option& option : command.options().all()) {
    if (option.is_positional()) {
      if (positional.empty()) positional = completion_of(option);
      continue;
    }
    names += ' ' + option.name();
    if (!option.value_name.empty())
      values += "      " + joined(pieces_of(option.names, ','), "|") + ") " + completion_of(option) + " ;;\n";
  }
  return "    " + command.name() + ") options='" + names + "'; case $previous in\n" + values + "      *) " +
         positional + " ;;\n    esac ;;\n";
}

}  // namespace

std::string overview_text() {
  std::string out = "wordcover: " + std::string(kPurpose) + "\n\nUsage: wordcover COMMAND [OPTIONS]\n\n";
  for (const CommandEntry& entry : commands())
    out += wrapped("  " + std::string(entry.name), kSummaryColumn, entry.make()->about().summary);
  out += "\nExit status:\n";
  for (std::size_t status = 0; status < kExitStatuses.size(); ++status)
    out += wrapped("  " + std::to_string(status), 5, kExitStatuses[status]);
  return out + "\nExample:\n  wordcover solve --help\n";
}

std::string help_text(const DeclaredCommand& command) {
  const About about = command.about();
  std::string out = wrapped("", 0, about.summary + '.') + "\nUsage: " + synopsis_of(command) + "\n";
  bool in_table = false;
  for (const std::string& paragraph : pieces_of(about.details, '\n')) {
    if (paragraph.empty()) continue;
    const bool is_table = paragraph.starts_with(' ');
    if (!is_table || !in_table) out += '\n';
    out += is_table ? paragraph + '\n' : wrapped("", 0, paragraph);
    in_table = is_table;
  }
  out += '\n';
  for (const Option& option : command.options().all())
    out += wrapped("  " + label_of(option), kOptionColumn, description_of(option));
  out += about.examples.size() == 1 ? "\nExample:\n" : "\nExamples:\n";
  for (const std::string& example : about.examples) out += "  " + example + '\n';
  return out;
}

std::string man_page() {
  std::string out = ".TH WORDCOVER 1 \"\" \"wordcover " + std::string(version()) + "\" \"User Commands\"\n";
  out += ".nh\n.ad l\n.SH NAME\nwordcover \\- " + std::string(kPurpose) + '\n';
  out += ".SH SYNOPSIS\n.B wordcover\n.I COMMAND\n.RI [ OPTIONS ]\n.SH DESCRIPTION\n";
  out += roff(
      "A puzzle file says what may go where; wordcover compiles it to a weighted cover matrix and "
      "searches that. Results go to standard output, and progress and warnings to standard error.");
  out += ".SH COMMANDS\n";
  for (const CommandEntry& entry : commands()) out += man_section(DeclaredCommand(entry));
  out += ".SH EXIT STATUS\n";
  for (std::size_t status = 0; status < kExitStatuses.size(); ++status)
    out += ".TP\n.B " + std::to_string(status) + '\n' + roff(kExitStatuses[status]);
  return out + ".SH ENVIRONMENT\n.TP\n.B NO_COLOR\nIf set, a terminal gets no colour.\n";
}

std::string bash_completion() {
  std::vector<std::string> names;
  std::string branches;
  for (const CommandEntry& entry : commands()) {
    names.emplace_back(entry.name);
    branches += completion_branch(DeclaredCommand(entry));
  }
  return R"(# Bash completion for wordcover, written by `wordcover help --format bash`.
# shellcheck shell=bash disable=SC1007
_wordcover() {
  local current=$2 previous=$3 options='--help --version' words= paths=
  if [[ $previous == = ]]; then previous=${COMP_WORDS[COMP_CWORD - 2]}; fi
  if ((COMP_CWORD == 1)); then
    words=')" +
         joined(names, " ") + "'\n  else case ${COMP_WORDS[1]} in\n" + branches + R"(  esac fi
  if [[ $current == -* ]]; then words=$options paths=; fi
  if [[ $paths ]]; then
    compopt -o filenames 2>/dev/null
    mapfile -t COMPREPLY < <(compgen "$paths" -- "$current")
  else
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
  fi
}
complete -F _wordcover wordcover
)";
}

}  // namespace wordcover::cli
