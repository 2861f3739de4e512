# The peers that tests compare with, two docs generators to embed in, and the Python linter.
# `npm test` installs them in .toolchain/python.
channels:
  - conda-forge
  - nodefaults
dependencies:
  - imbalanced-learn=0.14.1
  - mkdocs-material=9.7.6
  - numpy=2.5.4
  - pandas=3.0.6
  - python=3.12
  - ruff=0.16.9
  - scikit-learn=1.8.0
  - scipy=1.18.1
  - sphinx=9.1.0
