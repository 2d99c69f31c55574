// Matrices for the tests: seeded random ones with their solutions, and classics with known counts.
#pragma once

#include <functional>
#include <vector>

#include "reference.hpp"
#include "wordcover/cover.hpp"

namespace matrices {

using namespace wordcover::cover;
using reference::Solution;

struct Case {
  std::uint64_t seed = 0;
  std::shared_ptr<const Matrix> matrix;
  std::vector<Solution> solutions;  // whatever their cost
  std::vector<Solution> least;
};

/// Of every shape: plain, weighted, coloured, tight, with families small and large, with and without costs.
const std::vector<Case>& random_cases();
/// The matrix on each kernel that can hold it and, if asked, on each instruction set.
std::vector<Solver> solvers_for(const Case& example, bool every_instruction_set = false);

Solution sorted(Choice choice);
/// A visitor that keeps each solution, sorted.
Visitor into(std::vector<Solution>& solutions);
bool same(std::vector<Solution> found, const std::vector<Solution>& sorted_truth);

Matrix queens(std::uint32_t size);
Matrix dominoes(std::uint32_t rows, std::uint32_t columns);

}  // namespace matrices
