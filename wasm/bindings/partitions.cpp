#include <emscripten/bind.h>

#include "convert.hpp"
#include "study/study.hpp"
#include "validate/validation.hpp"

namespace kernel_smote::bindings {
namespace {

Partition outer_partition(const Study& study, int repeat, int fold) {
  return outer_partitions(study.dataset(), study.settings(), repeat).at(fold);
}

}  // namespace

EMSCRIPTEN_BINDINGS(partitions) {
  emscripten::value_object<Partition>("Partition")
      .field("train", &Partition::train)
      .field("test", &Partition::test);
  expose<outer_partition, const Study&, int, int>("outerPartition(study, repeat, fold)");
}

}  // namespace kernel_smote::bindings
