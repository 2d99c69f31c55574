#include <set>

#include "crossword/ipuz.hpp"
#include "crossword/puz.hpp"
#include "wordcover/catalogue.hpp"

namespace wordcover::crossword {
namespace {

constexpr int kLargestPuzSide = 255;
constexpr std::size_t kMostRebusAnswers = 255;

/// None if a character is not a printable one of ISO 8859-1, or ASCII.
std::optional<std::string> to_latin1(std::string_view utf8) {
  std::string bytes;
  for (std::size_t i = 0; i < utf8.size(); ++i) {
    unsigned code = static_cast<unsigned char>(utf8[i]);
    if (code >= 0x80) {
      if ((code != 0xC2 && code != 0xC3) || ++i == utf8.size()) return std::nullopt;
      code = (code & 3) << 6 | (utf8[i] & 0x3F);
      if (code < 0xA0) return std::nullopt;
    }
    bytes += static_cast<char>(code);
  }
  return bytes;
}

bool is_ascii_letter_or_digit(char c) {
  return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z') || (c >= '0' && c <= '9');
}

class PuzWriter {
 public:
  PuzWriter(const Form& form, bool diagramless, Losses& losses)
      : form_(form), diagramless_(diagramless), losses_(losses) {}

  std::string write() {
    if (form_.grid.rows > kLargestPuzSide || form_.grid.columns > kLargestPuzSide)
      throw Error("a puz file holds at most 255 rows and 255 columns");
    collect_texts();
    // Version 1.3 is the one that every program reads; 2.0 differs only in being UTF-8.
    utf8_ = !std::all_of(form_.boxes.begin(), form_.boxes.end(),
                         [](const Box& box) { return to_latin1(box.answer).has_value(); });
    for_each_text([&](const std::string& text) { utf8_ |= !to_latin1(text); });
    for_each_text([&](std::string& text) { text = encode(text); });
    collect_cells();

    std::string bytes = puz::with_checksums(header(), body_) + body_.solution + body_.progress;
    for_each_text([&](const std::string& text) { bytes.append(text.c_str(), text.size() + 1); });
    if (!rebus_answers_.empty()) bytes += section("GRBS", rebus_keys_) + section("RTBL", rebus_table());
    if (markup_.find_first_not_of('\0') != std::string::npos) bytes += section("GEXT", markup_);
    if (givens_.find_first_not_of('\0') != std::string::npos) bytes += section(puz::kGivenSection, givens_);
    return bytes;
  }

 private:
  /// In the order of the file.
  template <class Visit>
  void for_each_text(Visit visit) {
    visit(body_.title);
    visit(body_.author);
    visit(body_.copyright);
    for (std::string& clue : body_.clues) visit(clue);
    visit(body_.notes);
  }

  [[nodiscard]] std::string encode(const std::string& text) const {
    return utf8_ ? text : to_latin1(text).value_or("");
  }

  void collect_texts() {
    body_.title = form_.title;
    body_.author = form_.author;
    for (const auto& [key, text] : form_.notes) {
      if (key == "copyright") body_.copyright = text;
      if (key == "notes") body_.notes = text;
      // That it is a crossword goes without saying.
      const bool is_implied = key == "kind" && text == "crossword";
      losses_.add_if(key != "copyright" && key != "notes" && !is_implied, "the note '" + key + "'");
    }
    // Without its bars the grid has other entries. A clue stays only with the very same cells.
    Grid unbarred = form_.grid;
    for (Square& square : unbarred.squares) square.bar_right = square.bar_below = false;
    std::map<EntryKey, std::size_t> lengths;
    for (const Slot& slot : puz::slots_in_clue_order(unbarred)) lengths[key_of(slot)] = slot.cells.size();
    std::map<EntryKey, std::string> kept;
    for (const Slot& slot : form_.slots()) {
      const auto clue = form_.clues.find(key_of(slot));
      if (clue == form_.clues.end() || clue->second.text.empty()) continue;
      const bool same_cells = lengths[key_of(slot)] == slot.cells.size();
      if (same_cells) kept[key_of(slot)] = clue->second.text;
      losses_.add_if(!same_cells, "the clues of entries that end at a bar");
    }
    for (const Slot& slot : puz::slots_in_clue_order(unbarred)) body_.clues.push_back(kept[key_of(slot)]);
  }

