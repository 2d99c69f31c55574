#include "generate/attempt.hpp"

#include <algorithm>
#include <array>
#include <numeric>

namespace wordcover::generate {
namespace {

constexpr std::size_t kCounters = 1 << 19;
constexpr unsigned kSetbacksBeforeReuse = 20;
/// The steps that a spec is taken to cost before any search, and for each word of its list.
constexpr std::uint64_t kCompileSteps = 50'000, kStepsPerWord = 2;

}  // namespace

std::uint8_t History::uses(std::string_view word) const {
  return empty() ? 0 : uses_[hash_text(0, word) % kCounters];
}

void History::record(std::string_view word) {
  uses_.resize(kCounters);
  std::uint8_t& uses = uses_[hash_text(0, word) % kCounters];
  if (uses < UINT8_MAX) ++uses;
}

void History::record(const Solution& answer) {
  for (const UsedWord& word : answer.words) record(word.word);
}

WordList Attempt::allowed(const WordList& words, std::size_t spared) const {
  if (!history_->is_binding || history_->empty()) return words;
  return words.filter([&](std::uint32_t word) {
    return words.letters(word).size() < spared || history_->uses(words.text(word)) == 0;
  });
}

WordList Attempt::fresh(const WordList& words, std::size_t spared) {
  if (history_->is_binding) return allowed(words, spared);
  if (history_->empty() || setbacks >= kSetbacksBeforeReuse) return words;
  std::vector<std::uint8_t> uses(words.size());
  std::array<std::uint32_t, UINT8_MAX + 1> words_with{};
  for (std::uint32_t word = 0; word < words.size(); ++word) {
    if (words.letters(word).size() >= spared) uses[word] = history_->uses(words.text(word));
    ++words_with[uses[word]];
  }
  std::size_t most = 0;
  for (std::uint32_t kept = words_with[0]; kept < words.size() / 2; kept += words_with[most]) ++most;
  return words.filter([&](std::uint32_t word) { return uses[word] <= most; });
}

// Each word belongs to one place in the window, so neighbours that cannot see each other still differ.
Word Attempt::draw(const WordList& words) {
  constexpr std::uint32_t kSamples = 8 * kWindow;
  const bool takes_turns = words.size() >= kSamples && setbacks < kSetbacksBeforeReuse;
  std::uint32_t best = 0;
  unsigned least = UINT32_MAX;
  for (std::uint32_t sample = 0; sample < std::min(kSamples, words.size() / 4 + 1) && least > 0; ++sample) {
    const auto word = static_cast<std::uint32_t>(random.below(words.size()));
    const std::string text = words.text(word);
    const bool out_of_turn = takes_turns && hash_text(seed_, text) % kWindow != index_ % kWindow;
    const unsigned wear = 2U * history_->uses(text) + (out_of_turn ? 1U : 0U);
    if (wear < least) {
      least = wear;
      best = word;
    }
  }
  return {words, best};
}

std::vector<Word> Attempt::draw(const WordList& list, std::size_t count) {
  const WordList words = allowed(list);
  using Clash = bool (*)(const Word&, const Word&);
  std::vector<Word> drawn;
  const auto add = [&](Word word, Clash clash) {
    const auto clashes = [&](const Word& other) { return clash(word, other); };
    if (std::none_of(drawn.begin(), drawn.end(), clashes)) drawn.push_back(std::move(word));
  };
  if (words.empty()) return drawn;
  for (std::size_t tries = 0; tries < 4 * count && drawn.size() < count; ++tries)
    add(draw(words), look_alike);
  const std::uint64_t start = random.below(words.size());
  const Clash are_equal = [](const Word& a, const Word& b) { return a.text == b.text; };
  for (const Clash clash : {&look_alike, &are_nested, are_equal})
    for (std::uint32_t i = 0; i < words.size() && drawn.size() < count; ++i)
      add({words, static_cast<std::uint32_t>((start + i) % words.size())}, clash);
  return drawn;
}

std::size_t Attempt::turn(std::size_t count, std::uint64_t skipped) const {
  std::vector<std::size_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  Random(mix(seed_, count)).shuffle(order);
  return order[(index_ + skipped) % count];
}

void state_language(Spec& spec, const Language& language) {
  spec.language.value = language.tag();
  spec.added_letters = language.added_letters();
  spec.version = language.version();
}

Puzzle compile_with(Spec spec, const WordList& words, cover::Tuning tuning, Meter& meter) {
  return meter.once([&] {
    meter.charge(kCompileSteps + kStepsPerWord * words.size());
    LoadOptions options{.cancel = meter.cancel(), .tuning = tuning};
    options.lexicon.add(kAccepted, words);
    state_language(spec, words.language());
    spec.sets = {{kAccepted, {.kind = WordSet::Kind::file, .text = kAccepted}}};
    return Puzzle(std::move(spec), options);
  });
}

}  // namespace wordcover::generate
