#include "study/checker/grade.hpp"

#include <nlohmann/json.hpp>

namespace stepback {

Sentence Grade::headline() const {
  if (!mistake) {
    return say(good("It matches ", algorithm->mention()), " for all ", plural(steps, "step"),
               ", and ", judge->ending(), '.');
  }
  const std::string where = concat(grouped(mistake->line), " leaves ", algorithm->mention());
  return say(
      size_that_fits ? warn("With N = ", convention->size, ", line ", where) : bad("Line ", where),
      named ? "" : ", the closest match", ": expected ", strong(mistake->expected), ", and got ",
      strong(mistake->got), ". ", mistake->reason);
}

Json Grade::json(std::string_view file) const {
  Json json;
  json["matches"] = !mistake;
  json["algorithm"] = algorithm->name;
  json["steps"] = steps;
  if (mistake) {
    json["line"] = mistake->line;
    json["expected"] = mistake->expected;
    json["got"] = mistake->got;
    json["reason"] = mistake->reason;
    json["mistake"] = mistake->kind;
    json["diagnosis"] = diagnosis.empty() ? Json() : Json(diagnosis);
  } else {
    json["status"] = name_of(judge->status());
  }
  if (mistake || !named) json["variants"] = variants;
  const bool has_squares = convention->grid() != nullptr;
  json["from"] = has_squares ? Json(convention->first) : Json();
  json["by"] = has_squares ? Json(convention->by_columns ? "columns" : "rows") : Json();
  json["remarks"] = remarks;
  json["file"] = file;
  return json;
}

Json refusal_json(std::string_view file, std::string_view cause) {
  Json json;
  json["matches"] = nullptr;
  json["reason"] = cause;
  json["file"] = file;
  return json;
}

}  // namespace stepback
