#include "game/wording.hpp"

#include <algorithm>
#include <utility>

namespace wordcover::play {
namespace {

using About = Subject::Kind;

/// How many rivals, and dead ends, a sentence names.
constexpr std::size_t kNamed = 3;

std::string only(std::uint32_t count, const std::string& one, const std::string& many) {
  return count == 1 ? "only one " + one : "only " + std::to_string(count) + " " + many;
}

std::string listed(std::vector<std::string> names) {
  if (names.size() > kNamed + 1) {
    const std::size_t more = names.size() - kNamed;
    names.resize(kNamed);
    names.push_back(std::to_string(more) + " others");
  }
  const std::string last = std::move(names.back());
  names.pop_back();
  return names.empty() ? last : joined(names, ", ") + " or " + last;
}

/// "7-letter word", or "word".
std::string word_of_length(const Subject& subject) {
  return subject.name.empty() ? "word" : subject.name + "-letter word";
}

std::string tile_phrase(const Subject& subject) {
  return subject.name == "?" ? "the blank" : "the tile " + subject.name;
}

class Writer {
 public:
  Writer(const Hint& hint, const Occasion& occasion)
      : hint_(hint), subject_(hint.subject), move_(hint.move), occasion_(occasion), terms_(occasion.terms) {}

  [[nodiscard]] std::string nudge() const {
    switch (subject_.kind) {
      case About::cell:
        return "look at " + terms_.cell_with_letter(subject_.cells.front());
      case About::slot:
        return "look at " + subject_.name + ", which starts in " + cell_phrase(subject_.cells.front());
      case About::word:
        return (move_.kind == Move::Kind::spelling ? "look for the tiles of " : "look for the place of ") +
               subject_.name;
      case About::word_count:
        return subject_.name.empty() ? "look for a word" : "look for a word of " + subject_.name + " letters";
      case About::tile:
        return "look at " + tile_phrase(subject_);
      case About::piece:
        return "look at piece " + subject_.name;
      case About::label:
        return "look at number " + subject_.name;
      case About::other:
        break;
    }
    return move_.cells.empty() ? "look at the tiles that are left"
                               : "look at " + cell_phrase(move_.cells.back());
  }

  [[nodiscard]] std::string reason() const {
    const std::string all = hint_.choices == 2 ? "both" : "all of them";
    switch (hint_.technique) {
      case Technique::only_choice:
        if (hint_.choices == 1) return sentence(ways());
        return sentence(ways() + (hint_.choices == occasion_.need ? ", and it takes " + all
                                                                  : ", and one of them cannot be spared"));
      case Technique::common_letter:
        return sentence(ways() + ", and " + all + " put the same letter in one of the empty cells");
      case Technique::look_ahead:
      case Technique::chain:
        return sentence(ways()) + " " + failures();
      case Technique::guess:
        break;
    }
    if (subject_.kind == About::other && hint_.choices == 1)
      return "No deduction is left, so try a move and see where it leads.";
    return "No short deduction is left. " + sentence(ways() + ", so try each and see where it leads");
  }

  [[nodiscard]] std::string opening() const {
    if (move_.kind == Move::Kind::letter) return "the letter goes in " + cell_phrase(move_.cells.front());
    if (move_.kind == Move::Kind::piece)
      return subject_.kind == About::piece ? "it covers " + cell_phrase(move_.cells.front())
                                           : "it takes piece " + move_.text;
    if (move_.kind == Move::Kind::spelling)
      return "the word takes " + std::to_string(move_.letters.size()) +
             (move_.letters.size() == 1 ? " tile" : " tiles, and the first is " + move_.letters.front());
    if (subject_.kind == About::word) return "it starts in " + cell_phrase(move_.cells.front());
    for (std::size_t i = 0; i < move_.cells.size(); ++i)
      if (occasion_.sheet.at(move_.cells[i]).empty())
        return "the word has " + move_.letters[i] + " in " + cell_phrase(move_.cells[i]);
    return "the word has " + std::to_string(move_.cells.size()) + " letters and starts at " +
           terms_.cell_with_letter(move_.cells.front());
  }

  [[nodiscard]] std::string answer() const {
    switch (move_.kind) {
      case Move::Kind::letter:
        if (const auto label = terms_.grid().at(move_.cells.front()).label)
          return "number " + std::to_string(*label) + " is " + move_.text;
        return "write " + move_.text + " in " + cell_phrase(move_.cells.front());
      case Move::Kind::word:
        if (const Slot* slot = terms_.slot_on(move_.cells))
          return slot_phrase(slot->name) + " is " + move_.text;
        return move_.text + " runs from " + cell_phrase(move_.cells.front()) + " to " +
               cell_phrase(move_.cells.back());
      case Move::Kind::spelling:
        return "spell " + move_.text + " as " + joined(move_.letters, " + ");
      case Move::Kind::piece:
        break;
    }
    return "piece " + move_.text + " reaches from " + cell_phrase(move_.cells.front()) + " to " +
           cell_phrase(move_.cells.back());
  }

