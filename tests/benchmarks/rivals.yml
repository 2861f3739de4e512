# The peer of the `quality` part, added to .toolchain/python by `npm run bench`.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - lightgbm=4.7.0=cpu*
