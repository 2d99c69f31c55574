#include <algorithm>
#include <cctype>
#include <cmath>
#include <cstdlib>

#include "frame/console.hpp"
#include "frame/flags.hpp"
#include "frame/stop.hpp"

namespace wordcover::cli {
namespace {

/// "500M", "1.5G" or "2GB"; a bare number is in megabytes.
std::uint64_t parse_memory_size(const std::string& text) {
  char* end = nullptr;
  const double number = std::strtod(text.c_str(), &end);
  std::string unit = *end == '\0' ? "M" : end;
  for (char& c : unit) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  const std::size_t power = std::string_view("KMGT").find(unit[0]);
  const std::string rest = unit.substr(1);
  if (!(number > 0) || power == std::string_view::npos || (!rest.empty() && rest != "B" && rest != "IB"))
    throw UsageError("--max-memory takes a size such as 500M or 2G, not \"" + text + '"');
  return static_cast<std::uint64_t>(std::min(std::ldexp(number, 10 * static_cast<int>(power + 1)), 0x1p62));
}

cover::InstructionSet instruction_set_named(const std::string& wanted) {
  if (wanted.empty()) return cover::InstructionSet::automatic;
  std::vector<std::string> available;
  for (const cover::InstructionSet set : cover::instruction_sets()) {
    if (cover::name(set) == wanted) return set;
    available.emplace_back(cover::name(set));
  }
  throw UsageError("this machine cannot run " + wanted + "; it has " + joined(available, ", "));
}

constexpr std::initializer_list<cover::Kernel> kKernels = {cover::Kernel::dense, cover::Kernel::bag,
                                                           cover::Kernel::domain};

}  // namespace

void LoadFlags::declare(Options& options) {
  std::vector<std::string> kernels;
  for (const cover::Kernel kernel : kKernels) kernels.emplace_back(cover::name(kernel));
  options.value("--encoding", "NAME", encoding_, "Of the files read, such as latin2 (default: detected)");
  options.flag("--no-files", no_files_, "Refuse a puzzle that names a word file");
  options.value("--max-memory", "SIZE", max_memory_, "Refuse a larger matrix, such as 500M (default 4G)");
  options.value("--kernel", "NAME", kernel_, "Search with this kernel, if it can hold the matrix")
      .one_of(kernels);
  options.value("--instruction-set", "NAME", instruction_set_, "Use this one instead of the fastest")
      .one_of({"avx512", "avx2", "portable"})
      .or_environment("WORDCOVER_INSTRUCTION_SET");
}

LoadOptions LoadFlags::options() const {
  if (!lexicon_)
    lexicon_.emplace(LexiconOptions{.allow_files = !no_files_,
                                    .encoding = encoding_,
                                    .warn = warn,
                                    .pack_folders = usual_pack_folders()});
  LoadOptions options{.lexicon = *lexicon_, .encoding = encoding_, .warn = warn, .cancel = stop_flag()};
  if (max_memory_) options.max_memory = parse_memory_size(*max_memory_);
  for (const cover::Kernel kernel : kKernels)
    if (cover::name(kernel) == kernel_) options.tuning.kernel = kernel;
  options.tuning.instruction_set = instruction_set_named(instruction_set_);
  return options;
}

}  // namespace wordcover::cli
