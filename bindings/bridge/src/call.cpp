#include "call.hpp"

#include <algorithm>
#include <map>

namespace wordcover::bridge {
namespace {

struct Registry {
  std::mutex mutex;
  std::map<std::uint64_t, std::shared_ptr<Held>> handles;
  std::uint64_t last_handle = 0;
  std::vector<Diagnostic> stray_warnings;
};

/// Never destroyed: a host's threads may still be calling as the process ends.
Registry& registry() {
  static auto* const one = new Registry;
  return *one;
}

thread_local WarningScope* current_scope = nullptr;

}  // namespace

std::uint64_t keep(std::shared_ptr<Held> held) {
  const std::lock_guard lock(registry().mutex);
  registry().handles.emplace(++registry().last_handle, std::move(held));
  return registry().last_handle;
}

void release(std::uint64_t handle) {
  std::unique_lock lock(registry().mutex);
  const auto dropped = registry().handles.extract(handle);
  lock.unlock();
}

std::size_t handle_count() {
  const std::lock_guard lock(registry().mutex);
  return registry().handles.size();
}

void pass_warning(const Diagnostic& warning) {
  const std::lock_guard lock(registry().mutex);
  (current_scope != nullptr ? current_scope->warnings_ : registry().stray_warnings).push_back(warning);
}

WarningScope::WarningScope() : outer_(std::exchange(current_scope, this)) {}
WarningScope::~WarningScope() { current_scope = outer_; }

std::vector<Diagnostic> WarningScope::take() {
  const std::lock_guard lock(registry().mutex);
  for (Diagnostic& stray : std::exchange(registry().stray_warnings, {}))
    warnings_.push_back(std::move(stray));
  return std::exchange(warnings_, {});
}

Budget Call::budget(std::uint64_t usual_steps) const {
  return {number("steps").value_or(usual_steps), &cancel_};
}

unsigned Call::threads() const {
  constexpr unsigned kMostThreads = 1024;
  return std::max(static_cast<unsigned>(number("threads", kMostThreads).value_or(1)), 1U);
}

SearchOptions Call::search_options() const {
  SearchOptions options{budget(), threads(), number("seed"), flag("upToSymmetry")};
  if (progress_ != nullptr) {
    options.on_progress = [this](const cover::Progress& progress) {
      if (progress_(progress.share, static_cast<double>(progress.found)) != 0) cancel_ = true;
    };
  }
  return options;
}

LoadOptions Call::load_options() {
  LoadOptions options{.lexicon = shared<Lexicon>("lexicon"),
                      .folder = text("folder"),
                      .name = text("name"),
                      .encoding = text("encoding"),
                      .warn = pass_warning,
                      .cancel = &cancel_};
  options.max_memory = number("maxMemory").value_or(options.max_memory);
  if (has("catalogue")) options.catalogue = Catalogue::parse(text("catalogue"), "catalogue", pass_warning);
  return options;
}

Held& Call::find(const Fields& fields, const char* key) {
  const std::uint64_t handle = fields.number(key).value_or(0);
  const std::lock_guard lock(registry().mutex);
  const auto found = registry().handles.find(handle);
  if (found == registry().handles.end()) throw BadArgument(std::string("this ") + key + " has been freed");
  return *used_.emplace_back(found->second);
}

}  // namespace wordcover::bridge
