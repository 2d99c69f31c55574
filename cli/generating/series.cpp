#include "generating/series.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <string>

#include "frame/console.hpp"

namespace wordcover::cli {

std::uint64_t Series::usual_count() const {
  return std::max<std::size_t>({themes.size(), options.texts.size(), 1});
}

std::uint64_t Series::make(const BatchOptions& batch, const std::function<void(Generated)>& visit) const {
  if (batch.count < usual_count() && options.warn)
    options.warn({"this count uses only the first " + std::to_string(batch.count) + " of the " +
                  std::to_string(usual_count()) + (themes.empty() ? " texts" : " themes")});
  if (themes.empty()) return Generator(options, batch.budget.cancel).batch(batch, visit);

  std::set<std::string> told;
  GenerateOptions themed = options;
  themed.warn = [&](const Diagnostic& warning) {
    if (options.warn && told.insert(warning.message).second) options.warn(warning);
  };
  std::uint64_t made = 0;
  std::vector<std::string> faults;
  for (std::size_t index = 0; index < std::min<std::uint64_t>(themes.size(), batch.count); ++index) {
    themed.title = themes[index].title;
    themed.entries = themes[index].words;
    themed.words = "the theme \"" + themed.title + '"';
    std::optional<Generator> generator;
    try {
      generator.emplace(themed, batch.budget.cancel);
    } catch (const Error& error) {
      const std::string fault = error.diagnostic().message;
      // One that is the same for every theme is a fault of the options.
      if (told.insert(fault).second) faults.push_back(themed.words + ": " + fault);
    }
    if (!faults.empty()) continue;

    BatchOptions share = batch;
    share.seed += index;
    share.count = batch.count / themes.size() + (index < batch.count % themes.size() ? 1 : 0);
    const std::uint64_t of_theme = generator->batch(share, [&](Generated puzzle) {
      ++made;
      visit(std::move(puzzle));
    });
    if (of_theme == share.count) continue;
    themed.warn({"no puzzle was finished for " + themed.words});
    break;
  }
  if (!faults.empty()) throw Error(joined(faults, "\n"));
  return made;
}

}  // namespace wordcover::cli
