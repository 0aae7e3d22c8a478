#include "platform/desktop/gif_writer.hpp"

#include <gif_lib.h>

#include <bit>
#include <cstring>
#include <utility>

namespace stepback::desktop {
namespace {

[[noreturn]] void gif_failed(int code) {
  const char* cause = GifErrorString(code);
  throw std::runtime_error(concat("Cannot make the GIF: ", cause != nullptr ? cause : "?", '.'));
}

int append_gif_bytes(GifFileType* file, const GifByteType* bytes, int size) {
  static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(bytes), size);
  return size;
}

}  // namespace

GifWriter::~GifWriter() {
  if (writing_.valid()) writing_.wait();
  if (file_ != nullptr) EGifCloseFile(file_, nullptr);
}

bool GifWriter::ready() {
  if (!writing_.valid()) return true;
  if (writing_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
  writing_.get();
  return true;
}

void GifWriter::add(Picture picture, int hundredths) {
  writing_ = std::async(std::launch::async, [this, hundredths, owned = std::move(picture)] {
    write(owned, hundredths);
  });
}

std::string GifWriter::finish() {
  int code = 0;
  if (EGifCloseFile(std::exchange(file_, nullptr), &code) == GIF_ERROR) gif_failed(code);
  return std::move(bytes_);
}

void GifWriter::check(int result) const {
  if (result == GIF_ERROR) gif_failed(file_->Error);
}

void GifWriter::open(const Picture& first) {
  int code = 0;
  file_ = EGifOpen(&bytes_, append_gif_bytes, &code);
  if (file_ == nullptr) gif_failed(code);
  EGifSetGifVersion(file_, true);
  check(EGifPutScreenDesc(file_, first.width, first.height, 8, 0, nullptr));

  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  check(EGifPutExtensionLeader(file_, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(file_, looping.size(), looping.data()));
  check(EGifPutExtensionBlock(file_, for_ever.size(), for_ever.data()));
  check(EGifPutExtensionTrailer(file_));
}

void GifWriter::write(const Picture& picture, int hundredths) {
  const bool is_first = file_ == nullptr;
  if (is_first) open(picture);
  press::ReducedFrame frame = reducer_.reduce(picture.rgba, picture.width);

  const GraphicsControlBlock control{
      .DisposalMode = DISPOSE_DO_NOT,
      .DelayTime = hundredths,
      .TransparentColor = is_first ? NO_TRANSPARENT_COLOR : press::ReducedFrame::unchanged};
  std::array<GifByteType, 4> packed{};
  EGifGCBToExtension(&control, packed.data());
  check(EGifPutExtension(file_, GRAPHICS_EXT_FUNC_CODE, packed.size(), packed.data()));

  std::array<GifColorType, 256> colours{};
  std::memcpy(colours.data(), frame.palette.data(), frame.palette.size());
  const int bits = std::max<int>(1, std::bit_width(frame.palette.size() / 3 - 1));
  const ColorMapObject map{.ColorCount = 1 << bits, .BitsPerPixel = bits, .Colors = colours.data()};
  check(EGifPutImageDesc(file_, 0, 0, picture.width, picture.height, false, &map));
  check(EGifPutLine(file_, frame.indices.data(), picture.width * picture.height));
}

}  // namespace stepback::desktop
