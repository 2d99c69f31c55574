#include "dlx/names.hpp"

#include <algorithm>

#include "syntax/keywords.hpp"
#include "wordcover/internal/printable.hpp"

namespace wordcover::dlx {
namespace {

constexpr std::size_t kKnuthNameBytes = 8;
/// Lower case comes first, as a puzzle's own letters are capitals.
constexpr std::string_view kKnuthColours =
    "abcdefghijklmnopqrstuvwxyz!\"#$%&'()*+,-./;<=>?@[\\]^_`{}~0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

bool has_control(std::string_view name) { return find_control(name) != std::string_view::npos; }

}  // namespace

Names::Names(const Model& model, bool knuth) : model_(model), knuth_(knuth) {
  const std::uint32_t count = model.matrix()->item_count();
  colours_.resize(count);
  for (cover::Item item = 0; item < count; ++item) {
    const std::string& name = items_.emplace_back(model.item_name(item));
    if (name.starts_with('_')) taken_.insert(name);
  }
  for (std::string& name : items_) {
    if (!has_control(name) && (!knuth || name.size() <= kKnuthNameBytes)) continue;
    std::string short_name = fresh();
    legend_.append("| ").append(short_name).append(" is ").append(printable(name)) += '\n';
    name = std::move(short_name);
  }
}

std::string Names::fresh() {
  for (;;) {
    std::string name = std::to_string(++serial_).insert(0, 1, '_');
    if (knuth_ && name.size() > kKnuthNameBytes) throw Error("there are too many items for Knuth's programs");
    if (!taken_.contains(name)) return name;
  }
}

const std::string& Names::colour(cover::Item item, cover::Colour colour) {
  std::vector<std::string>& names = colours_[item];
  if (names.size() <= colour) names.resize(colour + 1);
  if (names[colour].empty()) {
    const std::string name = model_.colour_name(item, colour);
    names[colour] = knuth_ ? one_character(item, name) : has_control(name) ? stand_in(item, colour) : name;
  }
  return names[colour];
}

void Names::explain(cover::Item item, const std::string& written, const std::string& colour) {
  legend_ += "| " + items_[item] + ':' + written + " is " + printable(colour) + '\n';
}

std::string Names::stand_in(cover::Item item, cover::Colour colour) {
  const auto is_taken = [&](const std::string& candidate) {
    for (std::uint32_t other = 0; other < model_.matrix()->colour_count(item); ++other)
      if (model_.colour_name(item, static_cast<cover::Colour>(other)) == candidate) return true;
    return false;
  };
  std::string name = fresh();
  while (is_taken(name)) name = fresh();
  explain(item, name, model_.colour_name(item, colour));
  return name;
}

std::string Names::one_character(cover::Item item, const std::string& name) {
  const std::vector<std::string>& used = colours_[item];
  const auto is_free = [&](const std::string& candidate) {
    return std::find(used.begin(), used.end(), candidate) == used.end();
  };
  if (name.size() == 1 && kKnuthColours.find(name) != std::string_view::npos && is_free(name)) return name;
  for (const char character : kKnuthColours) {
    std::string candidate(1, character);
    if (!is_free(candidate)) continue;
    explain(item, candidate, name);
    return candidate;
  }
  throw Error("Knuth's programs take colours of one character, and the item " +
                  syntax::cited(model_.item_name(item)) + " has more than " +
                  std::to_string(kKnuthColours.size()),
              model_.origin(item).position);
}

}  // namespace wordcover::dlx
