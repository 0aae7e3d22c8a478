// All that one screen needs to come back as it was. Undo, Back and saved work are lists of these.
#pragma once

#include <memory>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "runs/instance.hpp"
#include "runs/kept_text.hpp"

namespace stepback {

// An empty object with room for a record's members. One that grows copies all that it holds.
Json roomy_object();

// Something on a screen that its user made, and would miss.
struct Handiwork {
  // The same for as long as the thing is.
  std::string identity;
  // "Sudoku with 30 givens"; empty for one that only carries on a series.
  std::string title;
  // A small edit that stays in one series is a new version of the thing, and loses nothing.
  std::string series;
  // It belongs in the list of saved work, since this snapshot shows it and storage can hold it.
  bool listed = true;
  // How far it has come: a quiz's answers, or the step of a run's last change. Less never takes the
  // place of more.
  Count progress = 0;
};

struct Snapshot {
  // The screen's address, which may be brief.
  std::string link;
  // A change to `work` or `text` is one step of Undo. One to `place`, such as playing on, is none.
  Json work = roomy_object();
  Json place = roomy_object();
  KeptText text;
  std::vector<Handiwork> handiwork;
  // Opening its own link again goes on with it, where otherwise the link would start afresh.
  bool resumes = true;

  bool same_work(const Snapshot& other) const {
    return work == other.work && text.digest == other.text.digest;
  }
};

using LinkTest = std::function<bool(std::string_view link)>;

// A whole number from a snapshot, which may be damaged. These throw InputError or Json::exception.
Count count_of(const Json& number);
int int_of(const Json& number);

}  // namespace stepback
