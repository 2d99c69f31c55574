// A filled crossword is cut into cages, and each tells its letters but not their order. If they also spell
// other words, it is cut again.
#include <algorithm>
#include <utility>

#include "generate/filler.hpp"
#include "generate/patches.hpp"

namespace wordcover::generate {
namespace {

constexpr int kCagingsCompared = 12;
constexpr std::uint64_t kCagingStepsPerCell = 30;
/// A cage of another size is worse than a straight one, which is a mere anagram.
constexpr int kMisfitOfSize = 2;

class Cages : public Recipe {
 public:
  explicit Cages(const Order& order) : order_(order), filler_(order, {6, 6}, Weave::open, 7) {}

  std::optional<Candidate> propose(Attempt& attempt) const override {
    const std::optional<Candidate> filled = filler_.fill(attempt);
    return filled ? caged(*filled, attempt) : std::nullopt;
  }

 private:
  [[nodiscard]] Letters letters_in(const Patch& cage, const Solution& answer) const {
    const Language& language = order_.words.language();
    Letters letters;
    for (const Cell cell : cage) letters.push_back(answer.grid[cell.row][cell.column]);
    std::stable_sort(letters.begin(), letters.end(), [&](const std::string& a, const std::string& b) {
      return language.sort_key(a) < language.sort_key(b);
    });
    return letters;
  }

  [[nodiscard]] bool spells_a_banned_word(const Letters& printed) const {
    std::vector<Letter> run;
    for (const std::string& letter : printed) run.push_back(letter_in(order_.words.alphabet(), letter));
    return order_.words.banned().occurs_in(run);
  }

  /// Of some cuts, the one whose cages are most nearly of the level's size, and bend.
  [[nodiscard]] std::vector<Patch> best_cut(const Candidate& filled, Attempt& attempt) const {
    const Cutter cutter{Board(filled.spec)};
    const int usual = std::clamp(cutter.cell_count() / 3, 2, order_.by_level(3, 4, 5));
    const auto misfit_of = [&](const Patch& cage) {
      const auto all_share = [&](int Cell::*axis) {
        return std::all_of(cage.begin(), cage.end(), [&](Cell cell) { return cell.*axis == cage[0].*axis; });
      };
      const int off = static_cast<int>(cage.size()) - usual;
      const bool is_straight = cage.size() > 2 && (all_share(&Cell::row) || all_share(&Cell::column));
      return kMisfitOfSize * off * off + (is_straight ? 1 : 0);
    };
    const auto is_unfit = [&](const Patch& cage) {
      return spells_a_banned_word(letters_in(cage, filled.answer));
    };

    std::vector<Patch> best;
    int least = INT32_MAX;
    for (int again = 0; again < kCagingsCompared; ++again) {
      std::vector<Patch> cages = cutter.cut_up(usual, attempt.random);
      int misfit = 0;
      for (const Patch& cage : cages) misfit += misfit_of(cage);
      if (misfit >= least || std::any_of(cages.begin(), cages.end(), is_unfit)) continue;
      least = misfit;
      best = std::move(cages);
    }
    attempt.meter.charge(kCagingStepsPerCell * kCagingsCompared * cutter.cell_count());
    return best;
  }

  std::optional<Candidate> caged(const Candidate& filled, Attempt& attempt) const {
    std::vector<Patch> cages = attempt.meter.once([&] { return best_cut(filled, attempt); });
    if (cages.empty()) return std::nullopt;

    Candidate candidate = filled;
    Spec& spec = candidate.spec;
    spec.rules = {{.set = accepted_set()}};
    for (Patch& cage : cages) {
      std::sort(cage.begin(), cage.end());
      spec.regions.push_back({patch_name(spec.regions.size(), 'a'), cage});
      spec.contains_in.push_back({letters_in(cage, filled.answer), cage});
    }
    // In a large grid, every cut leaves some pair of letters that can change places.
    candidate.clues.most = cages.size() / 12;
    candidate.revise = [this, filled](const Fault& fault, Attempt& again) -> std::optional<Candidate> {
      if (fault.offensive) return std::nullopt;
      return caged(filled, again);
    };
    candidate.vary = [this, filled](Attempt& again) { return caged(filled, again); };
    return candidate;
  }

  const Order& order_;
  Filler filler_;
};

}  // namespace

std::unique_ptr<Recipe> cages_recipe(const Order& order) { return std::make_unique<Cages>(order); }

}  // namespace wordcover::generate
