#include <charconv>

#include "crossword/ipuz.hpp"
#include "crossword/puz.hpp"
#include "wordcover/text.hpp"

namespace wordcover::crossword {
namespace {

class PuzReader {
 public:
  PuzReader(std::string_view bytes, const CrosswordOptions& options) : rest_(bytes), options_(options) {}

  Form read() {
    read_header();
    read_body();
    read_sections();
    read_cells();
    read_rebus();
    read_markup();
    read_texts();
    if (damaged_)
      warn_about(options_, "a checksum is wrong, so the file may be damaged; it is read as it is");
    if (Language(language_tag(form_, options_)).right_to_left()) form_ = form_.mirror_image();
    form_.number_as_usual();
    return std::move(form_);
  }

 private:
  std::string_view take(std::size_t count, std::string_view part) {
    if (count > rest_.size()) throw Error("the puz file is cut short, in its " + std::string(part));
    const std::string_view taken = rest_.substr(0, count);
    rest_.remove_prefix(count);
    return taken;
  }

  std::string take_string(std::string_view part) {
    std::string text(take(rest_.find('\0'), part));
    rest_.remove_prefix(1);
    return text;
  }

  // Windows-1252 is the ISO 8859-1 of the description, with the curly quotes that real files have too.
  [[nodiscard]] std::string decode(std::string_view bytes) const {
    const bool utf8 = header_[puz::kVersion] >= '2';
    const std::string& chosen = options_.encoding;
    return decode_text(std::string(bytes), options_.name,
                       !chosen.empty() ? chosen.c_str()
                       : utf8          ? "utf-8"
                                       : "windows-1252");
  }

  void read_header() {
    const std::size_t magic = rest_.find(kPuzMagic, puz::kMagic);
    if (magic == std::string_view::npos) throw Error("this is not a puz file: it has no ACROSS&DOWN header");
    rest_.remove_prefix(magic - puz::kMagic);
    header_ = take(puz::kHeaderSize, "header");
    const std::uint16_t state = puz::get16(header_, puz::kSolutionState);
    if (state != 0 && state != puz::kNoSolution)
      throw Error("this puz file is scrambled (locked); unlock it in the program that made it");
    has_solution_ = state == 0;
    const int rows = static_cast<unsigned char>(header_[puz::kHeight]);
    const int columns = static_cast<unsigned char>(header_[puz::kWidth]);
    if (rows == 0 || columns == 0) throw Error("the puz file's grid has no cells");
    form_.resize(rows, columns);
    if (puz::get16(header_, puz::kPuzzleType) == puz::kDiagramlessType)
      form_.details = ipuz::Json{{"kind", ipuz::Json::array({ipuz::kDiagramlessKind})}}.dump();
  }

  void read_body() {
    body_.solution = take(form_.boxes.size(), "solution");
    body_.progress = take(form_.boxes.size(), "solver's grid");
    body_.title = take_string("title");
    body_.author = take_string("author");
    body_.copyright = take_string("copyright");
    for (int left = puz::get16(header_, puz::kClueCount); left > 0; --left)
      body_.clues.push_back(take_string("clues"));
    if (!rest_.empty()) body_.notes = take_string("notes");
    damaged_ = puz::with_checksums(header_, body_) != header_;
  }

  static bool is_known_section(std::string_view name) {
    constexpr std::string_view kKnown[] = {"GRBS", "RTBL", "GEXT", "LTIM", "RUSR", puz::kGivenSection};
    return std::find(std::begin(kKnown), std::end(kKnown), name) != std::end(kKnown);
  }

  /// An unknown one is told from junk by its checksum.
  [[nodiscard]] bool at_section() const {
    if (is_known_section(rest_.substr(0, 4))) return true;
    if (rest_.size() < 8 || rest_[0] < 'A' || rest_[0] > 'Z') return false;
    const std::string_view data = rest_.substr(8, puz::get16(rest_, 4));
    return data.size() == puz::get16(rest_, 4) && puz::checksum(data) == puz::get16(rest_, 6);
  }

  void read_sections() {
    while (at_section()) {
      const std::string_view head = take(8, "extra sections");
      const std::string_view data = take(puz::get16(head, 4), "extra sections");
      if (!rest_.empty()) rest_.remove_prefix(1);
      damaged_ |= puz::checksum(data) != puz::get16(head, 6);
      sections_[head.substr(0, 4)] = data;
    }
    // Some programs end the file with a line break or padding.
    if (rest_.find_first_not_of(std::string_view("\0\r\n ", 4)) != std::string_view::npos)
      warn_about(options_, "the " + std::to_string(rest_.size()) + " bytes after the puzzle are left out");
    for (const auto& section : sections_) {
      if (is_known_section(section.first)) continue;
      std::string name(section.first);
      std::replace_if(
          name.begin(), name.end(), [](unsigned char c) { return c < ' ' || c > '~'; }, '?');
      warn_about(options_, "the unknown section " + name + " is left out");
    }
  }

