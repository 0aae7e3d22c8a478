// Where one can go and what one can do: as a sheet on a small screen, and as parts for the header.
#include "ui/chrome/chrome.hpp"
#include "ui/share/share_sheet.hpp"

namespace stepback::ui {
namespace {

void screen_group(Context& ui, Rect& flow, std::string_view title, Purpose purpose,
                  std::vector<Action> row = {}) {
  for (const ScreenView& view : ui.views) {
    if (view.purpose == purpose && view.under == nullptr)
      row.push_back(screen_tab(ui, view, Look::outlined));
  }
  heading(ui, flow, title);
  button_row(ui, flow, row);
}

void places_and_actions(Context& ui, Rect& flow) {
  const ClosingChoices closing(ui);
  screen_group(ui, flow, "Watch a search", Purpose::watching);
  screen_group(ui, flow, "Your own work", Purpose::own_code,
               {Action({bring_sheet, "Bring a problem"})});
  screen_group(ui, flow, "Measure", Purpose::measuring);
  heading(ui, flow, "On this screen");
  std::vector<Action> of_the_run = screen_actions(ui.app);
  const Action copy_link = of_the_run.back();
  of_the_run.pop_back();
  if (ui.app.on_workbench()) {
    of_the_run.insert(of_the_run.begin(), Action({"algorithm", "Algorithm…"}));
    button_row(ui, flow, of_the_run);
  }
  button_row(ui, flow, {copy_link, Action({std::string(share_sheet_name), "Share"})});
}

}  // namespace

Command show_command(const App& app, const ScreenState& screen) {
  return {Verb::show_screen, app.screens().index_of(screen)};
}

const ScreenView& open_tab_of(const Context& ui) {
  const ScreenView& shown = ui.view_of(ui.app.shown());
  return shown.under != nullptr ? ui.view_of(*shown.under) : shown;
}

Action screen_tab(const Context& ui, const ScreenView& view, Look look) {
  return {{concat("screen:", view.state->name()), std::string(view.title), look,
           &view == &open_tab_of(ui)},
          show_command(ui.app, *view.state)};
}

std::vector<Action> screen_actions(const App& app) {
  std::vector<Action> actions;
  if (app.on_workbench() && !app.workbench().draft()) {
    actions.push_back({{"predict",
                        "Predict",
                        {},
                        app.workbench().quiz().has_value(),
                        !app.workbench().comparing()},
                       {Verb::toggle_quiz}});
    actions.push_back(
        {{"compare", "Compare", {}, app.workbench().comparing()}, {Verb::toggle_compare}});
  }
  actions.push_back({{"copy-link", "Copy link"}, {Verb::copy_link}});
  return actions;
}

Button saved_button(Look look) { return {"saved", "Saved", look, {}, true, "Saved work"}; }

void display_settings(Context& ui, Rect& flow) {
  const Profile& profile = ui.app.profile();
  const std::vector<Option> themes{{"system", "System"}, {"light", "Light"}, {"dark", "Dark"}};
  if (const auto theme =
          choice(ui, flow, "theme", "Theme", themes, static_cast<int>(profile.theme()))) {
    ui.send({Verb::set_theme, *theme});
  }
  const std::vector<Option> sizes{
      {"100", "100%"}, {"125", "125%"}, {"150", "150%"}, {"200", "200%"}};
  constexpr std::array factors{1.0, 1.25, 1.5, 2.0};
  const auto current =
      static_cast<int>(std::ranges::find(factors, profile.text_size()) - factors.begin());
  if (const auto size = choice(ui, flow, "text-size", "Text size", sizes, current))
    ui.send({Verb::set_text_size, 0, factors[*size]});
}

void menu(Context& ui, Rect& flow) {
  places_and_actions(ui, flow);
  heading(ui, flow, "On this device");
  sheet_buttons(ui, flow, {{"lessons", "Lessons"}, saved_button(Look::outlined), {"help", "Keys"}});
  display_settings(ui, flow);
}

}  // namespace stepback::ui
