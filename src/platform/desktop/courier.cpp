#include "platform/desktop/courier.hpp"

#include <png.h>

#include <utility>

#include "platform/desktop/system.hpp"

namespace stepback::desktop {
namespace {

// With no alpha channel, since it is opaque.
std::string as_png(const Picture& picture) {
  std::vector<std::uint8_t> rgb(picture.rgba.size() / 4 * 3);
  for (std::size_t at = 0; at < rgb.size(); ++at) rgb[at] = picture.rgba[at + at / 3];
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<png_uint_32>(picture.width),
                  .height = static_cast<png_uint_32>(picture.height),
                  .format = PNG_FORMAT_RGB};
  std::string bytes(PNG_IMAGE_PNG_SIZE_MAX(image), '\0');
  png_alloc_size_t size = bytes.size();
  if (png_image_write_to_memory(&image, bytes.data(), &size, 0, rgb.data(), 0, nullptr) == 0)
    throw std::runtime_error(concat("Cannot make the PNG: ", image.message));
  bytes.resize(size);
  return bytes;
}

std::string saved(const std::string& name, const std::string& contents) {
  return "Saved as " + save_download(name, contents);
}

}  // namespace

// Each waits for the one before, so two files cannot take one name, and the last copy wins.
template <class Delivery>
void Courier::send_off(Delivery delivery) {
  std::shared_future<std::string> earlier;
  if (busy()) earlier = deliveries_.back();
  deliveries_.push_back(
      std::async(std::launch::async, [earlier, deliver = std::move(delivery)]() mutable {
        if (earlier.valid()) std::exchange(earlier, {}).wait();
        return deliver();
      }).share());
}

void Courier::save_file(std::string name, std::string contents) {
  send_off([file = std::move(name), bytes = std::move(contents)] { return saved(file, bytes); });
}

void Courier::save_picture(std::string name, Picture picture) {
  send_off(
      [file = std::move(name), drawn = std::move(picture)] { return saved(file, as_png(drawn)); });
}

void Courier::copy_picture(Picture picture) {
  send_off([drawn = std::move(picture)] {
    copy_png(as_png(drawn));
    return std::string("Picture copied.");
  });
}

bool Courier::work() {
  App& app = host_.app();
  try {
    film();
  } catch (const std::runtime_error& error) {
    app.send(text_command(Verb::complain, error.what()));
    app.animator().cancel();
    return true;
  }
  if (!busy() || deliveries_[0].wait_for(std::chrono::seconds(0)) != std::future_status::ready)
    return false;
  try {
    app.send(text_command(Verb::tell, deliveries_[0].get()));
  } catch (const std::runtime_error& error) {
    app.send(text_command(Verb::complain, error.what()));
  }
  deliveries_.pop_front();
  return true;
}

void Courier::film() {
  Animator& animator = host_.app().animator();
  if (animator.serial() != gif_serial_) {
    gif_serial_ = animator.serial();
    gif_name_.clear();
    gif_.reset();
    if (animator.running()) gif_.emplace();
  }
  if (!gif_ || !gif_->ready()) return;
  if (!gif_name_.empty()) {
    save_file(gif_name_, gif_->finish());
    animator.cancel();
  } else if (const AnimationFrame* frame = animator.frame()) {
    host_.paint_frame(*frame);
    gif_->add(host_.read_frame(), frame->hundredths);
    gif_name_ = frame->file_name;
    animator.move_on();
  }
}

}  // namespace stepback::desktop
