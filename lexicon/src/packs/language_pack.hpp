// What a LanguagePack is made of.
#pragma once

#include <functional>
#include <memory>

#include "files/list_cache.hpp"
#include "packs/pack_file.hpp"
#include "wordcover/language_pack.hpp"

struct wordcover::LanguagePack::Impl {
  std::shared_ptr<const lexicon::PackFile> file;
  std::shared_ptr<lexicon::ListCache> lists;
  Language language;
  /// Set if the file's own dictionary is not that of the language's version.
  std::function<WordList(const std::atomic<bool>* cancel)> other_dictionary;
};
