#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "sampling/balancing.hpp"
#include "search/job.hpp"

namespace kernel_smote {

class Learner;

// An idea that several methods share.
struct MethodGroup {
  std::string name;
  std::string title;
};

std::span<const MethodGroup> method_groups();

// A learner, and all that options, help, page and report say of it.
struct Method {
  std::string name;
  std::string title;
  std::string description;
  std::string group;
  // The works to cite for it.
  std::vector<std::string> references{};
  // What fits it, as a methods paragraph would name that.
  std::string solver = "sequential minimal optimisation with second-order working-set selection";
  // Whether it samples in feature space, and so heeds the dimensions in the settings.
  bool maps = false;
  // How much there is to explain and to go wrong, from 0 up. Among equals, the verdict prefers the lowest.
  int complexity = 0;
  // Whether the choice of kernel applies to it.
  bool takes_kernel = true;
  // Whether a comparison has it unless others are named.
  bool by_default = false;
  // Unless the settings name one, or the kernel needs its own.
  Scaling scaling = Scaling::kRobust;
  // Whether it has a form for the joint scheme. Otherwise that scheme sets each class against the rest.
  bool joint = false;
  // How it evens out the classes, if that is all that it does.
  std::optional<Balancing> balancing{};
  std::shared_ptr<const Learner> learner{};

  // Whether it adds or drops rows before any fit, so that they can be written out.
  [[nodiscard]] bool samples() const {
    return balancing && (balancing->sampled_share > 0 || balancing->undersampled);
  }
};

std::span<const Method> methods();

// Throws "bad-settings" for an unknown name.
const Method& method_named(std::string_view name);

// Without an encoder or counts. Throws "bad-settings" for an unknown kernel.
Job job_for(const Dataset& dataset, const Settings& settings, const Method& method, std::string_view kernel);

// What a method searches with the default settings and the named kernel, on a table that is not wide.
std::vector<Axis> default_axes(const Method& method, std::string_view kernel);

// Adds a program's own method to the table. Call it before any study runs.
void add_method(Method method);

}  // namespace kernel_smote
