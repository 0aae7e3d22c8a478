# This clang-tidy passes over system headers, and so takes half the time of the compiler's own.
name: stepback-tidy
channels:
  - conda-forge
dependencies:
  - clang-tools=22
  # For the headers that come with the compiler.
  - clang-22
