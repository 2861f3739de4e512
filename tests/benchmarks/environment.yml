# A further peer, added to .toolchain/python by `npm run bench` on x86-64 Linux.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - scikit-learn-intelex=2025.11.0
