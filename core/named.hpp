#pragma once

#include <span>
#include <string>
#include <string_view>

#include "error.hpp"

namespace kernel_smote {

// Looks a name up in one of the tables: of methods, kernels or metrics. Throws "bad-settings".
template <class Entry>
const Entry& entry_named(std::span<const Entry> table, std::string_view name, const std::string& kind) {
  for (const Entry& entry : table) {
    if (entry.name == name) return entry;
  }
  throw Error("bad-settings", "There is no " + kind + " called " + std::string(name) + ".");
}

}  // namespace kernel_smote
