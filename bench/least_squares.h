#pragma once

#include <utility>
#include <vector>

namespace tsumeru::bench {

/// Fits a weighted sum to samples that each use few of the weights.
class LeastSquares {
 public:
  /// The weights' indices, each with how many times it counts.
  using Features = std::vector<std::pair<int, double>>;

  explicit LeastSquares(int size) : products_(size, std::vector<double>(size)), targets_(size) {}

  /// `strength` is how many samples this one stands for.
  void add(const Features& features, double target, double strength = 1) {
    for (const auto& [row, count] : features) {
      targets_[row] += strength * count * target;
      for (const auto& [column, other] : features)
        products_[row][column] += strength * count * other;
    }
  }

  /// Makes the samples so far count for `share` of what they did.
  void fade(double share) {
    for (double& target : targets_) target *= share;
    for (std::vector<double>& row : products_) {
      for (double& product : row) product *= share;
    }
  }

  /// The samples must leave no weight undecided.
  std::vector<double> solve() const {
    const std::size_t size = targets_.size();
    auto matrix = products_;
    auto weights = targets_;
    // The matrix is positive definite, so elimination needs no pivoting.
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
      for (std::size_t row = pivot + 1; row < size; ++row) {
        const double factor = matrix[row][pivot] / matrix[pivot][pivot];
        for (std::size_t at = pivot; at < size; ++at) matrix[row][at] -= factor * matrix[pivot][at];
        weights[row] -= factor * weights[pivot];
      }
    }
    for (std::size_t row = size; row-- > 0;) {
      for (std::size_t at = row + 1; at < size; ++at) weights[row] -= matrix[row][at] * weights[at];
      weights[row] /= matrix[row][row];
    }
    return weights;
  }

 private:
  std::vector<std::vector<double>> products_;
  std::vector<double> targets_;
};

}  // namespace tsumeru::bench
