// What the controls remember between frames. None of it belongs in a link.
#pragma once

#include <any>
#include <map>
#include <string>
#include <typeindex>

namespace stepback::ui {

class Memory {
 public:
  // A control declares a struct for what it keeps. `name` tells controls of one kind apart.
  template <class State>
  State& of(std::string_view name = "") {
    std::any& slot = slot_of(typeid(State), name);
    return slot.has_value() ? *std::any_cast<State>(&slot) : slot.emplace<State>();
  }

 private:
  std::any& slot_of(std::type_index type, std::string_view name) {
    return slots_[{type, std::string(name)}];
  }

  std::map<std::pair<std::type_index, std::string>, std::any> slots_;
};

}  // namespace stepback::ui
