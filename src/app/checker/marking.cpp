#include "app/checker/marking.hpp"

#include "core/input_error.hpp"
#include "messages/file_bundle.hpp"

namespace stepback {

std::string Marking::Output::outcome() const {
  if (!grade) return "not checked";
  if (!grade->mistake)
    return concat("matches ", grade->algorithm->mention(),
                  grade->judge->status() == Status::gave_up ? ", unsolved" : "");
  return concat("line ", grouped(grade->mistake->line), " leaves ", grade->algorithm->mention());
}

Json Marking::Output::json() const {
  return grade ? grade->json(name) : refusal_json(name, refusal);
}

Marking::Marking(GradeSpec spec, KeptText text) : spec_(std::move(spec)), text_(std::move(text)) {
  if (!text_) return;
  for (const auto& [name, bytes] : files_in(*text_.bytes))
    outputs_.push_back({printable(name), bytes});
  // The command line's name for what has none.
  if (outputs_.empty()) outputs_.push_back({"-", *text_.bytes});
}

double Marking::progress() const {
  if (done()) return 1;
  const auto read = outputs_[finished_].bytes.data() - text_.bytes->data() + offset_;
  return static_cast<double>(read) / static_cast<double>(text_.bytes->size() + 1);
}

void Marking::read_more(const OutOfTime& out_of_time) {
  while (!done()) {
    Output& output = outputs_[finished_];
    try {
      read_slice(output);
    } catch (const InputError& error) {
      output.refusal = error.what();
    }
    if (output.grade || !output.refusal.empty()) {
      ++finished_;
      grader_.reset();
      offset_ = 0;
    }
    if (out_of_time()) return;
  }
}

void Marking::read_slice(Output& output) {
  // Small, since judging one move of hill climbing may take a millisecond.
  constexpr std::size_t slice_size = 256;
  if (!grader_) grader_ = std::make_unique<Grader>(spec_, true);
  const std::string_view slice = output.bytes.substr(offset_, slice_size);
  grader_->feed(slice);
  offset_ += slice.size();
  if (offset_ == output.bytes.size()) output.grade = grader_->finish();
}

}  // namespace stepback
