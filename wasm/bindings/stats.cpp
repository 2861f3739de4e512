#include <emscripten/bind.h>

#include <vector>

#include "convert.hpp"
#include "stats/calibration.hpp"
#include "stats/curves.hpp"
#include "stats/fold_tests.hpp"
#include "stats/ranking.hpp"
#include "stats/summary.hpp"

namespace kernel_smote::bindings {
namespace {

using emscripten::value_object;
using Numbers = const std::vector<double>&;
using Flags = const std::vector<int>&;

void bind_summaries() {
  value_object<Summary>("Summary").field("mean", &Summary::mean).field("sd", &Summary::sd);
  expose<summarise, Numbers>("summarise(values)");
  expose<mean_of_grids, Numbers, int>("meanOfGrids(grids, cells)");
}

void bind_tests() {
  value_object<Ranking>("Ranking")
      .field("means", &Ranking::means)
      .field("meanRanks", &Ranking::mean_ranks)
      .field("chi2", &Ranking::chi2)
      .field("f", &Ranking::f)
      .field("p", &Ranking::p)
      .field("criticalF", &Ranking::critical_f)
      .field("criticalDifference", &Ranking::critical_difference)
      .field("cliques", &Ranking::cliques);
  expose<rank_methods, Numbers, int, bool>("rankMethods(scores, methods, higherIsBetter)");

  value_object<PairTest>("PairTest")
      .field("a", &PairTest::a)
      .field("b", &PairTest::b)
      .field("difference", &PairTest::difference)
      .field("low", &PairTest::low)
      .field("high", &PairTest::high)
      .field("t", &PairTest::t)
      .field("p", &PairTest::p)
      .field("pAdjusted", &PairTest::p_adjusted);
  register_list<PairTest>("PairTest[]");
  expose<compare_folds, Numbers, int, double>("compareFolds(scores, methods, testTrainRatio)");

  value_object<ChanceTest>("ChanceTest")
      .field("low", &ChanceTest::low)
      .field("high", &ChanceTest::high)
      .field("pAdjusted", &ChanceTest::p_adjusted);
  register_list<ChanceTest>("ChanceTest[]");
  expose<test_against_chance, Numbers, int, double>("testAgainstChance(aucs, methods, testTrainRatio)");
}

void bind_curves() {
  value_object<Curve>("Curve").field("x", &Curve::x).field("y", &Curve::y);
  value_object<Curves>("Curves")
      .field("roc", &Curves::roc)
      .field("precisionRecall", &Curves::precision_recall);
  expose<curves, Numbers, Flags>("curves(scores, positive)");
  expose<rank_shares, Numbers>("rankShares(scores)");

  value_object<OperatingPoint>("OperatingPoint")
      .field("threshold", &OperatingPoint::threshold)
      .field("sensitivity", &OperatingPoint::sensitivity)
      .field("specificity", &OperatingPoint::specificity)
      .field("precision", &OperatingPoint::precision);
  register_list<OperatingPoint>("OperatingPoint[]");
  expose<operating_points, Numbers, Flags, Numbers, double>(
      "operatingPoints(scores, positive, weights, ownThreshold)");
}

void bind_calibration() {
  value_object<ReliabilityBin>("ReliabilityBin")
      .field("predicted", &ReliabilityBin::predicted)
      .field("observed", &ReliabilityBin::observed)
      .field("rows", &ReliabilityBin::rows);
  register_list<ReliabilityBin>("ReliabilityBin[]");
  value_object<LogOdds>("LogOdds").field("slope", &LogOdds::slope).field("intercept", &LogOdds::intercept);
  value_object<Calibration>("Calibration")
      .field("slope", &LogOdds::slope)
      .field("intercept", &LogOdds::intercept)
      .field("reliability", &Calibration::reliability);
  expose<calibrate, Numbers, Flags, Numbers>("calibrate(scores, positive, weights)");
  expose<probabilities, LogOdds, Numbers>("probabilities(calibration, scores)");
}

}  // namespace

EMSCRIPTEN_BINDINGS(stats) {
  bind_summaries();
  bind_tests();
  bind_curves();
  bind_calibration();
}

}  // namespace kernel_smote::bindings
