#include "learn/svm/posed_contests.hpp"

#include "learn/svm/low_rank.hpp"
#include "sampling/preselect.hpp"

namespace kernel_smote {
namespace {

void preselect(const Job& job, const Points& points, Contest& contest) {
  std::vector sides = contest.labels;
  if (sides.empty()) {
    for (const double sign : contest.signs) sides.push_back(sign > 0 ? 1 : 0);
  }
  const std::vector kept = border_rows(pick_points(points, contest.positions), sides,
                                       contest.labels.empty() ? 1 : rarest_class(sides),
                                       job.settings->danger_neighbours, needs_low_rank(job, length(sides)));
  contest.positions = pick(contest.positions, kept);
  contest.signs = pick(contest.signs, kept);
  if (!contest.labels.empty()) contest.labels = pick(contest.labels, kept);
}

}  // namespace

std::vector<Contest> posed_contests(const Job& job, const SvmMethod& method, const Points& points,
                                    const LabelledRows& rows) {
  const Settings& settings = *job.settings;
  const bool joint = settings.multiclass == "joint" && rows.classes > 2 && method.balancing();
  std::vector contests =
      joint ? std::vector{joint_contest(rows.labels)} : contests_of(rows.labels, rows.classes, settings);
  if (!settings.preselect) return contests;
  for (Contest& contest : contests) preselect(job, points, contest);
  return contests;
}

}  // namespace kernel_smote
