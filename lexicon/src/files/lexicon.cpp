#include "wordcover/lexicon.hpp"

#include <chrono>
#include <condition_variable>
#include <map>
#include <mutex>
#include <optional>
#include <tuple>

#include "files/bundled.hpp"
#include "files/fields.hpp"
#include "files/packed.hpp"
#include "files/word_file.hpp"
#include "letters/rules.hpp"
#include "limits.hpp"
#include "list/builder.hpp"
#include "text/unicode.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

/// What the affix file beside a Hunspell dictionary declares; empty if there is none.
std::string hunspell_encoding(std::filesystem::path path) {
  std::error_code ignored;
  if (path.extension() != ".dic" || !is_regular_file(path.replace_extension(".aff"), ignored)) return {};
  const std::string affixes = '\n' + read_file(path);
  const std::size_t at = affixes.find("\nSET ");
  if (at == std::string::npos) return {};
  const std::string_view name = lexicon::trim(lexicon::line_at(affixes, at + 5));
  return std::string(name == "microsoft-cp1251" ? "windows-1251" : name);
}

}  // namespace

struct Lexicon::Impl {
  enum class Origin { kAdded, kFile, kBundled };
  /// With the name, the language's tag and its rules.
  using Key = std::tuple<Origin, std::string, std::string, std::string>;

  struct Added {
    std::shared_ptr<const std::string> bytes;  ///< If null, `words` is the list.
    WordList words;
    std::string serial;  ///< Its name among the loaded lists, which a replacement does not inherit.
  };

  LexiconOptions options;
  std::mutex mutex;
  std::condition_variable settled;
  std::map<std::string, Added, std::less<>> added;
  std::uint64_t additions = 0;
  /// Without a value while some thread is loading it.
  std::map<Key, std::optional<WordList>> lists;

  void add(std::string name, Added list) {
    const std::lock_guard lock(mutex);
    Added& entry = added[std::move(name)];
    std::erase_if(lists, [&](const auto& loaded) {
      const Key& key = loaded.first;
      return loaded.second && std::get<0>(key) == Origin::kAdded && std::get<1>(key) == entry.serial;
    });
    entry = std::move(list);
    entry.serial = std::to_string(additions++);
  }

  WordList load_once(Origin origin, const std::string& name, const lexicon::WordSource& source,
                     const std::function<WordList()>& load) {
    const Key key{origin, name, source.language.tag(), source.language.rules().key};
    std::unique_lock lock(mutex);
    for (auto found = lists.find(key); found != lists.end(); found = lists.find(key)) {
      if (found->second) return *found->second;
      lexicon::throw_if_cancelled(source.cancel);
      settled.wait_for(lock, std::chrono::milliseconds(20));
    }
    const auto entry = lists.emplace(key, std::nullopt).first;
    lock.unlock();
    try {
      WordList list = load();
      lock.lock();
      entry->second = list;
      settled.notify_all();
      return list;
    } catch (...) {
      lock.lock();
      lists.erase(entry);
      throw;
    }
  }

  static WordList parse(std::string bytes, std::string_view encoding, const lexicon::WordSource& source) {
    if (lexicon::is_packed(bytes)) return lexicon::read_packed(bytes, source);
    return lexicon::read_word_file(decode_text(std::move(bytes), source.name, encoding, source.warn), source);
  }

  WordList bundled(const std::string& name, std::string_view text, const Language& language,
                   const std::atomic<bool>* cancel) {
    const lexicon::WordSource source{name, language, {}, cancel};
    return load_once(Origin::kBundled, name, source, [&] { return lexicon::read_word_file(text, source); });
  }
};

Lexicon::Lexicon() : Lexicon(LexiconOptions{}) {}

Lexicon::Lexicon(LexiconOptions options) : impl_(std::make_shared<Impl>()) {
  impl_->options = std::move(options);
}

void Lexicon::add(std::string name, std::string bytes) {
  if (bytes.size() > lexicon::kMaxFileBytes) {
    throw Error("the word list " + lexicon::excerpt(name) + " is larger than the limit of 1 GiB");
  }
  impl_->add(std::move(name), {.bytes = std::make_shared<const std::string>(std::move(bytes))});
}

void Lexicon::add(std::string name, WordList words) {
  impl_->add(std::move(name), {.words = std::move(words)});
}

WordList Lexicon::open(std::string_view name, const std::filesystem::path& folder, const Language& language,
                       const std::atomic<bool>* cancel) const {
  const LexiconOptions& options = impl_->options;
  lexicon::WordSource source{std::string(name), language, options.warn, cancel};
  std::unique_lock lock(impl_->mutex);
  if (const auto found = impl_->added.find(name); found != impl_->added.end()) {
    const Impl::Added list = found->second;
    lock.unlock();
    if (!list.bytes && list.words.language().rules().key == language.rules().key) return list.words;
    return impl_->load_once(Impl::Origin::kAdded, list.serial, source, [&] {
      return list.bytes ? Impl::parse(*list.bytes, options.encoding, source)
                        : lexicon::respell(list.words, language, cancel);
    });
  }
  lock.unlock();
  if (!options.allow_files) {
    throw Error("cannot read " + lexicon::excerpt(name) + ": this program does not allow word files");
  }
  const std::filesystem::path path = folder / name;
  source.name = path.string();
  std::error_code unresolved;
  const std::filesystem::path resolved = std::filesystem::canonical(path, unresolved);
  return impl_->load_once(Impl::Origin::kFile, unresolved ? source.name : resolved.string(), source, [&] {
    return Impl::parse(read_file(path), options.encoding.empty() ? hunspell_encoding(path) : options.encoding,
                       source);
  });
}

WordList Lexicon::dictionary(const Language& language, const std::atomic<bool>* cancel) const {
  const lexicon::LanguageRow& row = language.rules().row;
  if (const std::string_view text = lexicon::bundle_for(row.tag).words; !text.empty()) {
    return impl_->bundled("dictionary", text, language, cancel);
  }
  const std::string missing = "there is no dictionary for the language " + lexicon::excerpt(language.tag());
  const std::string instead = "name a word file in its place, such as \"words.txt\"";
  if (!impl_->options.allow_files) throw Error(missing + ": only en, es and nl are bundled");
  if (row.file.empty()) {
    throw Error(missing + ": " + instead + " or a Hunspell .dic file from /usr/share/hunspell");
  }
  const std::string path = "/usr/share/dict/" + std::string(row.file);
  if (std::error_code ignored; !std::filesystem::exists(path, ignored)) {
    throw Error(missing + ": install " + path + " (Debian's package " + std::string(row.package) + "), or " +
                instead);
  }
  const lexicon::WordSource source{path, language, impl_->options.warn, cancel, false};
  return impl_->load_once(Impl::Origin::kFile, path, source,
                          [&] { return Impl::parse(read_file(path), {}, source); });
}

WordList Lexicon::offensive_words(const Language& language) const {
  return impl_->bundled("offensive words", lexicon::bundle_for(language.rules().row.tag).offensive, language,
                        nullptr);
}

}  // namespace wordcover
