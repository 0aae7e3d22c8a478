# scripts/tools.sh reads the dependencies, one a line, and installs them as if for an old glibc.
name: stepback
channels:
  - conda-forge
dependencies:
  # Emscripten 4 is packaged with a Binaryen too old to link it at -O2.
  - emscripten=3.1.58
  - binaryen=117
  - clang=19
  - clangxx=19
  - clang-tools=19
  - compiler-rt=19
  - cxx-compiler
  - cmake>=3.25
  - ninja
  - ccache
  - nodejs>=22
  - esbuild=0.28
  - xz
  - sdl2=2.32
  - xorg-xorgproto
  - libpng
  - giflib
  - doctest=2.4
  - cli11=2
  - nlohmann_json=3
  - utfcpp=4
  - fonttools
  - font-ttf-ibm-plex-sans
  - font-ttf-source-code-pro
  - python
  - ruff
  - shellcheck
  - actionlint
