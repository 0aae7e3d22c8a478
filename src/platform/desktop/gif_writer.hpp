// Writes a looping GIF with giflib, a frame at a time and on another thread.
#pragma once

#include <future>

#include "platform/host.hpp"
#include "press/frame_reducer.hpp"

struct GifFileType;

namespace stepback::desktop {

class GifWriter {
 public:
  GifWriter() = default;
  GifWriter(const GifWriter&) = delete;
  GifWriter& operator=(const GifWriter&) = delete;
  ~GifWriter();

  // Whether the last frame is done with. Throws std::runtime_error if that failed.
  bool ready();
  // These two only once it is ready.
  void add(Picture picture, int hundredths);
  std::string finish();

 private:
  void open(const Picture& first);
  void write(const Picture& picture, int hundredths);
  void check(int result) const;

  GifFileType* file_ = nullptr;
  std::string bytes_;
  press::FrameReducer reducer_;
  std::future<void> writing_;
};

}  // namespace stepback::desktop
