// What the entries of the systematic queens searches share.
#pragma once

#include "core/depth_first.hpp"
#include "queens/forward_checking.hpp"
#include "runs/entry.hpp"

namespace stepback::queens {

struct SearchGuide : Guide {
  static SearchOptions options(const RunSpec& spec);
  static void make_rival(RunSpec& spec) { spec.set_algorithm("forward-checking"); }

  // `reason` ends the sentence of a placement. Without one, it speaks of free squares.
  static Sentence narrate(const RunSpec& spec, const DepthFirst& search,
                          std::string_view reason = "");
  static Sentence explain_ending(const RunSpec& spec, const DepthFirst& search);
  static Insight inspect(const RunSpec& spec, const DepthFirst& search);

  static std::vector<Topic> topics(const RunSpec& spec, const DepthFirst& after);
  static void ask(const RunSpec& spec, const DepthFirst& now, const DepthFirst& after,
                  Prediction& question);
  // For a search that has crossed out other squares than its queens attack.
  static void ask_among(std::span<const Mask> domains, const RunSpec& spec, const DepthFirst& now,
                        const DepthFirst& after, Prediction& question);
  static Sentence explain_slip(const Slip& slip, const DepthFirst& now);
};

struct FilteringGuide : SearchGuide {
  static ForwardChecking start(const RunSpec& spec) {
    return {options(spec), spec.traits().foresight};
  }
};

}  // namespace stepback::queens
