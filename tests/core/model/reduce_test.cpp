#include "model/reduce.hpp"

#include "indexes.hpp"
#include "model/fewer_vectors.hpp"
#include "model/imitation.hpp"
#include "model/predict.hpp"
#include "support/datasets.hpp"

namespace kernel_smote::testing {
namespace {

Numbers scores_on(const Model& model, const Dataset& dataset) {
  return predict(model, dataset.features, all_indexes(dataset.features.rows)).scores;
}

Model reduced_on(const Model& model, const Dataset& dataset, int most) {
  const Model small = reduced(model, dataset.features, all_indexes(dataset.features.rows), most);
  check_model(small, length(dataset.features.levels));
  return small;
}

TEST_CASE("Reduction drops dependent vectors at no cost") {
  const Dataset dataset = clouds({120, 40}, 3, 1, 0);
  const Dataset fresh = clouds({30, 10}, 3, 1, 1);
  Settings settings = one_cell(1, 0.1);
  settings.degree = {2};
  settings.coef0 = {1};
  // Three features span three dimensions, and their products of up to two span ten.
  for (const auto& [kernel, rank] : {std::pair("linear", 3), std::pair("polynomial", 10)}) {
    const Model model = Study(dataset, settings).train({.method = "weighted", .kernel = kernel}).model;
    const Model small = reduced_on(model, dataset, 20);
    CHECK(vector_count(small) == rank);
    CHECK_THAT(scores_on(small, fresh), all_near(scores_on(model, fresh), 1e-3));
  }
}

TEST_CASE("Reduction merges the nearest pair into its weighted mean") {
  const Term term{.kernel = {.gamma = 1}, .vectors = {0, 1, 2, 3}, .coefficients = {3, 1, 1, -1}};
  const Stage stage{.encoding = {.columns = {0}, .levels = {-1}, .fill = {0}, .offset = {0}, .scale = {1}},
                    .outcomes = {0, 1},
                    .vectors = {0, 0.5, 4, 0.125},
                    .machines = {{.terms = {term}}}};
  const Points fewer = fewer_vectors(stage, 3);
  CHECK(std::vector(fewer.data(), fewer.data() + 3) == std::vector{0.125F, 4.0F, 0.125F});
}

TEST_CASE("Reduction moves a vector to where it fits best") {
  for (const char* name : {"gaussian", "laplacian"}) {
    const Term term{.kernel = {.name = name, .gamma = 1}, .vectors = {0}, .coefficients = {2}};
    const Stage stage{.encoding = {.columns = {0}, .levels = {-1}, .fill = {0}, .offset = {0}, .scale = {1}},
                      .outcomes = {0, 1},
                      .vectors = {0.5},
                      .machines = {{.terms = {term}}}};
    const Imitation imitation(stage, Eigen::VectorXf::LinSpaced(50, -3, 3));
    const Points moved = imitation.improved(Points::Constant(1, 1, -0.25F));
    CHECK_THAT((Numbers{moved(0, 0), imitation.coefficients(0, moved)(0, 0)}), all_near({0.5, 2}, 0.01));
  }
}

TEST_CASE("Reduction to a third keeps nearly every prediction, under any kernel and scheme") {
  const auto check_kept = [](const Integers& sizes, const Settings& settings, const Task& task) {
    INFO(task.method << " " << task.kernel << " " << settings.multiclass);
    const Dataset dataset = clouds(sizes, 3, 1.5, 0);
    const Features fresh = clouds(sizes, 3, 1.5, 1).features;
    const Model model = Study(dataset, settings).train(task).model;
    const int most = vector_count(model) / 3;
    const Model small = reduced_on(model, dataset, most);
    CHECK(vector_count(small) <= most);
    const Integers before = predict(model, fresh, all_indexes(fresh.rows)).predicted;
    const Integers after = predict(small, fresh, all_indexes(fresh.rows)).predicted;
    CHECK(length(indexes_where(fresh.rows, [&](int row) { return before[row] != after[row]; })) <
          fresh.rows / 15);
  };
  Settings settings = one_cell(1, 0.1);
  for (const std::string& kernel : kernel_names())
    check_kept({120, 40}, settings, {.method = "weighted", .kernel = kernel});
  check_kept({120, 40}, quick_search(), {.method = "blend"});
  for (const char* scheme : {"ovo", "ova", "tree"}) {
    settings.multiclass = scheme;
    check_kept({70, 50, 40}, settings, {.method = "weighted"});
  }
}

TEST_CASE("Reduction leaves a small enough model alone, and can go down to one vector") {
  const Dataset dataset = clouds({60, 20}, 3, 1, 0);
  const Model model = Study(dataset, one_cell(1, 0.1)).train({.method = "svc"}).model;
  CHECK(numbers_in(reduced_on(model, dataset, vector_count(model))) == numbers_in(model));
  CHECK(vector_count(reduced_on(model, dataset, 1)) == 1);
}

}  // namespace
}  // namespace kernel_smote::testing
