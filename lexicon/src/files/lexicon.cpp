#include "wordcover/lexicon.hpp"

#include <map>
#include <mutex>
#include <set>

#include "files/any_file.hpp"
#include "files/list_cache.hpp"
#include "letters/rules.hpp"
#include "limits.hpp"
#include "list/builder.hpp"
#include "packs/language_pack.hpp"
#include "packs/shelf.hpp"
#include "packs/system_lists.hpp"
#include "text/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

/// Of the affix file that belongs to a Hunspell dictionary of this name; empty for any other file.
std::filesystem::path affix_file_name(std::filesystem::path path) {
  if (path.extension() == ".DIC") return path.replace_extension(".AFF");
  return path.extension() == ".dic" ? path.replace_extension(".aff") : "";
}

}  // namespace

struct Lexicon::Impl {
  struct Added {
    std::shared_ptr<const std::string> bytes;  ///< If null, `words` is the list.
    WordList words;
    std::string serial;  ///< Its name among the loaded lists, which a replacement does not inherit.
  };

  explicit Impl(LexiconOptions given)
      : options(std::move(given)), packs(options.pack_folders, options.allow_files) {}

  void add(std::string name, Added list) {
    const std::lock_guard lock(mutex);
    Added& entry = added[std::move(name)];
    lists->forget(entry.serial);
    entry = std::move(list);
    entry.serial = "added " + std::to_string(additions++);
  }

  std::optional<Added> find_added(std::string_view name) {
    const std::lock_guard lock(mutex);
    const auto found = added.find(name);
    return found == added.end() ? std::nullopt : std::optional(found->second);
  }

  WordList system_dictionary(const Language& language, const std::atomic<bool>* cancel) const {
    const std::string path = lexicon::system_list(language, options.allow_files).string();
    return lists->get("system", path, language, cancel, [&] {
      return lexicon::read_any_file({read_file(path)}, {path, language, options.warn, cancel, false});
    });
  }

  void warn_of_missing_pack(const std::string& language) {
    std::unique_lock lock(mutex);
    const bool is_news = missing_packs.insert(language).second;
    lock.unlock();
    if (!is_news || !options.warn) return;
    options.warn({"the language pack " + language + std::string(lexicon::kPackExtension) +
                  " was not found, so `dictionary` is that of version 1"});
  }

  const LexiconOptions options;
  const std::shared_ptr<lexicon::ListCache> lists = std::make_shared<lexicon::ListCache>();
  lexicon::PackShelf packs;

  std::mutex mutex;  ///< For the rest.
  std::map<std::string, Added, std::less<>> added;
  std::uint64_t additions = 0;
  std::set<std::string> missing_packs;
};

Lexicon::Lexicon() : Lexicon(LexiconOptions{}) {}

Lexicon::Lexicon(LexiconOptions options) : impl_(std::make_shared<Impl>(std::move(options))) {}

void Lexicon::add(std::string name, std::string bytes) {
  if (bytes.size() > lexicon::kMaxFileBytes) {
    throw Error("the word list " + lexicon::excerpt(name) + " is larger than the limit of 1 GiB");
  }
  impl_->add(std::move(name), {.bytes = std::make_shared<const std::string>(std::move(bytes))});
}

void Lexicon::add(std::string name, WordList words) {
  impl_->add(std::move(name), {.words = std::move(words)});
}

void Lexicon::add_pack(std::string bytes) {
  const auto replaced =
      impl_->packs.add(std::make_shared<const lexicon::PackFile>("language pack", std::move(bytes)));
  if (replaced) impl_->lists->forget(replaced->serial());
}

WordList Lexicon::open(std::string_view name, const std::filesystem::path& folder, const Language& language,
                       const std::atomic<bool>* cancel) const {
  const LexiconOptions& options = impl_->options;
  if (const auto list = impl_->find_added(name)) {
    if (!list->bytes && list->words.language().rules().key == language.rules().key) return list->words;
    return impl_->lists->get(list->serial, {}, language, cancel, [&] {
      if (!list->bytes) return lexicon::respell(list->words, language, cancel);
      lexicon::FileBytes file{*list->bytes, options.encoding};
      const std::string affix_name = affix_file_name(name).string();
      const auto affixes = affix_name.empty() ? std::nullopt : impl_->find_added(affix_name);
      if (affixes && affixes->bytes) file.affixes = *affixes->bytes;
      return lexicon::read_any_file(std::move(file), {std::string(name), language, options.warn, cancel});
    });
  }
  if (!options.allow_files) {
    throw Error("cannot read " + lexicon::excerpt(name) + ": this program does not allow word files");
  }
  const std::filesystem::path path = folder / name;
  std::error_code unresolved;
  const std::filesystem::path resolved = std::filesystem::canonical(path, unresolved);
  return impl_->lists->get("file", (unresolved ? path : resolved).string(), language, cancel, [&] {
    lexicon::FileBytes file{read_file(path), options.encoding};
    if (std::error_code ignored; is_regular_file(affix_file_name(path), ignored)) {
      file.affixes = read_file(affix_file_name(path));
    }
    return lexicon::read_any_file(std::move(file), {path.string(), language, options.warn, cancel});
  });
}

std::optional<LanguagePack> Lexicon::pack(const Language& language) const {
  LanguagePack::Impl pack{impl_->packs.find(language), impl_->lists, language};
  if (!pack.file) return std::nullopt;
  if (!pack.file->serves(language.version())) {
    if (pack.file->serves(1)) {
      pack.language = Language::of_version_1(language.tag(), language.added_letters());
    } else {
      pack.other_dictionary = [impl = impl_, language](const std::atomic<bool>* cancel) {
        return impl->system_dictionary(language, cancel);
      };
    }
  }
  return LanguagePack(std::make_shared<const LanguagePack::Impl>(std::move(pack)));
}

WordList Lexicon::dictionary(const Language& language, const std::atomic<bool>* cancel) const {
  const std::optional<LanguagePack> found = pack(language);
  if (!found) {
    WordList words = impl_->system_dictionary(language, cancel);
    if (lexicon::has_published_pack(language)) impl_->warn_of_missing_pack(language.rules().language);
    return words;
  }
  if (found->language().version() != language.version())
    impl_->warn_of_missing_pack(language.rules().language);
  return found->dictionary(cancel);
}

WordList Lexicon::offensive_words(const Language& language) const {
  const std::optional<LanguagePack> found = pack(language);
  return found ? found->blocked().with_score({.lo = LanguagePack::kStemScore + 1}) : WordList({}, language);
}

}  // namespace wordcover
