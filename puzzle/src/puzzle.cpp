#include "wordcover/puzzle.hpp"

#include <mutex>

#include "explain/owners.hpp"
#include "wordcover/internal/language_fit.hpp"
#include "wordcover/internal/model.hpp"
#include "wordcover/text.hpp"

namespace wordcover {
namespace {

std::string line_of_text(std::string_view text, int line) {
  for (; line > 1; --line) {
    const auto end = text.find('\n');
    if (end == std::string_view::npos) return {};
    text.remove_prefix(end + 1);
  }
  return std::string(text.substr(0, text.find('\n')));
}

/// The compiler knows positions only; a fault inside a word file names that file already.
template <class Work>
auto naming_the_source(const std::string& name, std::string_view text, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    Diagnostic diagnostic = error.diagnostic();
    if (!diagnostic.file.empty() && diagnostic.file != name) throw;
    diagnostic.file = name;
    if (diagnostic.position.line > 0 && diagnostic.source_line.empty()) {
      diagnostic.source_line = line_of_text(text, diagnostic.position.line);
    }
    throw Error(std::move(diagnostic));
  }
}

void warn_of_rules_without_words(const Puzzle& puzzle, std::string_view text) {
  constexpr int kMostWarnings = 20;
  const LoadOptions& options = puzzle.load_options();
  const std::vector<WordRule>& rules = puzzle.spec().rules;
  int warnings = 0;
  for (std::size_t rule = 0; options.warn && rule < rules.size() && warnings < kMostWarnings; ++rule) {
    if (!puzzle.model().words_of_rule(rule).empty()) continue;
    const std::string lost = explaining::words_lost(puzzle, rule);
    if (lost.empty()) continue;
    ++warnings;
    const Position position = rules[rule].position;
    options.warn(
        {"this rule has no word to use: " + lost + "; a word belongs to the first rule whose set has it",
         options.name, position, line_of_text(text, position.line)});
  }
}

bool has_dlx_extension(const std::filesystem::path& path) {
  std::string extension = path.extension().string();
  for (char& c : extension) {
    if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
  }
  return extension == ".dlx";
}

}  // namespace

struct Puzzle::Impl {
  Impl(Spec valid_spec, std::string source, const LoadOptions& given)
      : spec(std::move(valid_spec)),
        text(std::move(source)),
        options(given),
        sets(naming_the_source(
            options.name, text,
            [&] { return WordSets(spec, options.lexicon, options.folder, options.cancel); })),
        model(naming_the_source(options.name, text,
                                [&] {
                                  return compile(spec, sets, {options.max_memory, options.cancel});
                                })),
        solver(model->matrix(), options.tuning) {
    options.cancel = nullptr;  // The flag need not outlive the loading.
    if (const std::string misfit = language_misfit(sets.language(), model->alphabet());
        !misfit.empty() && options.warn)
      options.warn({misfit, options.name, spec.language.position});
  }

  Impl(std::shared_ptr<const Model> matrix_model, const LoadOptions& given)
      : is_matrix(true),
        options(given),
        sets(spec, options.lexicon, options.folder),
        model(std::move(matrix_model)),
        solver(model->matrix(), options.tuning) {
    options.cancel = nullptr;
  }

  bool is_matrix = false;
  Spec spec;
  std::string text;  ///< Of the spec, if it was parsed.
  LoadOptions options;
  WordSets sets;
  std::shared_ptr<const Model> model;
  cover::Solver solver;
  mutable std::mutex catalogue_mutex;
  mutable std::optional<Catalogue> own_catalogue;  ///< Read on first use: most puzzles are only solved.
};

Puzzle::Puzzle(std::shared_ptr<const Impl> impl) : impl_(std::move(impl)) {}

Puzzle::Puzzle(Spec spec, const LoadOptions& options) {
  naming_the_source(options.name, {}, [&] { validate(spec); });
  impl_ = std::make_shared<const Impl>(std::move(spec), std::string(), options);
  warn_of_rules_without_words(*this, {});
}

