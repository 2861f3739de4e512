#include "study/reduction.hpp"

#include "heartbeat.hpp"
#include "indexes.hpp"
#include "model/predict.hpp"
#include "model/reduce.hpp"
#include "stats/metrics.hpp"
#include "validate/validation.hpp"

namespace kernel_smote {

ReductionCost reduction_cost(const Study& study, const Task& task, int vectors, const Progress& progress) {
  const Dataset& dataset = study.dataset();
  double share = 0;
  const Heartbeat heartbeat([&] { progress(share); });
  const Model model = study.fit_fold(task, [&](double done) { progress(share = done); }).model;
  const Partition partition = outer_partitions(dataset, study.settings(), task.repeat).at(task.fold);
  const Prediction full = predict(model, dataset.features, partition.test);
  const Prediction small =
      predict(reduced(model, dataset.features, partition.train, vectors), dataset.features, partition.test);
  const std::vector truth = pick(dataset.labels, partition.test);
  const auto differs = [&](int row) { return full.predicted[row] != small.predicted[row]; };
  return {.rows = length(truth),
          .full_auc = score(truth, full, dataset.classes).metrics.auc,
          .reduced_auc = score(truth, small, dataset.classes).metrics.auc,
          .changed = length(indexes_where(length(truth), differs))};
}

}  // namespace kernel_smote
