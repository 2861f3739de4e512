#include "support/reference.hpp"

#include <cstddef>
#include <fstream>
#include <map>

namespace kernel_smote::testing {
namespace {

std::map<std::string, Values> read_topic(const std::string& topic) {
  std::map<std::string, Values> matrices;
  std::ifstream file(TESTS_FOLDER "/reference/values/" + topic + ".txt");
  for (std::string name; file >> name;) {
    Values& values = matrices[name];
    file >> values.rows >> values.columns;
    values.all.resize(static_cast<std::size_t>(values.rows) * values.columns);
    for (double& value : values.all) file >> value;
  }
  return matrices;
}

}  // namespace

std::vector<double> Values::row(int index) const {
  const auto first = all.begin() + static_cast<std::ptrdiff_t>(index) * columns;
  return {first, first + columns};
}

const Values& reference(const std::string& topic, const std::string& name) {
  static std::map<std::string, std::map<std::string, Values>> topics;
  if (!topics.contains(topic)) topics[topic] = read_topic(topic);
  return topics.at(topic).at(name);
}

}  // namespace kernel_smote::testing
