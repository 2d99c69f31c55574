#include "generate/maker.hpp"

#include <numeric>
#include <utility>

#include "generate/request.hpp"
#include "wordcover/internal/meaning.hpp"

namespace wordcover::generate {
namespace {

/// What compiling is taken to cost, and each word that it goes through.
constexpr std::uint64_t kCompileCharge = 50'000, kChargePerWord = 2;

/// Defines the accepted words if a rule draws on them. Listing them would give the answer away.
void state_accepted(Spec& spec, const WordSet& accepted) {
  spec.sets = {{kAccepted, accepted}};
  const Display display = display_of(spec);
  bool is_used = false, is_listed = false;
  for (std::size_t rule = 0; rule < spec.rules.size(); ++rule) {
    if (!draws_on(spec, spec.rules[rule].set, kAccepted)) continue;
    is_used = true;
    is_listed = is_listed || display.lists[rule];
  }
  if (!is_used) spec.sets.clear();
  if (is_listed) spec.showings.push_back({Showing::Subject::words, false, kAccepted});
}

GenerateOptions with_entries_named(GenerateOptions options) {
  if (options.words.empty() && !options.entries.empty()) options.words = "the list";
  return options;
}

}  // namespace

Maker::Maker(GenerateOptions options, const std::atomic<bool>* cancel)
    : options_(with_entries_named(std::move(options))), words_(options_, cancel) {
  const Difficulty first = options_.difficulty.value_or(Difficulty::medium);
  levels_.push_back(std::make_unique<const Level>(order_for(options_, words_, first, cancel)));
  const Level& level_asked = *levels_.front();
  if (options_.avoid && !is_request(level_asked.order)) {
    first_history_.is_binding = true;
    for (const std::string& word : *options_.avoid) {
      const Letters letters = words_.language().letters(word);
      first_history_.record(std::accumulate(letters.begin(), letters.end(), std::string()));
    }
  }
  // Words that are all to be placed leave little to steer by.
  if (options_.difficulty || is_request(level_asked.order) || !level_asked.recipe->steers_level()) return;
  for (const Difficulty level : {Difficulty::easy, Difficulty::hard}) {
    Order order = order_for(options_, words_, level, cancel);
    order.warnings = {};
    try {
      levels_.push_back(std::make_unique<const Level>(std::move(order)));
    } catch (const Error&) {  // Nobody asked for this level.
    }
  }
}

Puzzle Maker::compile(const Spec& spec, const WordSet* in_reach, Meter& meter) const {
  return meter.once([&] {
    Spec stated = spec;
    state_language(stated, words_.language());
    state_accepted(stated, in_reach ? *in_reach : words_.accepted_set());
    const bool reads_all = !in_reach && !stated.sets.empty();
    meter.charge(kCompileCharge + (reads_all ? kChargePerWord * words_.accepted().size() : 0));
    return Puzzle(in_reach ? std::move(stated) : parse_spec(to_text(stated)), {.lexicon = options_.lexicon,
                                                                               .folder = options_.folder,
                                                                               .cancel = meter.cancel(),
                                                                               .tuning = options_.tuning});
  });
}

}  // namespace wordcover::generate
