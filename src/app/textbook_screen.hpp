#pragma once
// The Textbook page of the Experiments screen.

#include "app/screen_state.hpp"
#include "app/services.hpp"
#include "messages/outbox.hpp"
#include "study/textbook.hpp"

namespace stepback {

class TextbookScreen : public ScreenState {
 public:
  TextbookScreen(const Services& services, Outbox& outbox)
      : ScreenState("textbook"),
        outbox_(outbox),
        runner_(services.make_runner()),
        workers_(services.workers()) {}

  void open(Fragment& link) override { link.refuse_leftovers(); }
  void show() override;
  void handle(const Command& command) override;
  void pump(const OutOfTime& out_of_time) override;
  Fragment address() const override { return Fragment(name()); }
  Activity activity() const override { return {.on_workers = busy(), .too_fast_to_read = busy()}; }
  Sentence narration() const override;
  Json state() const override;
  std::string_view figure_lack() const override {
    return "this page has only numbers, but each leads to runs that have figures";
  }

  bool under_way() const { return textbook_ && !textbook_->finished() && !cancelled_; }
  bool busy() const { return under_way() && !textbook_->paused(); }
  // There is one from the first time that the screen is shown.
  const Textbook& textbook() const { return *textbook_; }

 private:
  void cancel();

  Outbox& outbox_;
  std::unique_ptr<Runner> runner_;
  int workers_;
  std::optional<Textbook> textbook_;
  // It can still go on from where it was.
  bool cancelled_ = false;
};

}  // namespace stepback
