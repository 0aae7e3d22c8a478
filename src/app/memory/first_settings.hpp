// Version 1 kept everything in one document. It is read at every start and never changed: a record
// of version 2 overrides what it says. So the migration cannot fail, even where storage is full.
#pragma once

#include "app/memory/storage.hpp"

namespace stepback {

struct FirstSettings {
  // With `theme`, `text_size` and `welcomed`, where they were given.
  Json document;
  // By lesson: how many cards, from the first.
  std::map<std::string, int> cards_passed;
  std::vector<std::string> lesson_files;

  // Whatever cannot be understood is passed over: settings must never stop the app.
  explicit FirstSettings(Storage& storage);
};

}  // namespace stepback
