#include "solve/trees/histograms.hpp"

#include <algorithm>
#include <utility>

#include "heartbeat.hpp"
#include "simd.hpp"

namespace kernel_smote {
namespace {

// A stretch's rows and pulls stay in the processor's cache while every column reads them.
constexpr int kStretch = 4096;

// Several columns at a time: a row's pull is read once for all, and sums into one bin wait less for each
// other.
template <int kColumns>
void add_pulls(const BinnedColumn* const* columns, const int* starts, std::span<const int> rows,
               const float* pulls, Pull* histogram) {
  std::array<const std::uint8_t*, kColumns> cells{};
  std::array<Pull*, kColumns> bins{};
  for (int k = 0; k < kColumns; ++k) {
    cells[k] = columns[k]->cells.data();
    bins[k] = histogram + starts[k];
  }
  for (const int row : rows) {
    const simd::Doubles pull = simd::load_widened(pulls + 2 * row);
    for (int k = 0; k < kColumns; ++k) {
      double* sums = &bins[k][cells[k][row]].slope;
      (simd::load(sums) + pull).store_unaligned(sums);
    }
  }
}

}  // namespace

void Histograms::reset(std::vector<const BinnedColumn*> columns, int leaves) {
  columns_ = std::move(columns);
  starts_.assign(1, 0);
  for (const BinnedColumn* column : columns_) starts_.push_back(starts_.back() + column->bins());
  leaves_.resize(leaves);
}

Pull Histograms::sum(int leaf, std::span<const int> rows, std::span<const float> pulls) {
  constexpr std::array kAdders{add_pulls<1>, add_pulls<2>, add_pulls<3>, add_pulls<4>};
  std::vector<Pull>& histogram = leaves_[leaf];
  histogram.assign(starts_.back(), {});
  for (int first = 0; first < length(rows); first += kStretch) {
    const std::span some = rows.subspan(first, std::min(kStretch, length(rows) - first));
    for (int column = 0; column < length(columns_); column += length(kAdders)) {
      const int count = std::min(length(kAdders), length(columns_) - column);
      kAdders[count - 1](&columns_[column], &starts_[column], some, pulls.data(), histogram.data());
    }
    Heartbeat::count(4.0 * length(some) * length(columns_));
  }
  Pull total;
  for (int bin = 0; bin < starts_[1]; ++bin) total = total + histogram[bin];
  return total;
}

void Histograms::subtract(int leaf, int added, bool swap) {
  std::ranges::transform(leaves_[leaf], leaves_[added], leaves_[leaf].begin(), std::minus());
  if (swap) std::swap(leaves_[leaf], leaves_[added]);
}

BinSplit Histograms::best_split(int leaf, Pull total, double least_curvature) const {
  BinSplit best;
  if (!(total.curvature > 2 * least_curvature)) return best;
  for (int i = 0; i < length(columns_); ++i) {
    const std::span histogram = std::span(leaves_[leaf]).subspan(starts_[i], columns_[i]->bins());
    improve_split(best, *columns_[i], histogram, total, least_curvature);
  }
  Heartbeat::count(10.0 * starts_.back());
  return best;
}

}  // namespace kernel_smote
