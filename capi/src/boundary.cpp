#include "boundary.hpp"

namespace wordcover::capi {
namespace {

wordcover_error error_view(Arena& arena, const Diagnostic& diagnostic, std::string_view severity) {
  return {arena.text(diagnostic.message), arena.text(to_string(diagnostic, severity)),
          arena.text(diagnostic.file), diagnostic.position.line, diagnostic.position.column};
}

std::pair<wordcover_status, Diagnostic> current_fault() {
  try {
    throw;
  } catch (const Error& error) {
    return {WORDCOVER_BAD_INPUT, error.diagnostic()};
  } catch (const BadArgument& error) {
    return {WORDCOVER_BAD_ARGUMENT, {error.what()}};
  } catch (const Cancelled&) {
    return {WORDCOVER_CUT_SHORT, {"cancelled, or out of budget"}};
  } catch (const std::bad_alloc&) {
    return {WORDCOVER_NO_MEMORY, {"out of memory"}};
  } catch (const std::exception& error) {
    return {WORDCOVER_INTERNAL_ERROR, {error.what()}};
  } catch (...) {
    return {WORDCOVER_INTERNAL_ERROR, {"an unknown exception"}};
  }
}

}  // namespace

wordcover_status report_exception(wordcover_error** error) noexcept {
  try {
    const auto [status, diagnostic] = current_fault();
    if (error) {
      Arena arena;
      *error = arena.release(error_view(arena, diagnostic, "error"));
    }
    return status;
  } catch (...) {
    return WORDCOVER_NO_MEMORY;
  }
}

WarningSink sink_of(wordcover_warn warn, void* user) {
  if (!warn) return {};
  return [warn, user](const Diagnostic& diagnostic) {
    Arena arena;
    warn(user, arena.keep(error_view(arena, diagnostic, "warning")));
  };
}

LoadOptions load_options_of(const wordcover_load_options* options) {
  const auto given = read_struct(options, "the options", offsetof(wordcover_load_options, catalogue));
  LoadOptions load{.lexicon = lexicon_of(given.lexicon),
                   .folder = text_or(given.folder),
                   .name = text_or(given.name),
                   .encoding = text_or(given.encoding),
                   .warn = sink_of(given.warn, given.user),
                   .cancel = flag_of(given.cancel)};
  if (given.max_memory) load.max_memory = given.max_memory;
  if (given.catalogue) load.catalogue = given.catalogue->catalogue;
  return load;
}

}  // namespace wordcover::capi

using namespace wordcover;
using namespace wordcover::capi;

void wordcover_free(void* object) {
  if (object) header_of(object)->destroy(object);
}

const char* wordcover_version() { return WORDCOVER_VERSION; }
uint32_t wordcover_generator_version() { return kGeneratorVersion; }

wordcover_status wordcover_cancel_new(wordcover_cancel** result, wordcover_error** error) {
  return answer(result, error, [] { return make_handle<wordcover_cancel>(); });
}

void wordcover_cancel_set(wordcover_cancel* cancel, int32_t raised) {
  if (cancel) cancel->raised = raised != 0;
}
