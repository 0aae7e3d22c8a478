// A libFuzzer target: every reader gets the same bytes, and may only accept them or refuse them.
#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "app/app.hpp"
#include "app/dropped_picture.hpp"
#include "app/memory/backup_file.hpp"
#include "app/share/remote.hpp"
#include "core/base64.hpp"
#include "core/encoding.hpp"
#include "core/input_error.hpp"
#include "core/lines.hpp"
#include "csp/reading/reader.hpp"
#include "csp/search.hpp"
#include "messages/file_bundle.hpp"
#include "press/svg.hpp"
#include "problems/table.hpp"
#include "queens/position_reader.hpp"
#include "study/checker/grader.hpp"
#include "study/checker/trace_replay.hpp"
#include "study/code/export_names.hpp"
#include "study/code/homework.hpp"
#include "study/experiment_spec.hpp"
#include "study/lesson.hpp"
#include "sudoku/reader.hpp"
#include "tutor/tutor.hpp"

namespace {

using namespace stepback;

void require(bool holds) {
  if (!holds) std::abort();
}

void fuzz_puzzles(std::string_view bytes) {
  const std::vector<sudoku::Reading> readings = sudoku::read_all(bytes);
  require(!readings.empty());
  for (const sudoku::Reading& reading : readings) {
    require(reading.grid || !reading.error.empty());
    if (reading.grid)
      require(sudoku::grid_of_line(sudoku::to_line(reading.grid->cells)).cells ==
              reading.grid->cells);
  }
}

void fuzz_position(std::string_view bytes) {
  for (const queens::FoundPosition& board : queens::read_positions(bytes)) {
    const queens::Position& position = board.position;
    require(board.line > 0);
    require(!board.error.empty() || (position.n > 0 && position.resized(position.n) == position));
  }
}

void fuzz_model(std::string_view bytes) {
  const std::string text = as_utf8(bytes);
  csp::looks_like_model(text);
  const auto [model, fault] = csp::read_model(text, static_cast<int>(bytes.size() % 3) * 2);
  require(fault ? !fault->cause.empty() && printable(fault->cause) == fault->cause
                : model->size() > 0);
  require(!fault || fault->line <= std::ranges::count(text, '\n') + 1);
  if (model->size() == 0 || model->constraints.size() > 500) return;
  for (int constraint = 0; constraint < std::ssize(model->constraints); ++constraint)
    require(printable(model->wording(constraint)) == model->wording(constraint));

  csp::Search search(std::make_shared<csp::Start>(csp::Start{model}),
                     {.method = static_cast<csp::Method>(bytes.size() % 4), .max_steps = 40});
  while (search.status == Status::running) search.step();
  if (search.status != Status::solved) return;
  for (int constraint = 0; constraint < std::ssize(model->constraints); ++constraint)
    require(model->holds(constraint, search.board));
}

void fuzz_link(std::string_view bytes) {
  const std::string written = fragment_of(read_run_link(bytes)).text();
  try {
    require(fragment_of(read_run_link(written)).text() == written);
  } catch (const InputError&) {
    require(written.size() > longest_link);
  }
}

void fuzz_picture(std::string_view bytes) {
  if (is_picture(bytes)) require(link_in_picture(bytes).starts_with('#'));
}

void fuzz_experiment(std::string_view bytes) {
  Fragment fields = Fragment::parse(bytes);
  require(!ExperimentSpec::take(fields).settings().empty());
}

void fuzz_trace(std::string_view bytes) {
  constexpr std::array links{"#grade?n=4",
                             "#grade?puzzle=1.....12.1.....1",
                             "#grade?n=4&position=2:0&first=1",
                             "#grade?name=australia&assign=Q=green",
                             "#grade?text=e%201%202%0Ae%202%203&colours=2",
                             "#grade?n=5&algorithm=arc-consistency&values=least-constraining",
                             "#grade?n=3&algorithm=hill-climbing",
                             "#grade?n=4&algorithm=annealing&strict=1"};
  for (const NamedFile& file : files_in(bytes)) require(file.bytes.size() < bytes.size());
  Fragment fields = Fragment::parse(links[bytes.size() % links.size()]);
  Grader grader(GradeSpec::take(fields), true);
  grader.feed(bytes);
  TraceReplay replay(grader.finish());
  require(!replay.grade().headline().text().empty());
  while (replay.at() < replay.length()) replay.forward();
  while (replay.at() > 0) replay.back();
  require(replay.board() == replay.grade().convention->givens());
}

void fuzz_lesson(std::string_view bytes) { require(!Lesson::parse(bytes).cards.empty()); }

void fuzz_homework(std::string_view bytes) { require(!Homework::parse(bytes).checks.empty()); }

void fuzz_source(std::string_view bytes) {
  const SourceFile file = read_source(bytes.substr(0, 12), bytes);
  require(find_broken_utf8(file.name + file.text) == std::string::npos);
  require(file.name.find('/') == std::string::npos && plain_file_name(file.name) == file.name);
}

void fuzz_export_name(std::string_view bytes) {
  constexpr std::size_t longest_file_name = 255;
  const std::string name(bytes.substr(0, longest_file_name));
  for (const bool is_folder : {false, true}) {
    const std::optional<ExportName> parts = read_export_name(name, is_folder);
    if (!parts) continue;
    require(!parts->owner.empty() && name.starts_with(parts->owner));
    require(name.ends_with(parts->own_name) && parts->own_name.empty() == is_folder);
    require(is_folder || !without_upload_suffix(parts->own_name).empty());
  }
}

void fuzz_backup(std::string_view bytes) {
  require(from_base64(to_base64(bytes)) == bytes);
  const std::string written = write_backup(*read_backup(bytes));
  require(write_backup(*read_backup(written)) == written);
}

// A few frames of whatever is shown, and its first figure.
void look_at(App& app) {
  for (int frame = 0; frame < 3; ++frame) app.tick(0.05, [] { return true; });
  require(Json::accept(dumped(app.state())));
  const press::Figure figure = app.figure_to_print([] { return true; });
  if (app.shown().figures().empty()) return;
  const std::string svg = press::svg_file(figure, {});
  require(find_broken_utf8(svg) == std::string::npos);
  require(press::link_in_svg(svg).value_or("") == figure.link);
}

// A link to any screen, as a course page would send it.
void fuzz_course_page(std::string_view bytes) {
  if (!bytes.starts_with('#')) return;
  App app;
  const std::string before = app.address();
  if (!remote::open(app, bytes).empty()) return require(app.address() == before);
  app.send({Verb::save_worksheet, 1});
  look_at(app);
}

// Models, code, assignments and traces, each by its file's name.
void fuzz_drop(std::string_view bytes) {
  const std::vector<NamedFile> files = files_in(bytes);
  if (files.empty()) return;
  App app;
  app.send(command(Verb::show_screen, bytes.size() % app.screens().all.size()));
  app.send(text_command(Verb::paste_files, bytes));
  look_at(app);
}

// A student's code can write anything on the harness's channel.
class ScriptedPython final : public Python {
 public:
  explicit ScriptedPython(std::span<const std::string_view> lines) : lines_(lines) {}

