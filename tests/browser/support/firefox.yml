# Installed in .toolchain/firefox on a machine that has no Firefox.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - firefox=157.0
