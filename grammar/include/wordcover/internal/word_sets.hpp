// The words that a spec's set expressions stand for.
#pragma once

#include <atomic>
#include <filesystem>
#include <map>
#include <span>
#include <string>

#include "wordcover/lexicon.hpp"
#include "wordcover/spec.hpp"

namespace wordcover {

/// Evaluates every named set on construction. Errors carry the position of the term or test at fault,
/// unless the fault lies inside a word file. Immutable afterwards.
class WordSets {
 public:
  WordSets(const Spec& spec, Lexicon lexicon, std::filesystem::path folder,
           const std::atomic<bool>* cancel = nullptr);

  [[nodiscard]] WordList evaluate(const WordSet& set, const std::atomic<bool>* cancel = nullptr) const;
  [[nodiscard]] WordList apply(WordList words, std::span<const WordTest> tests,
                               const std::atomic<bool>* cancel = nullptr) const;
  [[nodiscard]] const Language& language() const { return language_; }

 private:
  [[nodiscard]] WordList unfiltered(const WordSet& set, const std::atomic<bool>* cancel) const;

  Lexicon lexicon_;
  std::filesystem::path folder_;
  Language language_;
  std::map<std::string, WordList, std::less<>> named_;
};

}  // namespace wordcover
