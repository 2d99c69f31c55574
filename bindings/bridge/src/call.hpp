// One call from a package, and the objects that outlive it.
#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <utility>

#include "fields.hpp"
#include "wordcover/puzzle.hpp"

namespace wordcover::bridge {

/// Told how far a search has come. Any answer but 0 stops it.
using ProgressCallback = int (*)(double share, double found);

/// What a handle stands for.
struct Held {
  virtual ~Held() = default;
  std::mutex in_use;
};

template <class T>
struct HeldValue : Held {
  explicit HeldValue(T given) : value(std::move(given)) {}
  T value;
};

/// The new handle. No number is used twice, so a stale handle is always an error.
[[nodiscard]] std::uint64_t keep(std::shared_ptr<Held> held);
void release(std::uint64_t handle);
[[nodiscard]] std::size_t handle_count();

template <class T>
[[nodiscard]] std::uint64_t hold(T value) {
  return keep(std::make_shared<HeldValue<T>>(std::move(value)));
}

/// Adds a warning to the reply of the call that runs on this thread or, on a thread that the library
/// started, to the next reply.
void pass_warning(const Diagnostic& warning);
/// While it lives, it gathers this thread's warnings.
class WarningScope {
 public:
  WarningScope();
  WarningScope(const WarningScope&) = delete;
  ~WarningScope();
  [[nodiscard]] std::vector<Diagnostic> take();

 private:
  friend void pass_warning(const Diagnostic& warning);
  WarningScope* outer_;
  std::vector<Diagnostic> warnings_;
};

class Call : public Fields {
 public:
  Call(Fields fields, std::string_view payload, std::atomic<bool>& cancel, ProgressCallback progress)
      : Fields(fields), payload_(payload), cancel_(cancel), progress_(progress) {}

  /// The bytes of a file, which travel beside the JSON.
  [[nodiscard]] std::string_view payload() const { return payload_; }
  [[nodiscard]] const std::atomic<bool>* cancel() const { return &cancel_; }
  /// From `steps`.
  [[nodiscard]] Budget budget(std::uint64_t usual_steps = UINT64_MAX) const;
  [[nodiscard]] unsigned threads() const;
  /// From `steps`, `threads`, `seed` and `upToSymmetry`.
  [[nodiscard]] SearchOptions search_options() const;
  /// From `lexicon`, `name`, `folder`, `encoding`, `maxMemory` and `catalogue`.
  [[nodiscard]] LoadOptions load_options();

  /// The object of a handle, of a type that threads may share. It lives until the call ends.
  template <class T>
  [[nodiscard]] T& shared(const Fields& fields, const char* key) {
    auto* held = dynamic_cast<HeldValue<T>*>(&find(fields, key));
    if (held == nullptr) throw BadArgument(std::string("this is no ") + key);
    return held->value;
  }
  template <class T>
  [[nodiscard]] T& shared(const char* key) {
    return shared<T>(*this, key);
  }
  /// The same for a type that serves one thread at a time: other calls on it wait.
  template <class T>
  [[nodiscard]] T& exclusive(const char* key) {
    T& value = shared<T>(key);
    lock_ = std::unique_lock(used_.back()->in_use);
    return value;
  }

 private:
  Held& find(const Fields& fields, const char* key);

  std::string_view payload_;
  std::atomic<bool>& cancel_;
  ProgressCallback progress_;
  std::vector<std::shared_ptr<Held>> used_;
  std::unique_lock<std::mutex> lock_;
};

struct Operation {
  std::string_view name;
  std::string_view keys;  ///< See Fields.
  Json (*run)(Call&);
};

[[nodiscard]] std::span<const Operation> word_operations();
[[nodiscard]] std::span<const Operation> solving_operations();
[[nodiscard]] std::span<const Operation> generating_operations();
[[nodiscard]] std::span<const Operation> playing_operations();
[[nodiscard]] std::span<const Operation> drawing_operations();
[[nodiscard]] std::span<const Operation> matrix_operations();

}  // namespace wordcover::bridge
