#include <emscripten/bind.h>

#include <vector>

#include "convert.hpp"
#include "stats/adjustment.hpp"
#include "stats/calibration.hpp"
#include "stats/curves.hpp"
#include "stats/paired_tests.hpp"
#include "stats/ranking.hpp"
#include "stats/summary.hpp"

namespace kernel_smote::bindings {
namespace {

using emscripten::value_object;
using Numbers = const std::vector<double>&;
using Flags = const std::vector<int>&;

void bind_summaries() {
  value_object<Summary>("Summary").field("mean", &Summary::mean).field("sd", &Summary::sd);
  register_list<Summary>("Summary[]");
  expose<summarise, Numbers>("summarise(values)");
  expose<mean_of_grids, Numbers, int>("meanOfGrids(grids, cells)");
}

void bind_tested() {
  value_object<Aim>("Aim").field("costRatio", &Aim::cost_ratio).field("flagShare", &Aim::flag_share);
  value_object<Truth>("Truth")
      .field("labels", &Truth::labels)
      .field("classes", &Truth::classes)
      .field("groups", &Truth::groups)
      .field("aim", &Truth::aim);
  value_object<TestedFold>("TestedFold")
      .field("repeat", &TestedFold::repeat)
      .field("rows", &TestedFold::rows)
      .field("predicted", &TestedFold::predicted)
      .field("scores", &TestedFold::scores)
      .field("probabilities", &TestedFold::probabilities);
  register_list<TestedFold>("TestedFold[]");
  register_list<TestedFolds>("TestedFold[][]");
}

void bind_rank_tests() {
  value_object<Ranking>("Ranking").field("means", &Ranking::means).field("meanRanks", &Ranking::mean_ranks);
  expose<rank_methods, Numbers, int, bool>("rankMethods(scores, methods, higherIsBetter)");

  value_object<Friedman>("Friedman")
      .field("chi2", &Friedman::chi2)
      .field("f", &Friedman::f)
      .field("criticalF", &Friedman::critical_f)
      .field("p", &Friedman::p)
      .field("pFrom", &Friedman::p_from);
  value_object<SignedRanks>("SignedRanks")
      .field("wins", &SignedRanks::wins)
      .field("ties", &SignedRanks::ties)
      .field("losses", &SignedRanks::losses)
      .field("rankSumFor", &SignedRanks::rank_sum_for)
      .field("rankSumAgainst", &SignedRanks::rank_sum_against)
      .field("p", &SignedRanks::p);
  value_object<ControlTest>("ControlTest")
      .field("method", &ControlTest::method)
      .field("z", &ControlTest::z)
      .field("p", &ControlTest::p)
      .field("pAdjusted", &ControlTest::p_adjusted)
      .field("wilcoxon", &ControlTest::wilcoxon)
      .field("wilcoxonPAdjusted", &ControlTest::wilcoxon_p_adjusted);
  register_list<ControlTest>("ControlTest[]");
  value_object<RankTests>("RankTests")
      .field("friedman", &RankTests::friedman)
      .field("criticalDifference", &RankTests::critical_difference)
      .field("cliques", &RankTests::cliques)
      .field("control", &RankTests::control)
      .field("againstControl", &RankTests::against_control);
  expose<test_ranks, Numbers, int, bool, int>("testRanks(scores, methods, higherIsBetter, control)");
  expose<combine_p, Numbers>("combineP(p)");
}

void bind_paired_tests() {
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
  value_object<MetricTests>("MetricTests")
      .field("metric", &MetricTests::metric)
      .field("pairs", &MetricTests::pairs);
  register_list<MetricTests>("MetricTests[]");
  value_object<ChanceTest>("ChanceTest")
      .field("low", &ChanceTest::low)
      .field("high", &ChanceTest::high)
      .field("pAdjusted", &ChanceTest::p_adjusted);
  register_list<ChanceTest>("ChanceTest[]");
  value_object<Comparison>("Comparison")
      .field("tests", &Comparison::tests)
      .field("chance", &Comparison::chance);
  expose<compare_methods, const Truth&, const std::vector<TestedFolds>&>("compareMethods(truth, methods)");
}

void bind_curves() {
  value_object<Curve>("Curve").field("x", &Curve::x).field("y", &Curve::y);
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
  bind_tested();
  bind_rank_tests();
  bind_paired_tests();
  bind_curves();
  bind_calibration();
}

}  // namespace kernel_smote::bindings
