#include "files/list_cache.hpp"

#include <chrono>

#include "letters/rules.hpp"
#include "limits.hpp"

namespace wordcover::lexicon {

WordList ListCache::get(const std::string& source, const std::string& part, const Language& language,
                        const std::atomic<bool>* cancel, const std::function<WordList()>& load) {
  const Key key{source, part, language.tag(), language.rules().key};
  std::unique_lock lock(mutex_);
  for (auto found = lists_.find(key); found != lists_.end(); found = lists_.find(key)) {
    if (found->second) return *found->second;
    throw_if_cancelled(cancel);
    settled_.wait_for(lock, std::chrono::milliseconds(20));
  }
  const auto entry = lists_.emplace(key, std::nullopt).first;
  lock.unlock();
  try {
    WordList list = load();
    lock.lock();
    entry->second = list;
    settled_.notify_all();
    return list;
  } catch (...) {
    lock.lock();
    lists_.erase(entry);
    throw;
  }
}

void ListCache::forget(const std::string& source) {
  const std::lock_guard lock(mutex_);
  std::erase_if(lists_,
                [&](const auto& entry) { return entry.second && std::get<0>(entry.first) == source; });
}

}  // namespace wordcover::lexicon
