#include "screen/screen.hpp"

#include <emscripten/bind.h>

#include <string>
#include <vector>

#include "convert.hpp"
#include "screen/name_parts.hpp"
#include "screen/numbering.hpp"
#include "screen/subjects.hpp"

namespace kernel_smote::bindings {
namespace {

using emscripten::value_object;
using Cells = const std::vector<double>&;
using Labels = const std::vector<int>&;

void bind_identifiers() {
  value_object<ColumnHints>("ColumnHints")
      .field("numbered", &ColumnHints::numbered)
      .field("quantity", &ColumnHints::quantity)
      .field("leading", &ColumnHints::leading)
      .field("text", &ColumnHints::text)
      .field("columns", &ColumnHints::columns);
  expose<numbers_rows, Cells, const ColumnHints&>("numbersRows(values, hints)");

  value_object<SubjectFinding>("SubjectFinding")
      .field("found", &SubjectFinding::found)
      .field("names", &SubjectFinding::names)
      .field("weight", &SubjectFinding::weight);
  expose<subject_suspicion, Cells, Labels, const ColumnHints&>("subjectSuspicion(values, labels, hints)");
  expose<find_subjects, Cells, Labels, const Features&, const ColumnHints&>(
      "findSubjects(values, labels, others, hints)");

  value_object<NamedSubjects>("NamedSubjects")
      .field("count", &NamedSubjects::count)
      .field("ofRow", &NamedSubjects::of_row)
      .field("example", &NamedSubjects::example)
      .field("sibling", &NamedSubjects::sibling);
  expose<subjects_in_names, const std::string&, Labels, Labels, const Features&>(
      "subjectsInNames(names, codes, labels, others)");
}

void bind_screening() {
  value_object<Giveaway>("Giveaway")
      .field("columns", &Giveaway::columns)
      .field("accuracy", &Giveaway::accuracy);
  register_list<Giveaway>("Giveaway[]");
  value_object<WildValues>("WildValues")
      .field("column", &WildValues::column)
      .field("count", &WildValues::count)
      .field("firstRow", &WildValues::first_row)
      .field("low", &WildValues::low)
      .field("high", &WildValues::high);
  register_list<WildValues>("WildValues[]");
  value_object<Drift>("Drift")
      .field("found", &Drift::found)
      .field("label", &Drift::label)
      .field("lowestShare", &Drift::lowest_share)
      .field("highestShare", &Drift::highest_share)
      .field("column", &Drift::column);
  register_list<Drift>("Drift[]");
  value_object<Screening>("Screening")
      .field("originals", &Screening::originals)
      .field("copies", &Screening::copies)
      .field("nearCopies", &Screening::near_copies)
      .field("groups", &Screening::groups)
      .field("giveaways", &Screening::giveaways)
      .field("wildValues", &Screening::wild_values)
      .field("drifts", &Screening::drifts);
  expose<screen, const Dataset&, Cells>("screen(dataset, orders)");
}

}  // namespace

EMSCRIPTEN_BINDINGS(screen) {
  bind_identifiers();
  bind_screening();
}

}  // namespace kernel_smote::bindings
