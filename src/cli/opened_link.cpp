#include "cli/opened_link.hpp"

#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstring>
#include <filesystem>

#include "cli/input.hpp"
#include "core/input_error.hpp"
#include "core/lines.hpp"
#include "counting/usable_kernels.hpp"
#include "jobs/thread_runner.hpp"
#include "study/jobs.hpp"

namespace stepback::cli {
namespace {

void refuse_if_failed(const App& app) {
  if (app.notice() && app.notice()->is_error) refuse(app.notice()->text);
}

bool has_arrived(const App& app) {
  if (!app.on_workbench()) return !app.busy();
  // Its estimates, which may take long, are in nothing that leaves it.
  const std::optional<Quiz>& quiz = app.workbench().quiz();
  return !app.seeking() && (!quiz || !quiz->busy());
}

bool write_bytes(const std::filesystem::path& path, std::string_view bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return false;
  const bool whole = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && whole;
}

}  // namespace

std::string link_argument(const Arguments& arguments) {
  const std::string given = arguments.text("link");
  const std::string text = given == "-" ? as_utf8(read_input("-")) : given;
  std::string link(trimmed(text));
  // The app would show its opening screen. A Makefile that has lost its link to a # must not pass.
  if (link.empty() || link == "#") refuse("the link is empty");
  // What closes it would be read as part of the last parameter, which may be a model.
  if (plain_text(link).find_first_of("\"'<") == 0)
    refuse("give the link alone, with no quotation marks, brackets or markup round it");
  if (link.find("&amp;") != link.npos) refuse("the link is written for HTML; put & for each &amp;");
  return link;
}

std::unique_ptr<App> open_in_app(const std::string& link) {
  auto app = std::make_unique<App>(Services{
      .make_runner =
          [] { return std::make_unique<ThreadRunner>(job_factory(counting::best_kernel())); },
      .processors = ThreadRunner::processors(),
      .python = PythonHome::nowhere});
  app->send(text_command(Verb::open_link, link));
  refuse_if_failed(*app);
  tick_until(*app, [&](const OutOfTime&) { return has_arrived(*app); });
  return app;
}

void tick_until(App& app, const std::function<bool(const OutOfTime&)>& done) {
  constexpr std::chrono::milliseconds slice(20);
  Progress progress;
  std::array<StallWatch, 2> watches{StallWatch(), StallWatch()};
  while (true) {
    app.tick(0, after(slice));
    refuse_if_failed(app);
    if (done(after(slice))) return;
    const Player* player = app.shown().played();
    for (std::size_t run = 0; player != nullptr && run < player->runs().size(); ++run)
      refuse_if_stalled(player->runs()[run].machine(), watches[run]);
    progress.update(
        [&] { return player != nullptr ? "step " + grouped(player->step()) : app.activity(); });
    if (app.busy() && !app.busy_itself()) usleep(2000);
  }
}

void refuse_other_formats(const Arguments& arguments, std::string_view what_it_writes,
                          std::string_view converter) {
  const std::string output = in_capitals(arguments.text("output"));
  for (const std::string_view format : {"PNG", "PDF", "GIF", "JPG", "JPEG", "EPS", "DOCX"}) {
    if (output.ends_with(concat('.', format)))
      refuse(what_it_writes, ", not ", format, "; ", converter);
  }
}

void write_output(const Arguments& arguments, std::string_view bytes) {
  namespace fs = std::filesystem;
  const std::string name = arguments.text("output", "-");
  if (name == "-") return print(bytes);
  std::error_code ignored;
  // A pipe or a device cannot be replaced, and a symbolic link must not be.
  const bool in_place = fs::exists(name, ignored) && !fs::is_regular_file(name, ignored);
  const fs::path target = in_place ? fs::path(name) : fs::weakly_canonical(name, ignored);
  const fs::path draft = in_place ? target : target.parent_path() / concat(".stepback-", getpid());
  const bool allowed = access(target.c_str(), W_OK) == 0 || errno == ENOENT;
  if (allowed && write_bytes(draft, bytes) &&
      (in_place || std::rename(draft.c_str(), target.c_str()) == 0))
    return;
  const std::string reason = std::strerror(errno);
  if (!in_place) fs::remove(draft, ignored);
  refuse("cannot write ", printable(name), ": ", reason);
}

}  // namespace stepback::cli
