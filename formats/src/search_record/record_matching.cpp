// Which records belong together: a checkpoint with the search that resumes it, and parts with each other.
#include <algorithm>

#include "wordcover/error.hpp"
#include "wordcover/internal/phrases.hpp"
#include "wordcover/internal/search_record.hpp"

namespace wordcover {
namespace {

[[noreturn]] void refuse_record(const std::string& name, std::string message) {
  throw Error(Diagnostic{std::move(message), name});
}

std::string part_name(const SearchRecord& record) {
  return "part " + std::to_string(record.part) + '/' + std::to_string(record.identity.parts);
}

std::string listing_name(const SearchIdentity& identity) {
  return identity.listing == "count" ? "a count" : "a listing in the format " + identity.listing;
}

/// How `a` differs from `b`, to follow "is from"; empty if it does not.
std::string identity_difference(const SearchIdentity& a, const SearchIdentity& b) {
  if (a.puzzle != b.puzzle) return "another puzzle or word list";
  if (a.up_to_symmetry != b.up_to_symmetry)
    return a.up_to_symmetry ? "a search with --up-to-symmetry" : "a search without --up-to-symmetry";
  if (a.listing != b.listing) return listing_name(a) + ", not " + listing_name(b);
  if (a.parts != b.parts)
    return "a search in " + counted(a.parts, "part") + ", not " + std::to_string(b.parts);
  if (a.division != b.division)
    return "a release or kernel that cuts the parts differently (" + a.division + ", not " + b.division + ')';
  return {};
}

/// `parts` are sorted, and none is doubled.
void check_none_missing(const std::vector<PartResult>& parts) {
  const std::uint64_t wanted = parts.front().record.identity.parts;
  if (parts.size() == wanted) return;
  std::string runs;
  std::uint64_t next = 1;
  for (std::size_t i = 0; i <= parts.size(); ++i) {
    const std::uint64_t present = i < parts.size() ? parts[i].record.part : wanted + 1;
    if (present > next) runs += (runs.empty() ? "" : ",") + std::to_string(next);
    if (present > next + 1) runs += '-' + std::to_string(present - 1);
    next = present + 1;
  }
  const bool one = parts.size() + 1 == wanted;
  throw Error((one ? "part " : "parts ") + runs + " of " + std::to_string(wanted) +
              (one ? " is missing" : " are missing"));
}

}  // namespace

void check_resumable(const SearchRecord& saved, const SearchRecord& wanted, const std::string& name) {
  std::string difference = identity_difference(saved.identity, wanted.identity);
  if (difference.empty() && saved.part != wanted.part)
    difference = part_name(saved) + ", not " + part_name(wanted);
  if (difference.empty() && saved.listed_bytes.has_value() != wanted.listed_bytes.has_value())
    difference = saved.listed_bytes ? "a listing with --out" : "a listing without --out";
  if (!difference.empty())
    refuse_record(name,
                  "this checkpoint is from " + difference + "; delete it, or name another, to start anew");
}

MergedParts merge_parts(std::vector<PartResult> parts) {
  if (parts.empty()) throw Error("there are no parts to merge");
  for (const PartResult& part : parts) {
    const std::string difference = identity_difference(part.record.identity, parts.front().record.identity);
    if (!difference.empty())
      refuse_record(part.name, "unlike " + parts.front().name + ", this is from " + difference);
    if (!part.record.is_finished()) refuse_record(part.name, part_name(part.record) + " is unfinished");
  }
  std::stable_sort(parts.begin(), parts.end(),
                   [](const PartResult& a, const PartResult& b) { return a.record.part < b.record.part; });
  for (std::size_t i = 1; i < parts.size(); ++i) {
    if (parts[i].record.part == parts[i - 1].record.part)
      refuse_record(parts[i].name,
                    part_name(parts[i].record) + " is doubled: it is also in " + parts[i - 1].name);
  }
  check_none_missing(parts);

  std::optional<cover::Cost> least;
  for (const PartResult& part : parts) {
    const cover::Work& work = part.record.work;
    if (work.found > 0 && work.best && (!least || *work.best < *least)) least = work.best;
  }
  MergedParts merged;
  for (PartResult& part : parts) {
    const cover::Work& work = part.record.work;
    if (work.best != least) continue;
    if (__builtin_add_overflow(merged.found, work.found, &merged.found))
      throw Error("the parts add up to more solutions than 64 bits can count");
    if (work.found > 0) merged.objective = part.record.objective;
    merged.kept.push_back(std::move(part));
  }
  return merged;
}

}  // namespace wordcover
