#pragma once
// Published figures, each beside the same figure measured afresh.

#include "runs/report.hpp"
#include "study/experiment.hpp"

namespace stepback {

class Textbook {
 public:
  struct Figure {
    std::string_view name;
    std::string_view title;
    double published;
    std::string_view as_published;
    std::string_view source;
    std::string_view definition;
    std::string link;  // to the run or the experiment behind it
    bool is_one_run = false;
    // Empty until it has been measured.
    std::string measured;
    double value = 0;
    bool agrees = false;
    std::string comparison;
  };

  static constexpr const char* climbing_link =
      "#experiment?v=1&algorithm=hill-climbing&n=8&sideways=0,100&runs=10000&seed=1";
  static constexpr const char* million_link =
      "#experiment?v=1&algorithm=min-conflicts&n=1000000&start=greedy&runs=9&seed=1";

  // The runner must outlive it.
  Textbook(Runner& runner, int workers);

  void pump(const OutOfTime& out_of_time);
  bool finished() const { return !experiment_; }
  void set_paused(bool paused);
  bool paused() const { return paused_ && !finished(); }
  std::size_t figures_measured() const;
  double progress() const;
  const std::vector<Figure>& figures() const { return figures_; }

 private:
  void measure_searches();
  void start(std::string_view link);
  void take_hill_climbing();
  void take_million();

  Runner& runner_;
  int workers_;
  std::vector<Figure> figures_;
  std::optional<Experiment> experiment_;
  bool paused_ = false;
};

Json figure_json(const Textbook::Figure& figure);

}  // namespace stepback
