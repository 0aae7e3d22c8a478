// The benchmarks that need the library itself. bench/run.js runs this natively and as WebAssembly.
#include "bench.hpp"

int main(int count, char** words) {
  using namespace stepback::bench;
  const std::string_view name = count > 1 ? words[1] : "";
  try {
    if (name == "backtracking") {
      backtracking();
    } else if (name == "annealing") {
      swap_annealing();
    } else if (name == "seek-populations") {
      seeking_populations();
    } else if (name == "seek") {
      seeking();
    } else if (name == "seek-models") {
      seeking_models();
    } else if (name == "reading") {
      reading_models();
    } else if (name == "million") {
      million();
    } else if (name == "plain-count" && count > 2) {
      plain_count(std::stoi(words[2]));
    } else {
      std::fputs("Run this through ./dev bench.\n", stderr);
      return 2;
    }
  } catch (const std::exception& error) {
    std::fprintf(stderr, "%s\n", error.what());
    return 1;
  }
}
