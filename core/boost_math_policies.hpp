#pragma once

// Include this before Boost.Math.
//
// Long double is emulated in WebAssembly, and Boost's error messages would link all of iostream into it.
// These are macros, since Boost does not hand a caller's policy on to all of its helpers.
#define BOOST_MATH_PROMOTE_DOUBLE_POLICY false
#define BOOST_MATH_DOMAIN_ERROR_POLICY ignore_error
#define BOOST_MATH_EVALUATION_ERROR_POLICY ignore_error
#define BOOST_MATH_OVERFLOW_ERROR_POLICY ignore_error
#define BOOST_MATH_POLE_ERROR_POLICY ignore_error
#define BOOST_MATH_ROUNDING_ERROR_POLICY ignore_error
