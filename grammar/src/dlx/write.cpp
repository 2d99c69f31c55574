// A .dlx file lacks three things that a matrix has. Each is rewritten so that solutions match one to one:
//  - An unbounded item is bounded by all the weight there is.
//  - An option that may be taken k times becomes k options, of which an item of their own allows one.
//  - A negative cost is raised. Where the option has an item with an exact count, each unit of weight on
//    that item costs more. Otherwise a second option is paid for leaving the first out.
#include <algorithm>

#include "dlx/names.hpp"
#include "syntax/keywords.hpp"

namespace wordcover {
namespace dlx {
namespace {

using cover::Cost;
using cover::Entry;
using cover::Item;

/// a + b * c, for costs that a file can hold.
Cost plus_product(Cost a, Cost b, Cost c, Cost most = cover::kMaxCost) {
  Cost result = 0;
  if (__builtin_mul_overflow(b, c, &result) || __builtin_add_overflow(a, result, &result) || result > most)
    throw Error("the costs are too large for a .dlx file, which has no negative ones");
  return result;
}

class Writer {
 public:
  Writer(const Model& model, bool knuth, const CompileOptions& options)
      : model_(model),
        matrix_(model.matrix()),
        knuth_(knuth),
        limits_(options),
        names_(model, knuth),
        items_(matrix_->item_count()) {}

  std::string write() {
    if (const auto rule = model_.rule_beyond_items())
      throw Error("a plain matrix cannot say that " + rule->value, rule->position);
    check_size(matrix_->option_count() * 4);
    for_each_option([&](Cost cost, std::uint32_t times) { survey(cost, times); });
    for_each_option([&](Cost cost, std::uint32_t times) { write_option(cost, times); });
    const std::string items = items_line();
    options_.insert(0, objective_comment() + names_.legend() + items);
    return std::move(options_);
  }

 private:
  struct ItemFacts {
    std::uint64_t total_weight = 0;
    Cost surcharge = 0;
    bool stands_alone = false;  ///< Some option would have no primary item if this one were secondary.
  };

  /// Expands into entries_ each option that a solution could take.
  template <class Visit>
  void for_each_option(const Visit& visit) {
    const auto offer = [&](cover::Option option, std::uint32_t times) {
      if (limits_.cancel != nullptr && limits_.cancel->load(std::memory_order_relaxed)) throw Cancelled();
      if (!matrix_->expand(option, entries_)) return;
      for (const Entry& entry : entries_) {
        if (!matrix_->is_primary(entry.item)) {
          if (entry.value == Entry::kAlone) times = std::min(times, 1U);
        } else if (const std::uint32_t most = matrix_->bounds(entry.item).hi; most != cover::kUnbounded) {
          times = std::min(times, most / entry.value);
        }
      }
      if (times > 0) visit(matrix_->cost(option), times);
    };
    for (std::uint32_t index = 0; index < matrix_->plain_count(); ++index)
      offer({index}, matrix_->plain_traits(index).times);
    for (std::uint32_t family = 0; family < matrix_->families().size(); ++family)
      for (std::uint32_t row = 0; row < matrix_->families()[family].table->size(); ++row)
        offer({row, family}, 1);
  }

  void check_size(std::uint64_t bytes) const {
    // A growing string may need its size twice over.
    if (bytes > limits_.max_memory / 2)
      throw Error("written out in full, the matrix of " + std::to_string(matrix_->option_count()) +
                  " options would pass the memory limit");
  }

  [[nodiscard]] bool is_at_most_once(Item item) const {
    return matrix_->is_primary(item) && matrix_->bounds(item).lo == 0 && matrix_->bounds(item).hi <= 1;
  }

  /// More of Knuth's programs know secondary items than know bounds.
  [[nodiscard]] bool is_written_primary(Item item) const {
    return matrix_->is_primary(item) && !(knuth_ && is_at_most_once(item) && !items_[item].stands_alone);
  }

  [[nodiscard]] const Entry* exact_entry() const {
    const auto found = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& entry) {
      return matrix_->is_primary(entry.item) &&
             matrix_->bounds(entry.item).lo == matrix_->bounds(entry.item).hi;
    });
    return found == entries_.end() ? nullptr : &*found;
  }

  void survey(Cost cost, std::uint32_t times) {
    const Entry* anchor = nullptr;
    for (const Entry& entry : entries_) {
      if (!matrix_->is_primary(entry.item)) continue;
      const std::uint64_t weight = std::uint64_t{entry.value} * times;
      if (knuth_ && weight > 1)
        throw Error("Knuth's programs know no weights, and an option puts up to " + std::to_string(weight) +
                        " on the item " + syntax::cited(model_.item_name(entry.item)),
                    model_.origin(entry.item).position);
      if (weight > cover::kMaxCount) fail_too_heavy(entry.item);
      items_[entry.item].total_weight += weight;
      if (anchor == nullptr || !is_at_most_once(entry.item)) anchor = &entry;
    }
    if (anchor != nullptr) items_[anchor->item].stands_alone = true;
    if (const Entry* exact = cost < 0 ? exact_entry() : nullptr) {
      Cost& surcharge = items_[exact->item].surcharge;
      surcharge = std::max<Cost>(surcharge, (exact->value - cost - 1) / exact->value);
    }
  }