Puzzle Puzzle::load(const std::filesystem::path& path, LoadOptions options) {
  options.folder = path.parent_path();
  options.name = path.string();
  const std::string bytes = read_file(path);
  return has_dlx_extension(path) ? parse_dlx(bytes, options) : parse(bytes, options);
}

Puzzle Puzzle::parse(std::string_view bytes, const LoadOptions& options) {
  std::string text = decode_text(std::string(bytes), options.name, options.encoding, options.warn);
  Spec spec = parse_spec(text, options.name, options.warn);
  check_states_puzzle(spec, options.name);
  Puzzle puzzle(std::make_shared<const Impl>(std::move(spec), std::move(text), options));
  warn_of_rules_without_words(puzzle, puzzle.impl_->text);
  return puzzle;
}

Puzzle Puzzle::parse_dlx(std::string_view bytes, const LoadOptions& options) {
  const std::string text = decode_text(std::string(bytes), options.name, options.encoding, options.warn);
  return Puzzle(
      std::make_shared<const Impl>(read_dlx(text, options.name, options.warn, options.cancel), options));
}

const Spec& Puzzle::spec() const { return impl_->spec; }
bool Puzzle::is_matrix() const { return impl_->is_matrix; }
WordList Puzzle::words(const WordSet& set) const { return impl_->sets.evaluate(set); }
std::uint64_t Puzzle::fingerprint() const { return model().fingerprint(); }

Catalogue Puzzle::catalogue() const {
  if (impl_->options.catalogue) return *impl_->options.catalogue;
  const std::lock_guard lock(impl_->catalogue_mutex);
  if (!impl_->own_catalogue) {
    const std::string& tag = spec().language.value;
    const std::optional<LanguagePack> pack = impl_->options.lexicon.pack(Language(tag));
    const bool has_sentences = pack && !pack->sentences().empty();
    impl_->own_catalogue =
        has_sentences ? Catalogue::parse(pack->sentences(), "the language pack for " + tag) : Catalogue();
  }
  return *impl_->own_catalogue;
}

Answers Puzzle::solve(std::uint64_t limit, const SearchOptions& options) const {
  Answers answers;
  const auto keep = [&](cover::Choice choice) {
    answers.solutions.push_back(decode(choice));
    return true;
  };
  answers.outcome = cover::solve(solver(), keep, limit, request(options)).outcome;
  return answers;
}

Count Puzzle::count(const SearchOptions& options) const {
  const cover::Result result = cover::count(solver(), request(options));
  Count count{result.found, result.outcome == Outcome::finished};
  // An objective with nothing to measure leaves the matrix without costs.
  if (result.best || result.found > 0) count.objective = objective(result.best.value_or(0));
  return count;
}

Uniqueness Puzzle::check(const SearchOptions& options) const {
  const cover::Uniqueness found = cover::check(solver(), request(options));
  Uniqueness uniqueness{found.verdict};
  for (const auto& choice : found.solutions) uniqueness.solutions.push_back(decode(choice));
  return uniqueness;
}

const cover::Solver& Puzzle::solver() const { return impl_->solver; }

cover::Request Puzzle::request(const SearchOptions& options) const {
  cover::Request request;
  request.budget = options.budget;
  request.threads = options.threads;
  request.seed = options.seed;
  request.on_progress = options.on_progress;
  if (options.up_to_symmetry) {
    request.filter =
        naming_the_source(impl_->options.name, impl_->text, [&] { return model().symmetry_filter(); });
  }
  return request;
}

Solution Puzzle::decode(cover::Choice options) const { return model().decode(options); }
void Puzzle::append_line(cover::Choice options, std::string& out) const { model().append_line(options, out); }
std::optional<std::int64_t> Puzzle::objective(cover::Cost cost) const { return model().objective(cost); }

std::string Puzzle::to_dlx(bool knuth, const std::atomic<bool>* cancel) const {
  return naming_the_source(impl_->options.name, impl_->text, [&] {
    return write_dlx(model(), knuth, {impl_->options.max_memory, cancel});
  });
}

const Model& Puzzle::model() const { return *impl_->model; }
const WordSets& Puzzle::word_sets() const { return impl_->sets; }
const LoadOptions& Puzzle::load_options() const { return impl_->options; }

}  // namespace wordcover
