#include "dlx/names.hpp"

#include <algorithm>

#include "syntax/vocabulary.hpp"

namespace wordcover::dlx {
namespace {

constexpr std::size_t kKnuthNameBytes = 8;
/// Lower case comes first, as a puzzle's own letters are capitals.
constexpr std::string_view kKnuthColours =
    "abcdefghijklmnopqrstuvwxyz!\"#$%&'()*+,-./;<=>?@[\\]^_`{}~0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

}  // namespace

Names::Names(const Model& model, bool knuth) : model_(model), knuth_(knuth) {
  const std::uint32_t count = model.matrix()->item_count();
  colours_.resize(count);
  for (cover::Item item = 0; item < count; ++item) {
    const std::string& name = items_.emplace_back(model.item_name(item));
    if (name.starts_with('_')) taken_.insert(name);
  }
  for (std::string& name : items_) {
    if (!knuth || name.size() <= kKnuthNameBytes) continue;
    std::string short_name = fresh();
    legend_.append("| ").append(short_name).append(" is ").append(name) += '\n';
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
    names[colour] = knuth_ ? one_character(item, name) : name;
  }
  return names[colour];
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
    legend_.append("| ").append(items_[item]).append(":").append(candidate).append(" is ").append(name) +=
        '\n';
    return candidate;
  }
  throw Error("Knuth's programs take colours of one character, and the item " +
                  syntax::cited(model_.item_name(item)) + " has more than " +
                  std::to_string(kKnuthColours.size()),
              model_.origin(item).position);
}

}  // namespace wordcover::dlx