 private:
  /// "only 3 words fit C?T".
  [[nodiscard]] std::string ways() const {
    const std::uint32_t n = hint_.choices;
    switch (occasion_.source) {
      case Origin::Kind::word_cover:
        if (n == 1) return "only one word can still reach this cell";
        return only(n, "", "routes") + " through this cell still spell a word that is wanted";
      case Origin::Kind::piece_cover:
        return n == 1 ? "only one piece can still cover this cell, and only in one way"
                      : "there are " + only(n, "", "ways") + " left for a piece to cover this cell";
      case Origin::Kind::slot:
        return only(n, "word still fits ", "words still fit ") + pattern();
      case Origin::Kind::word:
        if (move_.kind == Move::Kind::spelling) return "the tiles spell it in " + only(n, "way", "ways");
        [[fallthrough]];
      case Origin::Kind::piece:
        return "it fits in " + only(n, "place", "places");
      case Origin::Kind::word_count:
        if (n == 1) return "only one " + word_of_length(subject_) + " can still be " + made();
        return only(n, "", "ways") + " are left for a " + word_of_length(subject_) + " to be " + made();
      case Origin::Kind::tile:
        return only(n, "word that is still wanted", "words that are still wanted") + " can use this tile";
      case Origin::Kind::label:
        return only(n, "letter is", "letters are") + " left for it";
      default:
        return only(n, "way is", "ways are") +
               (subject_.cells.empty() ? " left" : " left to settle this cell");
    }
  }

  [[nodiscard]] std::string made() const { return move_.kind == Move::Kind::spelling ? "spelled" : "laid"; }

  /// "C?T", or for a codeword "C 12 T".
  [[nodiscard]] std::string pattern() const {
    std::vector<std::string> cells;
    bool numbered = false;
    bool lettered = false;
    for (const Cell cell : subject_.cells) {
      const std::string& letter = occasion_.sheet.at(cell);
      const auto label = terms_.grid().at(cell).label;
      lettered |= !letter.empty();
      numbered |= letter.empty() && label;
      cells.push_back(!letter.empty() ? letter : label ? std::to_string(*label) : "?");
    }
    if (numbered) return joined(cells, "-") + " with the letters that are free";
    return lettered ? joined(cells) : "its " + std::to_string(cells.size()) + " cells";
  }

  [[nodiscard]] std::string rival_name(const Move& rival) const {
    if (rival.kind == Move::Kind::letter) return "the letter " + rival.text;
    if (subject_.kind == About::word || subject_.kind == About::piece) {
      if (rival.cells.empty()) return "using " + joined(rival.letters, " + ");
      const Slot* slot = terms_.slot_on(rival.cells);
      return slot ? "putting it in " + slot_phrase(slot->name)
                  : "starting it in " + cell_phrase(rival.cells.front());
    }
    // Naming these would give the answer away.
    if (rival.text == move_.text)
      return rival.kind == Move::Kind::piece ? "the right piece in another position"
             : rival.cells.empty()           ? "the right word from other tiles"
                                             : "the right word on another route";
    return rival.kind == Move::Kind::piece ? "piece " + rival.text : rival.text;
  }

  [[nodiscard]] std::string harm(const Subject& end) const {
    switch (end.kind) {
      case About::cell:
        return terms_.grid().at(end.cells.front()).given.empty()
                   ? "leave no way to cover " + cell_phrase(end.cells.front())
                   : "strand " + terms_.cell_with_letter(end.cells.front());
      case About::slot:
        return "leave no word for " + end.name;
      case About::word:
        return "leave no place for " + end.name;
      case About::word_count:
        return "leave too few " + word_of_length(end) + "s";
      case About::tile:
        return "leave no use for " + tile_phrase(end);
      case About::piece:
        return "leave no room for piece " + end.name;
      case About::label:
        return "leave no letter for number " + end.name;
      case About::other:
        break;
    }
    return "lead to a dead end";
  }

  /// One sentence for each dead end, naming the rivals that lead to it.
  [[nodiscard]] std::string failures() const {
    std::vector<std::pair<std::string, std::vector<std::string>>> groups;
    for (const Rival& rival : hint_.rivals) {
      const std::string effect = (rival.forced_moves == 0   ? ""
                                  : rival.forced_moves == 1 ? "force one more move and then "
                                                            : "force " + std::to_string(rival.forced_moves) +
                                                                  " more moves and then ") +
                                 harm(rival.dead_end);
      auto group =
          std::find_if(groups.begin(), groups.end(), [&](const auto& g) { return g.first == effect; });
      if (group == groups.end()) group = groups.insert(group, {effect, {}});
      std::string name = rival_name(rival.move);
      if (std::find(group->second.begin(), group->second.end(), name) == group->second.end())
        group->second.push_back(std::move(name));
    }
    std::vector<std::string> sentences;
    for (std::size_t i = 0; i < groups.size() && i < kNamed; ++i)
      sentences.push_back(sentence(listed(groups[i].second) + " would " + groups[i].first));
    if (groups.empty()) sentences.emplace_back("The wrong ones lead to dead ends.");
    if (groups.size() > kNamed) sentences.emplace_back("The other wrong ones fail likewise.");
    return joined(sentences, " ");
  }

  const Hint& hint_;
  const Subject& subject_;
  const Move& move_;
  const Occasion& occasion_;
  const Terms& terms_;
};

}  // namespace

void put_into_words(Hint& hint, const Occasion& occasion) {
  const Writer writer(hint, occasion);
  hint.nudge = sentence(writer.nudge());
  hint.reason = writer.reason();
  hint.opening = sentence(writer.opening());
  hint.answer = sentence(writer.answer());
}

}  // namespace wordcover::play