  std::optional<Trouble> ask(const Json& /*request*/, const Hear& hear) override {
    HarnessReply reply(hear);
    for (; !reply.over() && !lines_.empty(); lines_ = lines_.subspan(1)) reply.take(lines_[0]);
    return reply.over() ? reply.trouble() : out_of_time(1);
  }

 private:
  std::span<const std::string_view> lines_;
};

// The first line is "harness", and any assignment's name. What the tutor says goes to the app.
void fuzz_harness(std::string_view bytes) {
  constexpr std::string_view heading = "harness";
  if (!bytes.starts_with(heading)) return;
  const std::vector<std::string_view> lines = split(bytes, '\n');
  const std::string_view assignment = trimmed(lines[0].substr(heading.size()));
  App app;
  app.send(text_command(Verb::open_link, assignment.empty()
                                             ? "#code?example=queens"
                                             : concat("#code?assignment=", assignment)));
  app.send({Verb::run_code, 1});
  ScriptedPython python(std::span(lines).subspan(1));
  for (const Effect& effect : app.take_effects()) {
    if (effect.kind != Effect::Kind::run_code) continue;
    do_job_for_app(effect.text, python, [&](const CodeNews& news) {
      app.send(text_command(Verb::code_news, news.packed()));
    });
  }
  look_at(app);
}

// No change to a backup passes its check. So an object of records is made into one, and imported.
void fuzz_import(std::string_view bytes) {
  const Json records = parse_json("it", bytes);
  if (!records.is_object()) return;
  MemoryStore store;
  for (const auto& record : records.items()) {
    store.write(record.key().empty() ? Drawer::first_settings : Drawer::device, record.key(),
                dumped(record.value()));
  }
  App app;
  app.send(text_command(Verb::paste, write_backup(store)));
  require(app.notice().has_value());
  for (const SavedWork::Item& item : app.keeper().saved_work().items()) {
    app.send(text_command(Verb::open_saved, item.key));
    look_at(app);
  }
  app.send({Verb::export_backup});
  App another;
  another.send(text_command(Verb::paste, app.take_effects().back().text));
  require(another.notice() && !another.notice()->text.starts_with("The backup"));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  for (const auto fuzz :
       {fuzz_puzzles, fuzz_position, fuzz_model, fuzz_link, fuzz_picture, fuzz_experiment,
        fuzz_trace, fuzz_lesson, fuzz_homework, fuzz_source, fuzz_export_name, fuzz_backup,
        fuzz_course_page, fuzz_drop, fuzz_harness, fuzz_import}) {
    try {
      fuzz({reinterpret_cast<const char*>(data), size});
    } catch (const InputError& refusal) {
      require(refusal.what()[0] != '\0');
    }
  }
  return 0;
}
