#include "messages/outbox.hpp"

#include <memory>
#include <utility>

#include "core/text.hpp"

namespace stepback {

void Outbox::tell_undoable(std::string text, std::function<void()> undo) {
  if (undo && notice && notice->undo) {
    // Nothing else can undo the earlier change, so its offer returns once this one is taken.
    undo = [this, latest = std::move(undo), earlier = std::make_shared<Notice>(*notice)] {
      latest();
      tell_undoable(earlier->text, earlier->undo);
    };
  }
  tell(std::move(text));
  notice->seconds_left += undo ? 20 : 3;
  notice->remedy = {Verb::undo};
  notice->remedy_label = "Undo";
  notice->undo = std::move(undo);
}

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

void Outbox::prepare(std::string file_name, Preparation::Extend extend) {
  std::erase_if(preparations, [&](const Preparation& file) { return file.file_name == file_name; });
  preparations.push_back({std::move(file_name), std::move(extend)});
}

void Outbox::prepare_more(const OutOfTime& out_of_time) {
  if (preparations.empty()) return;
  Preparation file = std::move(preparations.front());
  preparations.pop_front();
  if (file.extend(file.contents, out_of_time)) {
    download(file.file_name, std::move(file.contents));
  } else {
    preparations.push_front(std::move(file));
  }
}

}  // namespace stepback
