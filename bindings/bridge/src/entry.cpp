// The two functions that the packages call. README.md describes the messages.
#include <cstdlib>
#include <cstring>

#include "call.hpp"
#include "values.hpp"
#include "wordcover/internal/option_names.hpp"

namespace wordcover::bridge {
namespace {

Json about(Call& /*call*/) {
  return record({{"version", WORDCOVER_VERSION},
                 {"generatorVersion", kGeneratorVersion},
                 {"kinds", values(puzzle_kinds(), [](PuzzleKind kind) { return name(kind); })},
                 {"shapes", shape_names()},
                 {"handles", handle_count()}});
}

Json release_handle(Call& call) {
  release(call.number("handle").value_or(0));
  return {};
}

const Operation& operation_named(std::string_view wanted) {
  static constexpr Operation kOwn[] = {{"about", "", about}, {"free", "handle", release_handle}};
  for (const auto group : {std::span<const Operation>(kOwn), playing_operations(), word_operations(),
                           solving_operations(), generating_operations(), drawing_operations(),
#ifndef __EMSCRIPTEN__
                           matrix_operations()
#endif
       })
    for (const Operation& operation : group)
      if (operation.name == wanted) return operation;
  throw BadArgument("there is no operation called " + std::string(wanted));
}

Json fault_value(const char* kind, const Diagnostic& diagnostic) {
  Json fault = diagnostic_value(diagnostic, "error");
  fault["kind"] = kind;
  return fault;
}

Json current_fault() {
  try {
    throw;
  } catch (const Error& error) {
    return fault_value("input", error.diagnostic());
  } catch (const std::invalid_argument& error) {
    return fault_value("argument", {error.what()});
  } catch (const Json::parse_error&) {
    return fault_value("argument", {"a text is not valid Unicode"});
  } catch (const Cancelled&) {
    return fault_value("budget", {"the budget ran out"});
  } catch (const std::bad_alloc&) {
    return fault_value("memory", {"out of memory"});
  } catch (const std::exception& error) {
    return fault_value("internal", {error.what()});
  }
}

std::string reply_to(std::string_view name, const char* request, std::string_view payload,
                     std::atomic<bool>& cancel, ProgressCallback progress) {
  WarningScope scope;
  Json reply;
  try {
    const Operation& operation = operation_named(name);
    const Json members = Json::parse(request);
    Call call(Fields(members, operation.keys), payload, cancel, progress);
    Json result = operation.run(call);
    reply["result"] = std::move(result);
  } catch (const std::exception&) {
    reply["error"] = current_fault();
  }
  reply["warnings"] =
      values(scope.take(), [](const Diagnostic& one) { return diagnostic_value(one, "warning"); });
  return reply.dump(-1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace
}  // namespace wordcover::bridge

extern "C" {

/// The reply, or null if there is no memory for it. `cancel` and `progress` may be null.
[[gnu::visibility("default")]] char* wordcover_bridge_call(const char* operation, const char* request,
                                                           const char* payload, std::size_t payload_size,
                                                           std::atomic<bool>* cancel,
                                                           wordcover::bridge::ProgressCallback progress) {
  static_assert(sizeof(std::atomic<bool>) == 1, "the host passes one byte");
  std::atomic<bool> own_flag = false;
  try {
    const std::string reply = wordcover::bridge::reply_to(operation, request, {payload, payload_size},
                                                          cancel != nullptr ? *cancel : own_flag, progress);
    return strdup(reply.c_str());
  } catch (const std::bad_alloc&) {
    return nullptr;
  }
}

[[gnu::visibility("default")]] void wordcover_bridge_free(char* reply) { std::free(reply); }
}
