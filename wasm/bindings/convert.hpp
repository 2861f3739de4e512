#pragma once

// Makes a std::vector cross the boundary as a copy that JavaScript owns: a typed array for numbers, an
// array otherwise. Callers therefore hold no handle.

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <new>
#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "error.hpp"

namespace kernel_smote::bindings {

template <class T>
struct List : emscripten::val {
  explicit List(const emscripten::val& value) : val(value) {}
};

// Call once for each vector of structs. `type` is its TypeScript name, such as "Cell[]".
template <class T>
void register_list(const char* type) {
  emscripten::register_type<List<T>>(type);
}

[[noreturn]] inline void throw_coded(const std::string& code, const std::string& message) {
  emscripten::val error = emscripten::val::global("Error").new_(message);
  error.set("code", code);
  error.throw_();
}

// Runs `call`, and turns what the core throws into a JavaScript Error with a `code`.
template <class Call>
auto guarded(const Call& call) {
  try {
    return call();
  } catch (const Error& error) {
    throw_coded(error.code(), error.what());
  } catch (const std::bad_alloc&) {
    throw_coded("out-of-memory", "The computation ran out of memory.");
  }
}

// The getter and setter of a field that may be large. Embind's own setter copies the value that it has just
// made, which it gives as a reference for a struct and as a temporary for a vector.
template <auto member>
struct Large;

template <class Owner, class Field, Field Owner::* member>
struct Large<member> {
  using Made = std::conditional_t<std::is_aggregate_v<Field>, Field&, Field>;

  static const Field& get(const Owner& owner) { return owner.*member; }
  static void set(Owner& owner, Made value) { owner.*member = std::move(value); }
};

// Exposes a function under `signature`, with vectors in place of its spans.
template <auto call, class... Arguments>
void expose(const char* signature) {
  emscripten::function(
      signature, +[](Arguments... arguments) { return guarded([&] { return call(arguments...); }); });
}

}  // namespace kernel_smote::bindings

namespace emscripten::internal {

template <class T>
struct BindingType<std::vector<T>> {
  using WireType = BindingType<val>::WireType;

  static WireType toWireType(const std::vector<T>& items, rvp::default_tag policy) {
    if constexpr (std::is_arithmetic_v<T>) {
      const val view(typed_memory_view(items.size(), items.data()));
      return BindingType<val>::toWireType(view.call<val>("slice"), policy);
    } else {
      return BindingType<val>::toWireType(val::array(items.begin(), items.end()), policy);
    }
  }

  static std::vector<T> fromWireType(WireType wire) {
    const val items = BindingType<val>::fromWireType(wire);
    return kernel_smote::bindings::guarded([&] {
      if constexpr (std::is_arithmetic_v<T>) {
        return convertJSArrayToNumberVector<T>(items);
      } else {
        return vecFromJSArray<T>(items);
      }
    });
  }
};

template <class T>
struct TypeID<std::vector<T>> : TypeID<kernel_smote::bindings::List<T>> {};

}  // namespace emscripten::internal