  /// The cell's byte in the solution, and its place in the rebus table if it needs one.
  std::pair<char, std::size_t> encode_answer(const std::string& text) {
    std::string answer = encode(text);
    losses_.add_if(std::erase(answer, ';') > 0, "semicolons in cells");
    if (answer.empty()) return {'-', 0};
    const bool plain = is_ascii_letter_or_digit(answer[0]) || (!utf8_ && (answer[0] & 0x80) != 0);
    if (plain && answer.size() == 1) return {answer[0], 0};
    const std::size_t index =
        std::find(rebus_answers_.begin(), rebus_answers_.end(), answer) - rebus_answers_.begin();
    if (index == kMostRebusAnswers)
      throw Error("a puz file holds at most 255 different rebus answers and letters outside Latin-1");
    if (index == rebus_answers_.size()) rebus_answers_.push_back(answer);
    return {plain ? answer[0] : 'X', index + 1};
  }

  void collect_cells() {
    for (std::size_t i = 0; i < form_.boxes.size(); ++i) {
      const Box& box = form_.boxes[i];
      const bool block = form_.grid.squares[i].block;
      const auto [letter, key] = encode_answer(box.answer);
      const bool shown = box.shown && letter != '-';
      const char black = diagramless_ ? ':' : '.';
      body_.solution += block ? black : letter;
      body_.progress += block ? black : shown ? letter : '-';
      rebus_keys_ += static_cast<char>(key);
      markup_ += static_cast<char>((box.circle && !block ? puz::kCircled : 0) | (shown ? puz::kRevealed : 0));
      givens_ += static_cast<char>(shown);
      losses_.add_if(box.circle && block, "circles on blocks");
    }
  }

  [[nodiscard]] std::string header() const {
    std::string bytes(puz::kHeaderSize, '\0');
    bytes.replace(puz::kMagic, kPuzMagic.size(), kPuzMagic);
    bytes.replace(puz::kVersion, 3, utf8_ ? "2.0" : "1.3");
    bytes[puz::kWidth] = static_cast<char>(form_.grid.columns);
    bytes[puz::kHeight] = static_cast<char>(form_.grid.rows);
    puz::put16(bytes, puz::kClueCount, body_.clues.size());
    puz::put16(bytes, puz::kPuzzleType, diagramless_ ? puz::kDiagramlessType : puz::kNormalType);
    // The solution's state stays 0 for an empty grid too, since some readers take any other for a lock.
    return bytes;
  }

  [[nodiscard]] std::string rebus_table() const {
    std::string table;
    for (std::size_t key = 0; key < rebus_answers_.size(); ++key)
      table += (key < 10 ? " " : "") + std::to_string(key) + ':' + rebus_answers_[key] + ';';
    if (table.size() > UINT16_MAX) throw Error("the rebus answers are too long for a puz file");
    return table;
  }

  static std::string section(std::string name, const std::string& data) {
    name.resize(8);
    puz::put16(name, 4, data.size());
    puz::put16(name, 6, puz::checksum(data));
    return name + data + '\0';
  }

  const Form& form_;
  bool diagramless_;
  Losses& losses_;
  bool utf8_ = false;
  puz::Body body_;
  std::string rebus_keys_;
  std::vector<std::string> rebus_answers_;
  std::string markup_;
  std::string givens_;
};

/// The format has no fields for instructions, enumerations or links, so they go into the notes and clues.
void spell_out(const SetterText& text, Form& form, Losses& losses) {
  if (form.notes.erase("intro") > 0) {
    std::string& notes = form.notes["notes"] = "";
    for (const RichText& paragraph : text.instructions)
      notes += (notes.empty() ? "" : "\n") + paragraph.plain();
  }
  std::set<EntryKey> unclued;
  for (const Slot& slot : form.slots()) unclued.insert(key_of(slot));
  for (const ClueList& list : text.lists) {
    for (const ListedClue& clue : list.clues) {
      const EntryKey key{list.direction == Direction::down,
                         clue.cells.empty() ? Cell{-1, -1} : clue.cells[0]};
      const bool has_entry = list.direction && unclued.erase(key) > 0;
      losses.add_if(!has_entry, "clues that have no entry");
      if (!has_entry) continue;
      const bool own_label = !clue.label.empty() && clue.label != form.at(key.start).number;
      form.clues[key].text = !clue.part_of.empty()
                                 ? Catalogue().say("print.see-clue", {{"label", clue.part_of}})
                                 : (own_label ? '[' + clue.label + "] " : "") + clue.text.plain();
    }
  }
}

/// They are no loss, since they are spelled out.
void drop_bare_enumerations(Form& form) {
  for (auto& entry : form.clues) {
    const ipuz::Json details = ipuz::parse_details(entry.second.details, "the mark of a clue");
    if (details.size() == 1 && details.contains("enumeration")) entry.second.details.clear();
  }
}

}  // namespace

std::string write_puz(Form form, const SetterText& text, Losses& losses) {
  drop_bare_enumerations(form);
  losses.add_layout(form);
  spell_out(text, form, losses);
  if (Language(form.language).right_to_left()) form = form.mirror_image();
  return PuzWriter(form, text.diagramless, losses).write();
}

}  // namespace wordcover::crossword
