// STAND-IN
#include "app/share/sharing.hpp"

namespace stepback {

bool Sharing::handle(const Command& command, ScreenState& shown) {
  if (command.verb != Verb::save_animation) return false;
  outbox_.clear_error();
  animator_.start(shown, {press::Show::board, {press::Palette::light, true}, 0, 40, 2});
  return true;
}

}  // namespace stepback
