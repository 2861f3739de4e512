#include "stats/calibration.hpp"
#include "stats/samples.hpp"
#include "stats/summary.hpp"
#include "stats/threshold.hpp"

namespace kernel_smote::testing {
namespace {

TEST_CASE("The robust spread of clean scores is their standard deviation, also with a far rare class") {
  for (const TwoNormals& rows : {TwoNormals(40, 8, 1, Random(1)), TwoNormals(200, 2, 500, Random(2)),
                                 TwoNormals(3000, 30, 500, Random(3))}) {
    CHECK(robust_spread(rows.scores) == summarise(rows.scores).sd);
  }
  CHECK(robust_spread(Numbers{}) == 0);
  CHECK(robust_spread(Numbers{1, 3, 5}) == 2);
}

TEST_CASE("Wild scores move neither the spread, the smoothed threshold nor the probabilities") {
  const TwoNormals clean(200, 30, 2, Random(4));
  const double wild = GENERATE(-1e12, -999.0, 40.0, 1e6);
  const Integers rows = GENERATE(Integers{0}, Integers{100}, Integers{1, 101, 102});
  TwoNormals spoilt = clean;
  for (const int row : rows) spoilt.scores[row] = wild;

  if (rows.size() == 1) CHECK_THAT(robust_spread(spoilt.scores), near(summarise(clean.scores).sd, 0.02));
  CHECK_THAT(best_smoothed_gm_shift(spoilt.scores, spoilt.signs()),
             near(best_smoothed_gm_shift(clean.scores, clean.signs()), 0.1));
  const Numbers probes{0, 1, 2, 3};
  CHECK_THAT(probabilities(calibrate(spoilt.scores, spoilt.positive, {}), probes),
             all_near(probabilities(calibrate(clean.scores, clean.positive, {}), probes), 0.04));
}

TEST_CASE("A few rare rows far above the rest still get high probabilities") {
  TwoNormals rows(500, 30, 0, Random(5));
  for (int row = 0; row < 5; ++row) rows.scores[row] = 100;
  CHECK(probabilities(calibrate(rows.scores, rows.positive, {}), Numbers{100})[0] > 0.9);
}

}  // namespace
}  // namespace kernel_smote::testing
