#include "app/app.hpp"

#include <algorithm>
#include <cmath>
#include <nlohmann/json.hpp>
#include <utility>

#include "app/dropped_picture.hpp"
#include "app/memory/backup_file.hpp"
#include "app/share/embed_code.hpp"
#include "core/input_error.hpp"
#include "core/lines.hpp"
#include "messages/file_bundle.hpp"

namespace stepback {
namespace {

// A frame that comes late, as after a hidden tab, must not be made up for.
constexpr double longest_frame = 0.1;

bool is_link(std::string_view text) {
  text = trimmed(text.substr(0, longest_link + 1));
  const auto hash = text.find('#');
  const bool address = hash == 0 || text.starts_with("http") || text.starts_with("file:");
  return address && hash != text.npos && text.find_first_of(" \n") == text.npos &&
         (text.find('?', hash) != text.npos ||
          std::all_of(text.begin() + hash + 1, text.end(), is_letter));
}

void reporting_refusal(Outbox& outbox, const auto& action) {
  try {
    action();
  } catch (const InputError& error) {
    outbox.fail(error.what());
  }
}

}  // namespace

App::App(const Services& services)
    : storage_(services.store),
      first_settings_(storage_),
      profile_(storage_.device, first_settings_),
      library_(storage_.device, first_settings_),
      screens_(*this, services, outbox_),
      shown_(&screens_.opening()),
      course_(*this, library_, profile_, outbox_),
      keeper_(*this, screens_, storage_, outbox_, services.sitting),
      backups_(storage_, profile_, library_, keeper_, outbox_),
      sharing_(outbox_, screens_, course_, profile_, services.loads_sharing),
      site_(services.site),
      prints_(services.prints) {}

void App::send(const Command& command) {
  if (std::isnan(command.number)) return;
  keeper_.before(command);
  reporting_refusal(outbox_, [&] { route(command); });
  keeper_.note();
}

void App::open_for_page(const std::string& link) {
  const Command opening = text_command(Verb::open_link, link);
  send(opening);
  if (notice() && notice()->is_error) return;
  keeper_.before(opening);
  keeper_.link_opened();
  reporting_refusal(outbox_, [&] { keeper_.resume(); });
  keeper_.note();
}

void App::route(const Command& command) {
  if (backups_.handle(command) || sharing_.handle(command, *shown_)) return;
  switch (command.verb) {
    case Verb::open_link: open_link(command.text); break;
    case Verb::arrive: arrive(command.text); break;
    case Verb::stored_elsewhere: take_stored(command.text); break;
    case Verb::show_screen:
      if (command.index >= 0 && command.index < std::ssize(screens_.all))
        show(*screens_.all[command.index]);
      break;
    case Verb::edit_blank:
      // Cancel leaves an open draft among the saved work, where Clear would write over it.
      for (const Verb verb : {Verb::cancel_edit, Verb::edit, Verb::clear_board}) {
        route({verb});
        keeper_.note();
      }
      break;
    case Verb::copy_link: copy_link(); break;
    case Verb::copy_embed_code: copy_embed_code(); break;
    // One over the limit is enough for any screen to refuse it.
    case Verb::paste: paste(command.text.substr(0, longest_paste + 1)); break;
    case Verb::paste_files: paste_files(command.text); break;
    case Verb::pick_file: outbox_.effects.push_back({Effect::Kind::pick_file}); break;
    case Verb::answer:
      if (prompt() && prompt()->multiline) return paste(command.text);
      outbox_.answer(command.text);
      break;
    case Verb::cancel_question: outbox_.prompt.reset(); break;
    case Verb::tell: outbox_.tell(printable(command.text)); break;
    case Verb::complain: outbox_.complain(printable(command.text)); break;
    case Verb::dismiss_notice: outbox_.notice.reset(); break;
    case Verb::choose_view:
      if (const auto parts = split(command.text, '='); parts.size() == 2)
        shown_->view_choices[std::string(parts[0])] = parts[1];
      break;
    default:
      if (keeper_.handle(command) || profile_.handle(command) || course_.handle(command)) return;
      for (ScreenState* screen : screens_.all) {
        if (!screen->handle_anywhere(command)) continue;
        keeper_.watch(*screen);
        return;
      }
      shown_->handle(command);
  }
}

void App::show(ScreenState& screen) {
  keeper_.wake(screen);
  if (!shows(screen)) {
    outbox_.prompt.reset();
    shown_->hide();
    outbox_.clear_error();
  }
  shown_ = &screen;
  screen.show();
}

bool App::welcoming() const {
  return course_.welcoming() && !embedded_ && shows(screens_.opening()) && !workbench().draft() &&
         !workbench().quiz();
}

void App::copy_link() {
  std::string text = address();
  const char* warning =
      text.size() > longest_address
          ? " It is too long for some browsers' address bars, but opens if pasted onto the page."
      : text.size() > longest_link
          ? " Mail and chat may cut a link this long, so a saved file is safer."
          : "";
  outbox_.effects.push_back({Effect::Kind::copy_link, std::move(text)});
  outbox_.tell(concat("Link copied. ", shown_->what_link_opens(), warning));
}

void App::copy_embed_code() {
  EmbedCode code = embed_code(*this);
  outbox_.effects.push_back({Effect::Kind::copy_text, std::move(code.html)});
  outbox_.tell(concat("HTML copied. ",
                      code.caveat.empty() ? "Paste it into a page's source." : code.caveat));
}

void App::open_link(std::string_view link) {
  const bool bare = trimmed(link).empty() || trimmed(link) == "#";
  Fragment fragment = bare ? screens_.opening().opening_link() : Fragment::parse(link);
  // An embedded page keeps its form even when the rest of its link is wrong.
  embedded_ = fragment.has("embed") ? fragment.take_flag("embed") : embedded_;
  if (Course::has_lesson(fragment)) {
    course_.open_link(fragment);
  } else {
    open_screen(fragment);
    course_.leave();
  }
  course_.set_first_sight(bare);
}

// Unlike a link that is opened in the app, an address that names no screen keeps the saved work.
void App::arrive(std::string_view visit_and_address) {
  const std::string_view visit = visit_and_address.substr(0, visit_and_address.find(' '));
  const std::string_view link = trimmed(visit_and_address.substr(visit.size()));
  const bool starting = keeper_.visit().empty();
  if (keeper_.arrive_at(std::string(visit))) return;
  if (link.empty() || link == "#") {
    show(screens_.opening());
    course_.leave();
    if (starting) keeper_.resume_lesson();
    course_.set_first_sight(course_.lesson() == nullptr);
    return;
  }
  open_link(link);
  keeper_.resume();
}

Json App::surroundings() const {
  Json around = Json::object();
  around["embedded"] = embedded_;
  course_.add_to(around);
  return around;
}

void App::return_to(const Json& surroundings) {
  if (surroundings.contains("embedded")) embedded_ = surroundings["embedded"] == true;
  course_.return_to(surroundings);
}

void App::take_stored(const std::string& key) {
  storage_.device.refresh(key);
  if (key.empty() || Library::holds_lesson(key)) library_.refresh();
}

void App::open_screen(Fragment& link) {
  ScreenState& screen = screens_.named(link.screen());
  keeper_.wake(screen);
  screen.open(link);
  // The tab that was open might hide what the link is about.
  screen.view_choices.erase("tab");
  keeper_.link_opened();
  show(screen);
  outbox_.notice.reset();
  outbox_.prompt.reset();
}

std::optional<Snapshot> App::saved_at(const LinkTest& wanted) const {
  return keeper_.saved_work().newest_at(wanted);
}

bool App::offer(std::span<const NamedFile> files) {
  ScreenState* taker = shown_->claims(files, true) ? shown_ : nullptr;
  for (ScreenState* screen : screens_.all) {
    if (taker == nullptr && screen != shown_ && screen->claims(files, false)) taker = screen;
  }
  if (taker == nullptr) return false;
  keeper_.wake(*taker);
  outbox_.notice.reset();
  taker->take_files(files);
  return true;
}

void App::paste(const std::string& bytes) {
  if (is_picture(bytes)) {
    open_link(link_in_picture(bytes));
  } else if (prompt() && prompt()->multiline) {
    outbox_.answer(bytes);
  } else if (is_link(bytes)) {
    open_link(bytes);
  } else if (offer(std::array{NamedFile{"", bytes}})) {
    // It has been taken.
  } else if (Lesson::looks_like_one(bytes)) {
    course_.take_file(bytes);
  } else {
    ScreenState* taker = shown_;
    Fit best = shown_->fit_of(bytes, true);
    for (ScreenState* screen : screens_.all) {
      if (best == Fit::certain || screen == shown_) continue;
      const Fit fit = screen->fit_of(bytes, false);
      if (fit > best) taker = screen;
      best = std::max(best, fit);
    }
    keeper_.wake(*taker);
    taker->take_text(bytes);
  }
}

void App::paste_files(const std::string& bundle) {
  const std::vector<NamedFile> files = files_in(bundle);
  const auto picture = std::ranges::find_if(files, is_picture, &NamedFile::bytes);
  if (picture == files.end()) return open_files(bundle);
  std::string others;
  for (const NamedFile& file : files) {
    if (!is_picture(file.bytes)) add_to_bundle(others, file);
  }
  if (others.empty()) return paste_first(files);
  outbox_.notice.reset();
  open_files(others);
  const std::size_t more = files.size() - files_in(others).size() - 1;
  add_to_notice(concat("Pictures and sheets were passed over: ", quote(picture->name),
                       more > 0 ? concat(" and ", more, " more.") : "."));
}

void App::open_files(const std::string& bundle) {
  const std::vector<NamedFile> files = files_in(bundle);
  if (files.empty()) return;
  // A prompt takes only one text, so several that its screen reads as one go past it.
  const bool for_prompt =
      prompt() && prompt()->multiline && (files.size() == 1 || !shown_->claims(files, true));
  if (!for_prompt && !looks_like_backup(files[0].bytes) && offer(files)) return;
  const bool other_prompt = for_prompt && !prompt()->read_slowly;
  if (files.size() > 1 && shown_->takes_several_files() && !other_prompt) {
    for_prompt ? outbox_.answer(bundle) : shown_->take_text(bundle);
    return;
  }
  paste_first(files);
}

void App::paste_first(std::span<const NamedFile> files) {
  outbox_.notice.reset();
  route(text_command(Verb::paste, files[0].bytes));
  if (files.size() > 1)
    add_to_notice(
        concat("Only ", quote(files[0].name), " was opened, of ", files.size(), " files."));
}

void App::add_to_notice(const std::string& words) {
  if (!outbox_.notice) return outbox_.tell(words);
  outbox_.notice->text += ' ' + words;
  outbox_.notice->seconds_left += 3;
}

void App::tick(double seconds, const OutOfTime& out_of_time) {
  if (outbox_.notice && !outbox_.notice->is_error && seconds > 0) {
    // A file may come after a long rest, or take long to read, and all that is in `seconds`.
    if (std::exchange(outbox_.notice->seen, true)) outbox_.notice->seconds_left -= seconds;
    if (outbox_.notice->seconds_left <= 0) outbox_.notice.reset();
  }
  keeper_.wake(*shown_);
  shown_->conceal_ending(course_.asks_for_guess());
  // These come first, since a run at top speed would leave them no time.
  if (busy()) keeper_.tick(seconds, true);
  for (ScreenState* screen : screens_.all)
    reporting_refusal(outbox_, [&] { screen->work_unseen(out_of_time); });
  reporting_refusal(outbox_, [&] { outbox_.prepare_more(out_of_time); });
  reporting_refusal(outbox_, [&] { sharing_.tick(*shown_, out_of_time); });
  reporting_refusal(outbox_, [&] { shown_->tick(std::min(seconds, longest_frame), out_of_time); });
  pump(out_of_time);
  course_.observe(*this);
  if (!busy()) keeper_.tick(0, false);
}

void App::pump(const OutOfTime& out_of_time) {
  for (ScreenState* screen : screens_.all) screen->pump(out_of_time);
  keeper_.work_was_done();
}

std::vector<Effect> App::take_effects() { return std::exchange(outbox_.effects, {}); }

bool App::busy() const {
  const auto on_workers = [](const ScreenState* screen) { return screen->activity().on_workers; };
  return busy_itself() || sharing_.animator().running() ||
         std::ranges::any_of(screens_.all, on_workers);
}

bool App::busy_itself() const {
  const auto unseen = [](const ScreenState* screen) { return screen->activity().unseen; };
  return shown_->activity().in_view || !outbox_.preparations.empty() || sharing_.busy() ||
         std::ranges::any_of(screens_.all, unseen);
}

std::string App::activity() const {
  for (const ScreenState* screen : screens_.all) {
    if (const Activity work = screen->activity(); work.unseen) return work.words;
  }
  const std::string words = shown_->activity().words;
  const bool preparing = !outbox_.preparations.empty() || sharing_.keeps_waiting();
  return words.empty() && preparing ? "Preparing the file…" : words;
}

Fragment App::link() const {
  Fragment fragment = shown_->address();
  course_.add_to(fragment);
  if (embedded_) fragment.add("embed", "1");
  return fragment;
}

press::Figure App::figure_to_print(const OutOfTime& out_of_time) {
  const std::vector<press::Show> shows = shown_->figures();
  if (shows.empty()) return {};
  const bool previewed = sharing_.open() && sharing_.part(*shown_) == SharePart::figure;
  const press::Show show = previewed ? sharing_.show(*shown_) : shows[0];
  bool ready = false;
  while (!ready && !out_of_time()) ready = shown_->prepare_figure(show, out_of_time);
  return shown_->figure(show);
}

Json App::state() const {
  Json json = shown_->state();
  if (!json.contains("link")) json["link"] = shown_->address().text();
  json["seeking"] = seeking();
  if (course_.lesson() != nullptr) json["lesson"] = course_.state();
  const std::string error = prompt()                         ? prompt()->error
                            : notice() && notice()->is_error ? notice()->text
                                                             : "";
  json["screen"] = shown_->name();
  json["address"] = address();
  json["busy"] = busy();
  json["sharing"] = sharing_.state(*shown_);
  json["can_undo"] = keeper_.can(UndoStack::undo);
  json["can_redo"] = keeper_.can(UndoStack::redo);
  json["narration"] = narration().text();
  json["error"] = error.empty() ? Json() : Json(error);
  json["notice"] = notice() && !notice()->is_error ? Json(notice()->text) : Json();
  return json;
}

}  // namespace stepback
