// A timeline's history grows coarser the further its run is taken, so a chart of an early step
// would depend on what had been played since. This takes the run to that step again, in slices.
#pragma once

#include "core/deadline.hpp"
#include "runs/run_spec.hpp"
#include "timeline/timeline.hpp"

namespace stepback::press {

class Retracing {
 public:
  // True once `history` is as fine as it would be if the run had never gone further.
  bool advance(const RunSpec& spec, const Timeline& played, const OutOfTime& out_of_time);
  // Null if the timeline's own is as good.
  const Series* history(const RunSpec& spec, const Timeline& played) const;

 private:
  bool serves(const RunSpec& spec, const Timeline& played) const;

  // The brief link of the run that is retraced.
  std::string run_;
  std::optional<Timeline> again_;
};

}  // namespace stepback::press
