#include "study/lesson.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include "core/input_error.hpp"
#include "runs/fragment.hpp"
#include "runs/report.hpp"

namespace stepback {
namespace {

constexpr std::array<std::string_view, 5> task_names{"step", "finish", "place", "predict",
                                                     "choose"};
constexpr const char* format_key = "stepback-lesson";

void check_fields(const Json& object, std::initializer_list<std::string_view> known) {
  if (!object.is_object()) refuse("expected an object in braces");
  for (const auto& field : object.items()) {
    if (std::ranges::count(known, field.key()) == 0)
      refuse("there is no field named ", quote(field.key()));
  }
}

std::string text_field(const Json& object, const char* name, bool required = true) {
  const auto field = object.find(name);
  if (field == object.end() && !required) return "";
  if (field == object.end() || !field->is_string()) refuse(quote(name), " must be given, as text");
  return printable(field->get<std::string>());
}

const Json& list_field(const Json& object, const char* name, std::size_t least, std::size_t most) {
  const auto field = object.find(name);
  if (field == object.end() || !field->is_array() || field->size() < least || field->size() > most)
    refuse(quote(name), " must be a list of ", least, " to ", most);
  return *field;
}

void read_choices(const Json& json, Card& card) {
  for (const Json& choice : list_field(json, "choices", 2, 4)) {
    check_fields(choice, {"text", "reply", "right"});
    card.choices.push_back({LessonText::parse(text_field(choice, "text")),
                            LessonText::parse(text_field(choice, "reply")),
                            choice.contains("right") && choice["right"] == true});
  }
  if (std::ranges::none_of(card.choices, &Card::Choice::right))
    refuse("one of the choices must have \"right\": true");
}

Card read_card(const Json& json) {
  check_fields(json, {"link", "text", "do", "until", "set", "choices", "then", "otherwise"});
  const auto task = std::ranges::find(task_names, text_field(json, "do"));
  if (task == task_names.end())
    refuse("\"do\" must be ", listed({task_names.begin(), task_names.end()}, "or"));
  Card card{text_field(json, "link"), LessonText::parse(text_field(json, "text")),
            static_cast<Card::Task>(task - task_names.begin())};
  card.then = LessonText::parse(text_field(json, "then", false));
  card.otherwise = LessonText::parse(text_field(json, "otherwise", false));
  const Fragment link = Fragment::parse(card.link);
  if (link.screen() == "lesson" || link.has("lesson") || link.has("embed"))
    refuse("its link cannot hold lesson or embed");
  if (card.task == Card::Task::predict && !link.has("quiz"))
    refuse("to predict, its link needs quiz=1");
  if (card.task == Card::Task::choose) read_choices(json, card);
  if (card.task == Card::Task::step || card.task == Card::Task::place) {
    if (!json.contains("until") || !json["until"].is_number_unsigned())
      refuse("\"until\" must be given, as a whole number");
    card.until = json["until"].get<Count>();
  }
  if (!json.contains("set")) return card;
  if (!json["set"].is_object()) refuse("\"set\" must be an object in braces");
  for (const auto& setting : json["set"].items()) {
    if (setting.value().is_structured())
      refuse("each value in \"set\" must be a number, text, true or false");
    card.settings[setting.key()] = setting_text(setting.value());
  }
  return card;
}

}  // namespace

LessonText LessonText::parse(std::string_view text) {
  LessonText parsed;
  for (Tone tone = Tone::plain; !text.empty();) {
    const std::string_view words = text.substr(0, std::min(text.find('{'), text.find("**")));
    parsed.sentence.spans.push_back({std::string(words), tone});
    parsed.unclaimed += concat(words, ' ');
    text.remove_prefix(words.size());
    if (text.starts_with("**")) {
      tone = tone == Tone::plain ? Tone::strong : Tone::plain;
      text.remove_prefix(2);
    } else if (!text.empty()) {
      const auto end = text.find('}');
      const auto parts = split(text.substr(1, end - 1), '|');
      if (end == text.npos || parts.size() < 2 || parts.size() > 3)
        refuse("a claim is {shown|path} or {shown|path|overrides}, not ", quote(text));
      parsed.claims.push_back({std::string(parts[0]), std::string(parts[1]),
                               std::string(parts.size() > 2 ? parts[2] : "")});
      parsed.sentence.spans.push_back({std::string(parts[0]), tone});
      text.remove_prefix(end + 1);
    }
  }
  return parsed;
}

bool Lesson::looks_like_one(std::string_view bytes) {
  return bytes.substr(0, longest_file).find(concat('"', format_key, '"')) != bytes.npos;
}

Lesson Lesson::parse(std::string_view json) {
  if (json.size() > longest_file) refuse("that lesson is longer than the limit of 64 KiB");
  const Json file = parse_json("the lesson", json);
  if (!file.contains(format_key) || file[format_key] != version)
    refuse("this Stepback reads lessons that have \"", format_key, "\": ", version);
  check_fields(file, {format_key, "name", "title", "cards"});
  Lesson lesson{text_field(file, "name"), text_field(file, "title")};
  if (lesson.name.empty() || !std::ranges::all_of(lesson.name, [](char c) {
        return is_letter(c) || is_digit(c) || c == '-';
      })) {
    refuse("a lesson's name may hold only letters, digits and dashes, unlike ", quote(lesson.name));
  }
  for (const Json& card : list_field(file, "cards", 1, 50)) {
    try {
      lesson.cards.push_back(read_card(card));
    } catch (const InputError& error) {
      refuse("card ", lesson.cards.size() + 1, ": ", error.what());
    }
  }
  return lesson;
}

std::vector<Lesson> built_in_lessons() {
  // Made by cmake/lessons.cmake.
  const std::vector<std::string_view> files{
#include "lesson_files.inc"
  };
  std::vector<Lesson> lessons(files.size());
  std::ranges::transform(files, lessons.begin(), Lesson::parse);
  return lessons;
}

}  // namespace stepback
