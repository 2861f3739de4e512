#pragma once

#include "data/dataset.hpp"
#include "kernel/kernel.hpp"
#include "progress.hpp"
#include "random.hpp"
#include "search/record.hpp"
#include "search/relay.hpp"
#include "settings.hpp"
#include "validate/validation.hpp"

namespace kernel_smote {

class PartEncoder;

// What stays the same while one model is tuned and fitted. It owns none of it.
struct Job {
  const Dataset* dataset;
  const Settings* settings;
  const KernelFamily* family;
  Scaling scaling;
  PartEncoder* encoder = nullptr;
  Counts* counts = nullptr;
  // None if the task is never shared among workers.
  Relay* relay = nullptr;
  // How much of the lesson's rows a trainer has.
  double sampled_share = 1;
  // For estimates of time only, as in study/overlap.hpp.
  double overlap = 0;
};

// The rows that one stage is to learn from. Nothing else of the data set may be read.
struct Lesson {
  Job job;
  LabelledRows rows;
  Random random;
  // Whether held-out scores are needed, for a threshold or for probabilities.
  bool wants_held_out = false;

  // The same for every method.
  [[nodiscard]] Partitions inner() const {
    return inner_partitions(*job.dataset, *job.settings, rows, random.stream(0).stream(1));
  }
  // One round of pieces that other workers may help with.
  Round gather(int count, const std::function<Piece(int)>& work, const Progress& progress) const {
    Relay alone;
    return (job.relay == nullptr ? alone : *job.relay).gather(count, work, *job.counts, progress);
  }
  // For the fit on one inner partition, and for the one on all rows.
  [[nodiscard]] Random inner_random(int partition) const {
    return random.stream(0).stream(0).stream(partition);
  }
  [[nodiscard]] Random final_random() const { return random.stream(1); }
};

}  // namespace kernel_smote
