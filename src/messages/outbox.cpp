#include "messages/outbox.hpp"

#include <utility>

#include "core/text.hpp"

namespace stepback {

void Outbox::fail(const std::string& cause) {
  std::string sentence = capitalised(cause);
  if (!sentence.ends_with('.')) sentence += '.';
  if (!prompt) {
    complain(std::move(sentence));
    return;
  }
  prompt->error = std::move(sentence);
  prompt->being_read = false;
}

void Outbox::answer(const std::string& text) {
  if (!prompt) return;
  prompt->error.clear();
  // A copy, since taking the answer may change the screen, and that closes the prompt.
  const Prompt asked = *prompt;
  asked.take(text);
  if (!asked.read_slowly) prompt.reset();
  if (prompt) prompt->being_read = true;
}

void Outbox::prepare_more(const OutOfTime& out_of_time) {
  std::optional<Preparation> file = std::exchange(preparation, {});
  if (!file) return;
  if (file->extend(file->contents, out_of_time)) {
    download(file->file_name, std::move(file->contents));
  } else {
    preparation = std::move(file);
  }
}

}  // namespace stepback