  /// A section with one byte for each cell; all zeros if the file has none.
  [[nodiscard]] std::string cell_section(std::string_view name) const {
    const auto found = sections_.find(name);
    std::string data =
        found == sections_.end() ? std::string(form_.boxes.size(), '\0') : std::string(found->second);
    if (data.size() != form_.boxes.size())
      throw Error("the puz file's " + std::string(name) + " section is not of the grid's size");
    return data;
  }

  static bool is_blank(char cell) {
    return std::string_view("-?_ \0", 5).find(cell) != std::string_view::npos;
  }

  void read_cells() {
    for (std::size_t i = 0; i < form_.boxes.size(); ++i) {
      const char cell = body_.solution[i];
      form_.grid.squares[i].block = cell == '.' || cell == ':';
      if (!form_.grid.squares[i].block && has_solution_ && !is_blank(cell))
        form_.boxes[i].answer = decode({&cell, 1});
    }
  }

  [[nodiscard]] std::map<int, std::string> rebus_table() const {
    std::map<int, std::string> table;
    const auto found = sections_.find("RTBL");
    for (std::string_view rest = found == sections_.end() ? "" : found->second; !trim_blanks(rest).empty();) {
      const std::string_view entry = trim_blanks(rest.substr(0, rest.find(';')));
      rest.remove_prefix(std::min(rest.find(';'), rest.size() - 1) + 1);
      int key = 0;
      const char* const last = entry.data() + entry.size();
      const auto parsed = std::from_chars(entry.data(), last, key);
      if (parsed.ec != std::errc() || parsed.ptr == last || *parsed.ptr != ':')
        throw Error("the puz file's rebus table has an entry that is not NUMBER:LETTERS");
      table[key] = decode(entry.substr(entry.find(':') + 1));
    }
    return table;
  }

  void read_rebus() {
    const std::string keys = cell_section("GRBS");
    const std::map<int, std::string> table = rebus_table();
    for (int i = 0; i < static_cast<int>(keys.size()); ++i) {
      if (keys[i] == 0 || form_.grid.squares[i].block) continue;
      const auto found = table.find(static_cast<unsigned char>(keys[i]) - 1);
      if (found == table.end())
        throw Error("the rebus at " + place_of(form_.grid.cell(i)) + " is not in the puz file's rebus table");
      form_.boxes[i].answer = found->second;
    }
  }

  void read_markup() {
    const std::string markup = cell_section("GEXT");
    const std::string givens = cell_section(puz::kGivenSection);
    bool has_progress = false;
    for (std::size_t i = 0; i < markup.size(); ++i) {
      if (form_.grid.squares[i].block) continue;
      Box& box = form_.boxes[i];
      const bool written = !is_blank(body_.progress[i]);
      box.circle = (markup[i] & puz::kCircled) != 0;
      box.shown = givens[i] != 0 && !box.answer.empty();
      has_progress |= written && !box.shown;
    }
    if (has_progress) warn_about(options_, "the letters that a solver has entered or revealed are left out");
  }

  void read_texts() {
    form_.title = trim_blanks(decode(body_.title));
    form_.author = trim_blanks(decode(body_.author));
    form_.notes["copyright"] = trim_blanks(decode(body_.copyright));
    form_.notes["notes"] = trim_blanks(decode(body_.notes));
    const std::vector<Slot> slots = puz::slots_in_clue_order(form_.grid);
    if (!body_.clues.empty() && body_.clues.size() != slots.size())
      throw Error("the puz file has " + std::to_string(body_.clues.size()) + " clues for " +
                  std::to_string(slots.size()) + " entries");
    for (std::size_t i = 0; i < body_.clues.size(); ++i)
      form_.clues[key_of(slots[i])].text = decode(body_.clues[i]);
  }

  std::string_view rest_;
  const CrosswordOptions& options_;
  std::string header_;
  puz::Body body_;
  std::map<std::string_view, std::string_view> sections_;
  bool has_solution_ = true;
  bool damaged_ = false;
  Form form_;
};

}  // namespace

Form read_puz(std::string_view bytes, const CrosswordOptions& options) {
  return PuzReader(bytes, options).read();
}

}  // namespace wordcover::crossword
