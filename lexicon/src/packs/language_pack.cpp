#include "packs/language_pack.hpp"

#include "files/packed.hpp"
#include "files/word_file.hpp"
#include "list/builder.hpp"
#include "packs/regional_spelling.hpp"
#include "text/unicode.hpp"

namespace wordcover {
namespace {

/// A pack's lists are `word;score` lines, so that no first word can be taken for a title.
WordList plain_list(const LanguagePack::Impl& pack, std::string_view name, std::string_view text,
                    const std::atomic<bool>* cancel = nullptr) {
  return lexicon::read_word_file(text, {.name = pack.file->name() + '/' + std::string(name),
                                        .language = pack.language,
                                        .cancel = cancel,
                                        .is_plain = true});
}

WordList passed_words(const LanguagePack& whole, const LanguagePack::Impl& pack, const std::string& name) {
  return pack.lists->get(pack.file->serial(), name, pack.language, nullptr, [&] {
    const lexicon::RegionalSpelling spelling(*pack.file, pack.language);
    const WordList words = plain_list(pack, name, spelling.of(pack.file->text(name)));
    return words.empty() ? words : words - (words - whole.dictionary());
  });
}

}  // namespace

const Language& LanguagePack::language() const { return impl_->language; }
std::uint32_t LanguagePack::version() const { return impl_->file->version(); }
std::string_view LanguagePack::licence() const { return impl_->file->field("licence"); }
std::string_view LanguagePack::credit() const { return impl_->file->field("credit"); }
std::string_view LanguagePack::sentences() const { return impl_->file->file("sentences.properties"); }

WordList LanguagePack::dictionary(const std::atomic<bool>* cancel) const {
  if (impl_->other_dictionary) return impl_->other_dictionary(cancel);
  const lexicon::PackFile& file = *impl_->file;
  return impl_->lists->get(file.serial(), "dictionary", language(), cancel, [&] {
    if (const std::string_view packed = file.file("dictionary.pack"); !packed.empty()) {
      return lexicon::read_packed(packed, {file.name() + "/dictionary.pack", language(), {}, cancel});
    }
    // What is built in is known to be clean, and is the list that most runs wait for.
    constexpr std::string_view kName = "dictionary.txt";
    return file.is_built_in() ? plain_list(*impl_, kName, file.file(kName), cancel)
                              : plain_list(*impl_, kName, file.text(kName), cancel);
  });
}

WordList LanguagePack::answers() const { return passed_words(*this, *impl_, "answers.txt"); }
WordList LanguagePack::forms() const { return passed_words(*this, *impl_, "forms.txt"); }

WordList LanguagePack::blocked() const {
  const std::string name = "blocked.txt";
  return impl_->lists->get(impl_->file->serial(), name, language(), nullptr,
                           [&] { return plain_list(*impl_, name, impl_->file->text(name)); });
}

std::vector<Theme> LanguagePack::themes() const {
  const lexicon::PackFile& file = *impl_->file;
  const lexicon::RegionalSpelling spelling(file, language());
  const std::string text = file.text("themes.txt");
  std::vector<Theme> themes;
  std::optional<lexicon::ListBuilder> words;
  const auto end_theme = [&] {
    if (words) themes.back().words = words->finish();
  };
  int number = 0;
  for (std::string_view line : lexicon::split(text, '\n')) {
    ++number;
    line = lexicon::trim(line);
    if (line.empty() || line.starts_with('#')) continue;
    const std::size_t close = line.find(']');
    if (line.starts_with('[') && close != std::string_view::npos) {
      end_theme();
      themes.push_back(
          {std::string(line.substr(1, close - 1)), spelling.of(lexicon::trim(line.substr(close + 1)))});
      words.emplace(language());
    } else if (words && !line.starts_with('[')) {
      const std::string spelled = spelling.of(line);
      for (const std::string_view word : lexicon::split(spelled, ','))
        words->add(lexicon::trim(word), kDefaultScore);
    } else {
      throw Error(
          {"a theme starts with a line like \"[name] Title\"", file.name() + "/themes.txt", {number, 1}});
    }
  }
  end_theme();
  return themes;
}

}  // namespace wordcover
