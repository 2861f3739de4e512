#pragma once

#include <span>
#include <vector>

#include "data/encoding.hpp"
#include "kernel/landmarks.hpp"
#include "learn/adaptive/steps.hpp"
#include "random.hpp"
#include "solve/least_squares/normal_equations.hpp"

namespace kernel_smote {

// Each position's chance of being among about `count`, in proportion to its need as far as 1 allows.
Eigen::VectorXd chances_of(const Eigen::VectorXd& needs, int count);

// Ascending positions, each drawn with its chance.
std::vector<int> draw_by_chance(const Eigen::VectorXd& chances, Random random);

// Some rows of a table, to be encoded a block at a time. It owns none of them.
struct EncodedRows {
  const Features* features;
  const std::vector<int>* rows;
  const Encoding* encoding;

  [[nodiscard]] Points at(std::span<const int> positions) const {
    return encoded_points(*encoding, *features, pick(*rows, positions));
  }
};

struct LandmarkPlan {
  // How much each row matters. It sets the row's chance of being a landmark, and of being fitted.
  Eigen::VectorXd needs;
  int landmarks;
  // If there are more rows, about so many are drawn, and each stands for 1 / its chance.
  int fitted_rows;
  double ridge;
  // Whether to walk from that ridge to the best.
  bool tunes = false;
};

// The least-squares SVM on a Laplacian kernel's landmark features, and on steps. Its time is linear in the
// rows.
class LandmarkFit {
 public:
  // What `rows`, `steps` and `partitions` refer to must outlive this. `steps` may be null.
  LandmarkFit(EncodedRows rows, const Steps* steps, Targets targets, std::span<const Partition> partitions,
              const LandmarkPlan& plan, Random random);

  [[nodiscard]] double ridge() const { return ridge_; }
  [[nodiscard]] const Kernel& kernel() const { return kernel_; }
  [[nodiscard]] const std::vector<int>& landmark_positions() const { return positions_; }
  [[nodiscard]] const Points& landmarks() const { return landmarks_.points(); }

  // The weights of the landmarks' kernel values, and then of the steps.
  [[nodiscard]] const LinearFit& on_all_rows() const { return fits_.back(); }

  // Every row's scores: by the fit of the partition that tests it or, if none does, by the fit on all rows.
  [[nodiscard]] Eigen::MatrixXd scores() const;

 private:
  EncodedRows rows_;
  const Steps* steps_;
  std::span<const Partition> partitions_;
  std::vector<int> positions_;
  Kernel kernel_;
  Landmarks landmarks_;
  double ridge_;
  // For each partition, and then for all rows.
  std::vector<LinearFit> fits_;
};

}  // namespace kernel_smote
