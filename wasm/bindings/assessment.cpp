#include "stats/assessment.hpp"

#include <emscripten/bind.h>

#include <vector>

#include "convert.hpp"

namespace kernel_smote::bindings {

EMSCRIPTEN_BINDINGS(assessment) {
  using emscripten::value_object;
  value_object<IntervalEstimate>("IntervalEstimate")
      .field("value", &IntervalEstimate::value)
      .field("low", &IntervalEstimate::low)
      .field("high", &IntervalEstimate::high);
  value_object<Intervals>("Intervals")
      .field("auc", &Intervals::auc)
      .field("sensitivity", &Intervals::sensitivity)
      .field("specificity", &Intervals::specificity)
      .field("precision", &Intervals::precision);
  value_object<DecisionCurve>("DecisionCurve")
      .field("thresholds", &DecisionCurve::thresholds)
      .field("model", &DecisionCurve::model)
      .field("all", &DecisionCurve::all);
  value_object<TwoClassAssessment>("TwoClassAssessment")
      .field("roc", &Curves::roc)
      .field("precisionRecall", &Curves::precision_recall)
      .field("gain", &Curves::gain)
      .field("brier", &Risk::brier)
      .field("calibrationSlope", &Risk::calibration_slope)
      .field("calibrationIntercept", &Risk::calibration_intercept)
      .field("reliability", &Risk::reliability)
      .field("decisionCurve", &Risk::decision_curve)
      .field("intervals", &TwoClassAssessment::intervals);
  emscripten::register_optional<TwoClassAssessment>();
  value_object<MetricSummary>("MetricSummary")
      .field("metric", &MetricSummary::metric)
      .field("mean", &Summary::mean)
      .field("sd", &Summary::sd);
  register_list<MetricSummary>("MetricSummary[]");
  value_object<Assessment>("Assessment")
      .field("metrics", &Assessment::metrics)
      .field("recalls", &Assessment::recalls)
      .field("confusion", &Assessment::confusion)
      .field("twoClasses", &Assessment::two_classes);
  expose<assess, const Truth&, const TestedFolds&>("assess(truth, folds)");

  value_object<SubgroupAssessment>("SubgroupAssessment")
      .field("level", &SubgroupAssessment::level)
      .field("classRows", &SubgroupAssessment::class_rows)
      .field("metrics", &SubgroupAssessment::metrics)
      .field("intervals", &SubgroupAssessment::intervals)
      .field("brier", &SubgroupAssessment::brier)
      .field("meanProbability", &SubgroupAssessment::mean_probability)
      .field("positiveShare", &SubgroupAssessment::positive_share);
  register_list<SubgroupAssessment>("SubgroupAssessment[]");
  expose<assess_subgroups, const Truth&, const TestedFolds&, const std::vector<int>&>(
      "assessSubgroups(truth, folds, levels)");
}

}  // namespace kernel_smote::bindings
