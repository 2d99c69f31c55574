// The lists that a Lexicon has loaded.
#pragma once

#include <atomic>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <optional>
#include <string>
#include <tuple>

#include "wordcover/word_list.hpp"

namespace wordcover::lexicon {

/// Loads each list once, however many threads ask for it.
class ListCache {
 public:
  /// `source` names what `load` reads, and `part` which of its lists this is.
  [[nodiscard]] WordList get(const std::string& source, const std::string& part, const Language& language,
                             const std::atomic<bool>* cancel, const std::function<WordList()>& load);
  void forget(const std::string& source);

 private:
  /// With the source and the part, the language's tag and its rules.
  using Key = std::tuple<std::string, std::string, std::string, std::string>;

  std::mutex mutex_;
  std::condition_variable settled_;
  std::map<Key, std::optional<WordList>> lists_;  ///< Without a value while some thread is loading it.
};

}  // namespace wordcover::lexicon
