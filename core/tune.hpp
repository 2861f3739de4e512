#pragma once
#ifdef TUNING
#include <cstdlib>
double tuned_value(const char* name, double fallback);
#define tune(name, fallback)                             \
  ([] {                                                  \
    static const double v = tuned_value(name, fallback); \
    return v;                                            \
  }())
#else
#define tune(name, fallback) (static_cast<double>(fallback))
#endif
