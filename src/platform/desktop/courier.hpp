// Takes files, pictures and animations out of the app. What is slow is done on another thread, and
// the app is told once it has been done.
#pragma once

#include <deque>

#include "platform/desktop/gif_writer.hpp"

namespace stepback::desktop {

class Courier {
 public:
  explicit Courier(Host& host) : host_(host) {}
  Courier(const Courier&) = delete;
  Courier& operator=(const Courier&) = delete;

  void save_file(std::string name, std::string contents);
  void save_picture(std::string name, Picture picture);
  void copy_picture(Picture picture);

  // Once a frame. True if the app was told something.
  bool work();
  bool busy() const { return !deliveries_.empty(); }

 private:
  // `delivery` returns what to tell the user, or throws std::runtime_error.
  template <class Delivery>
  void send_off(Delivery delivery);
  void film();

  Host& host_;
  // In the order asked for. Leaving the app waits for them, so that no file is lost.
  std::deque<std::shared_future<std::string>> deliveries_;
  std::optional<GifWriter> gif_;
  int gif_serial_ = 0;
  // Empty until the last frame has been drawn.
  std::string gif_name_;
};

}  // namespace stepback::desktop
