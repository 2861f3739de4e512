#include "solve/primal/outer_products.hpp"

#include <vector>

#include "simd.hpp"

namespace kernel_smote {
namespace {

// A tile of 8 × 4 sums takes eight of the sixteen registers, and leaves room for the factors.
constexpr int kTileRows = 2 * simd::kLanes;
constexpr int kTileColumns = 4;
// A panel holds eight features of each row of a block, so that a tile reads memory in order.
constexpr int kPanelSize = kTileRows * FeatureRows::kBlockRows;

int whole_tiles(int width) { return (width / kTileRows + 1) * kTileRows; }

// Writes one row into each panel: as it is, and times `factor`.
void pack_row(const float* row, int width, float factor, float* plain, float* scaled) {
  const auto pack = [&](const float* from) {
    for (int i = 0; i < kTileRows; i += simd::kLanes) {
      const simd::Floats some = simd::load(from + i);
      some.store_unaligned(plain + i);
      (some * factor).store_unaligned(scaled + i);
    }
    plain += kPanelSize;
    scaled += kPanelSize;
  };
  int first = 0;
  for (; first + kTileRows <= width; first += kTileRows) pack(row + first);
  std::array<float, kTileRows> last{};
  for (int i = 0; i < kTileRows; ++i) last[i] = first + i < width ? row[first + i] : 0;
  last[width - first] = 1;
  pack(last.data());
}

void add_tile(const float* plain, const float* scaled, int rows, double* sums, Eigen::Index stride) {
  std::array<simd::Floats, 2 * kTileColumns> tile;
  tile.fill(simd::Floats(0));
  for (const float* end = plain + rows * kTileRows; plain != end; plain += kTileRows, scaled += kTileRows) {
    const simd::Floats upper = simd::load(plain);
    const simd::Floats lower = simd::load(plain + simd::kLanes);
    for (int column = 0; column < kTileColumns; ++column) {
      const simd::Floats factor(scaled[column]);
      tile[2 * column] += upper * factor;
      tile[2 * column + 1] += lower * factor;
    }
  }
  for (int column = 0; column < kTileColumns; ++column, sums += stride) {
    std::array<float, kTileRows> entries{};
    tile[2 * column].store_unaligned(entries.data());
    tile[2 * column + 1].store_unaligned(entries.data() + simd::kLanes);
    for (int i = 0; i < kTileRows; i += 2) {
      (simd::load(sums + i) + simd::load_widened(entries.data() + i)).store_unaligned(sums + i);
    }
  }
}

}  // namespace

OuterProducts::OuterProducts(int width)
    : width_(width), sums_(Eigen::MatrixXd::Zero(whole_tiles(width), whole_tiles(width))) {}

void OuterProducts::add(FeatureRows& features, const Eigen::Ref<const Eigen::VectorXd>& factors) {
  const int size = whole_tiles(width_);
  std::vector<float> plain(size / kTileRows * kPanelSize);
  std::vector<float> scaled(plain.size());
  features.for_blocks(rows_that_count(factors), [&](std::span<const int> some,
                                                    std::span<const float* const> rows) {
    for (int k = 0; k < length(some); ++k) {
      pack_row(rows[k], width_, static_cast<float>(factors[some[k]]), &plain[k * kTileRows],
               &scaled[k * kTileRows]);
    }
    for (int column = 0; column <= width_; column += kTileColumns) {
      const float* right = &scaled[column / kTileRows * kPanelSize + column % kTileRows];
      for (int panel = column / kTileRows; panel < size / kTileRows; ++panel) {
        add_tile(&plain[panel * kPanelSize], right, length(some), &sums_(panel * kTileRows, column), size);
      }
      Heartbeat::count(length(some) * (size - column));
    }
  });
}

}  // namespace kernel_smote