  [[noreturn]] void fail_too_heavy(Item item) const {
    throw Error("the item " + syntax::cited(model_.item_name(item)) + " needs a number above " +
                    std::to_string(cover::kMaxCount),
                model_.origin(item).position);
  }

  void write_option(Cost cost, std::uint32_t times) {
    for (const Entry& entry : entries_)
      if (matrix_->is_primary(entry.item))
        cost = plus_product(cost, items_[entry.item].surcharge, entry.value);
    const Cost forfeit = cost < 0 ? plus_product(0, -cost, times) : 0;
    const std::string own_item = forfeit > 0 || times > 1 ? names_.fresh() : "";
    if (!own_item.empty()) (forfeit > 0 ? own_primaries_ : own_secondaries_).append(" ").append(own_item);

    for (std::uint32_t copies = forfeit > 0 ? 0 : 1; copies <= times; ++copies) {
      if (copies > 0)
        for (const Entry& entry : entries_) write_entry(entry, copies);
      if (!own_item.empty()) options_.append(own_item) += ' ';
      if (const Cost total = plus_product(forfeit, cost, copies); total > 0) {
        options_.append("|").append(std::to_string(total)) += ' ';
        has_costs_ = true;
      }
      options_.back() = '\n';
      check_size(options_.size());
    }
    raise_ = plus_product(raise_, forfeit, 1, INT64_MAX / 2);
  }

  void write_entry(const Entry& entry, std::uint32_t copies) {
    const bool primary = matrix_->is_primary(entry.item);
    if (primary && entry.value * copies > 1) options_.append(std::to_string(entry.value * copies)) += '|';
    options_ += names_.item(entry.item);
    if (!primary && entry.value != Entry::kAlone)
      options_.append(":").append(names_.colour(entry.item, static_cast<cover::Colour>(entry.value)));
    options_ += ' ';
  }

  [[nodiscard]] std::string bounds_prefix(Item item) const {
    const cover::Bounds bounds = matrix_->bounds(item);
    std::uint64_t hi = bounds.hi;
    if (hi == cover::kUnbounded) hi = std::max<std::uint64_t>(bounds.lo, items_[item].total_weight);
    if (hi > cover::kMaxCount) fail_too_heavy(item);
    // Knuth refuses an upper bound of 0, and no option that was written has such an item.
    hi = std::max<std::uint64_t>(hi, 1);
    if (bounds.lo == hi) return hi == 1 ? "" : std::to_string(hi) + "|";
    return std::to_string(bounds.lo) + ":" + std::to_string(hi) + "|";
  }

  std::string items_line() {
    std::string primaries;
    std::string secondaries;
    for (Item item = 0; item < matrix_->item_count(); ++item) {
      if (!is_written_primary(item)) {
        secondaries.append(" ").append(names_.item(item));
        continue;
      }
      const std::string prefix = bounds_prefix(item);
      if (knuth_ && has_costs_ && !prefix.empty())
        throw Error("none of Knuth's programs takes costs together with bounds, which the item " +
                        syntax::cited(model_.item_name(item)) + " has",
                    model_.origin(item).position);
      primaries.append(" ").append(prefix).append(names_.item(item));
      raise_ = plus_product(raise_, items_[item].surcharge, matrix_->bounds(item).lo, INT64_MAX / 2);
    }
    primaries += own_primaries_;
    secondaries += own_secondaries_;
    // A line that started with "|" would be a comment.
    if (primaries.empty()) primaries.append(" 0:1|").append(names_.fresh());
    return primaries.substr(1) + (secondaries.empty() ? "" : " |" + secondaries) + "\n";
  }

  [[nodiscard]] std::string objective_comment() const {
    const std::optional<std::int64_t> base = model_.objective(-raise_);
    if (!base) return "";
    const bool falls = model_.objective(1 - raise_) < base;
    if (*base == 0 && !falls) return "";
    return "| The puzzle's objective is " + std::to_string(*base) + (falls ? " minus" : " plus") +
           " the total cost.\n";
  }

  const Model& model_;
  std::shared_ptr<const cover::Matrix> matrix_;
  bool knuth_;
  CompileOptions limits_;
  Names names_;
  std::vector<ItemFacts> items_;
  std::vector<Entry> entries_;
  std::string options_;
  std::string own_primaries_;
  std::string own_secondaries_;
  bool has_costs_ = false;
  Cost raise_ = 0;  ///< How much more every solution costs in the file than in the matrix.
};

}  // namespace
}  // namespace dlx

std::string write_dlx(const Model& model, bool knuth, const CompileOptions& options) {
  return dlx::Writer(model, knuth, options).write();
}

}  // namespace wordcover
