#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "frame/command.hpp"
#include "frame/file_guard.hpp"
#include "frame/output_file.hpp"
#include "wordcover/internal/search_record.hpp"

namespace wordcover::cli {
namespace {

/// A part's result. Its solutions may not fit in memory, so it is read in pieces.
class ResultFile {
 public:
  explicit ResultFile(const std::string& path)
      : path_(path), file_(std::filesystem::path(path), std::ios::binary | std::ios::ate) {
    require(file_.good());
    size_ = file_.tellg();
  }

  [[nodiscard]] std::string read(std::uint64_t start, std::size_t length) const {
    std::string bytes(length, '\0');
    errno = EIO;
    file_.seekg(static_cast<std::streamoff>(start));
    require(file_.read(bytes.data(), static_cast<std::streamsize>(length)).good());
    return bytes;
  }

  [[nodiscard]] SearchRecord record() const {
    constexpr std::uint64_t kLongestRecord = 1 << 28;
    for (std::uint64_t reach = 1 << 12;; reach *= 16) {
      const std::uint64_t start = size_ - std::min(reach, size_);
      const std::string tail = read(start, size_ - start);
      if (const std::size_t found = find_search_record(tail); found != std::string::npos) {
        SearchRecord record = parse_search_record(tail.substr(found), path_);
        if (record.is_finished() && record.identity.listing != "count" &&
            record.listed_bytes != start + found)
          fail("this does not hold the part's solutions as `solve --out` wrote them");
        return record;
      }
      if (start == 0 || reach >= kLongestRecord)
        fail("this is not a finished part's result; `--part I/N --out FILE` writes one");
    }
  }

 private:
  [[noreturn]] void fail(std::string message) const { throw Error(Diagnostic{std::move(message), path_}); }
  void require(bool succeeded) const {
    if (!succeeded) fail("cannot read this file: " + std::string(std::strerror(errno)));
  }

  std::string path_;
  mutable std::ifstream file_;
  std::uint64_t size_ = 0;
};

class MergeCommand : public Command {
 public:
  About about() const override {
    return {"Join the results of a search that was run in parts",
            "Prints what the search would have printed in one piece: the count, or the solutions. With an "
            "objective, it keeps only the parts at the overall best. A part that is missing, doubled, "
            "unfinished or from another puzzle is refused.",
            {"parallel wordcover count my.puzzle --part {}/16 --out {}.part ::: {1..16}",
             "wordcover merge *.part"}};
  }

  void declare(Options& options) override {
    options.argument("FILE", paths_, "What count or solve --all wrote with --part and --out");
    options.value("-o,--out", "FILE", out_, "Write to this file");
  }

  Exit run() override {
    OutputFile::announce(out_);
    for (const std::string& path : paths_) will_read(path, "a part");
    std::vector<PartResult> parts;
    parts.reserve(paths_.size());
    for (const std::string& path : paths_) parts.push_back({path, ResultFile(path).record()});
    const bool is_count = parts.front().record.identity.listing == "count";
    const MergedParts merged = merge_parts(std::move(parts));

    if (is_count) {
      write_output(out_, std::to_string(merged.found) + '\n');
    } else if (merged.found > 0) {
      copy_solutions(merged.kept);
    } else {
      note("no solution");
      return Exit::negative;
    }
    if (merged.objective) note("the objective's best value is " + std::to_string(*merged.objective));
    return Exit::success;
  }

 private:
  void copy_solutions(const std::vector<PartResult>& parts) const {
    constexpr std::uint64_t kPieceSize = 1 << 20;
    const std::atomic<bool>& stop = *heed_stop_flag();
    std::optional<OutputFile> out;
    if (out_ != "-") out.emplace(out_);
    for (const PartResult& part : parts) {
      const ResultFile file(part.name);
      const std::uint64_t size = *part.record.listed_bytes;
      for (std::uint64_t start = 0; start < size; start += kPieceSize) {
        if (stop) throw Cancelled();
        const std::string piece = file.read(start, std::min(kPieceSize, size - start));
        out ? out->write(piece) : write_output("-", piece);
      }
    }
    if (out) out->commit();
  }

  std::vector<std::string> paths_;
  std::string out_ = "-";
};

}  // namespace

std::unique_ptr<Command> make_merge() { return std::make_unique<MergeCommand>(); }

}  // namespace wordcover::cli
