#pragma once

#include <stdexcept>
#include <string>
#include <utility>

namespace kernel_smote {

// A failure that the caller can act on. The code is stable; the message is for people.
class Error : public std::runtime_error {
 public:
  Error(std::string code, const std::string& message) : std::runtime_error(message), code_(std::move(code)) {}

  [[nodiscard]] const std::string& code() const { return code_; }

 private:
  std::string code_;
};

}  // namespace kernel_smote
