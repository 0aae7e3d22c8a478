// Everything that a person can ask of the app. The UI only reads state and sends these.
#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace stepback {

// What the app can ask to have typed or pasted.
enum class Question {
  value,
  list,
  position,
  alphabet,
  quiz_seed,
  trace,
  puzzle,
  file_name,
  code_setting,
  program_input,
  model,
  model_field,
  share_setting
};

// Each comment says what `index`, `number` and `text` hold.
enum class Verb {
  open_link,    // text
  arrive,       // text: the id of a visit, a space, and the address that the platform now shows
  travel,       // index: +1 or -1, through the history
  show_screen,  // index into the app's screens
  copy_link,
  paste,        // text: the bytes of a paste or a file
  paste_files,  // text: a bundle of them
  pick_file,
  ask,     // index: Question; number: the Key for a value, or which of the code's settings
  answer,  // text
  cancel_question,
  tell,      // text: what the platform did
  complain,  // text: what the platform could not do
  dismiss_notice,
  choose_view,  // text: NAME=VALUE, for the screen's ViewChoices
  undo,
  redo,
  save,              // at once, since the page may be closing
  stored_elsewhere,  // text: the key that another tab wrote; empty for any
  storage_failed,    // text: the cause
  open_saved,        // text: the item's key
  remove_saved,      // the same
  export_backup,     // a paste imports one

  set_theme,      // index: ThemeChoice
  set_text_size,  // number: a factor

  toggle_play,
  play,  // once any seek has arrived
  pause,
  step,
  back,
  restart,
  finish,
  seek,             // number: the step
  seek_solution,    // number: from 1
  jump_backtrack,   // index: +1 or -1
  jump_solution,    // index: +1 or -1
  jump_generation,  // index: +1 or -1
  set_speed,        // number: steps a second
  set_moves_only,   // index: 0 or 1

  set_algorithm,  // text: its name
  set_value,      // index: Key; number
  drag_value,     // the same, while the slider is held
  end_drag,
  new_seed,
  toggle_compare,
  select_run,  // index: 0 or 1
  export_solutions,
  export_path,
  copy_board,  // index: which, as the problem's desk numbers them; number: its layout
  save_board,  // the same

  edit,
  edit_blank,
  cancel_edit,
  finish_edit,
  clear_board,
  toggle_queen,     // index: the row; number: the column
  select_cell,      // index: the cell, or -1
  enter_value,      // index: the value, or -1 to erase; or text: a key that was typed
  load_example,     // index
  pick_puzzle,      // index into the file's puzzles
  read_as,          // index: the size, or 0 to work it out; text: the alphabet, or empty
  generate_puzzle,  // index: Level, or -1 to cancel; number: the size
  extend_verdict,

  edit_model,    // text: all of the model; index: the generation that was edited
  assign_value,  // index: the variable, or -1 to clear all; number: the value, or -1 to clear it
  pick_arc,      // index into the arcs that wait, or -1 to forget every pick
  move_node,     // index: the variable, or -1 to put all back; text: X:Y, as in a link's layout
  set_colours,   // number

  set_list,       // index: Key; text: its values
  set_runs,       // number
  chart_setting,  // index into the experiment's settings
  set_view,       // index: ExperimentView
  export_table,   // index: 1 for a row a run
  export_picture,

  toggle_quiz,
  pick_answer,    // index: a Prediction's pick
  set_quiz_seed,  // number
  copy_score,

  set_field,    // text: NAME=VALUE, as in a link to the checker or the Code screen
  pick_output,  // index into the checker's files, or the checks of an assignment

  edit_code,    // text: all of the file that is shown; index: the generation that was edited
  show_source,  // index into the files
  lead_with_source,
  remove_source,
  save_source,  // index: 1 for every file
  start_code_over,
  run_code,  // index: 1 to check it
  allow_code,
  stop_code,
  name_board,  // text: a variable
  show_marked_line,
  copy_output,
  code_news,       // text: CodeNews, packed
  python_loading,  // number: the share
  python_failed,   // text: the cause

  start_lesson,   // index into the lessons; -1 to leave
  turn_card,      // index: +1 or -1; or 0, to set up the open or last card again
  remove_lesson,  // index into the lessons
  choose_reply,   // index
  dismiss_welcome,

  // Sharing takes all from here to save_worksheet.
  sharing_loaded,  // index: 1, or 0 if it could not be
  set_sharing,     // index: ShareSetting; number
  save_figure,     // index: FigureFormat
  copy_figure,
  print_figure,
  save_animation,
  cancel_animation,
  save_table,
  copy_table,      // index: press::TableFormat
  save_worksheet,  // index: 1 for its key
  copy_embed_code,

  count_  // not a verb
};

using ViewChoices = std::map<std::string, std::string>;

struct Command {
  Verb verb;
  int index = 0;
  double number = 0;
  std::string text;
  // The commands of one press of the pointer, such as a drag, have one number. Others have 0.
  std::uint32_t press = 0;

  bool asks(Question question) const {
    return verb == Verb::ask && index == static_cast<int>(question);
  }
};

template <class Enum>
Command command(Verb verb, Enum index, double number = 0) {
  return {verb, static_cast<int>(index), number};
}

inline Command text_command(Verb verb, std::string_view text) {
  return {verb, 0, 0, std::string(text)};
}

}  // namespace stepback
