#include "runs/fragment.hpp"

#include <algorithm>

#include "core/input_error.hpp"
#include "runs/parameters.hpp"

namespace stepback {
namespace {

constexpr std::string_view hex_digits = "0123456789ABCDEF";

std::string decoded(std::string_view text) {
  std::string plain;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (text[i] != '%') {
      plain += text[i];
      continue;
    }
    const auto digit = [&](std::size_t at) {
      const auto value = at < text.size() ? hex_digits.find(upper(text[at])) : text.npos;
      if (value == text.npos) refuse("the link has a broken escape at ", quote(text.substr(i, 3)));
      return value;
    };
    plain += static_cast<char>(digit(i + 1) * 16 + digit(i + 2));
    i += 2;
  }
  return plain;
}

std::string encoded(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    const auto byte = static_cast<unsigned char>(c);
    const bool plain =
        is_digit(c) || is_letter(c) || std::string_view(".,:-_").find(c) != text.npos;
    safe += plain ? std::string(1, c) : concat('%', hex_digits[byte / 16], hex_digits[byte % 16]);
  }
  return safe;
}

}  // namespace

Fragment Fragment::parse(std::string_view link) {
  link = trimmed(link);
  if (link.size() > longest_link) refuse("the link is longer than the limit of 64 KiB");
  if (const auto hash = link.find('#'); hash != link.npos) link.remove_prefix(hash + 1);
  const auto question = link.find('?');
  Fragment fragment(link.substr(0, question));
  for (const std::string_view field :
       split(question == link.npos ? "" : link.substr(question + 1), '&')) {
    if (field.empty()) continue;
    const auto equals = field.find('=');
    const std::string name = decoded(field.substr(0, equals));
    if (fragment.has(name)) refuse("the link gives ", quote(name), " twice");
    if (fragment.fields_.size() == 100) refuse("the link has more than 100 parameters");
    fragment.add(name, equals == field.npos ? "" : decoded(field.substr(equals + 1)));
  }
  if (const auto version = fragment.take("v");
      version && *version != std::to_string(link_version)) {
    refuse("the link has version ", quote(*version), ", and this Stepback reads version ",
           link_version);
  }
  return fragment;
}

void Fragment::add(std::string_view name, std::string_view value) {
  fields_.push_back({std::string(name), std::string(value)});
}

bool Fragment::has(std::string_view name) const {
  return std::ranges::find(fields_, name, &Field::name) != fields_.end();
}

std::optional<std::string> Fragment::take(std::string_view name) {
  const auto field = std::ranges::find(fields_, name, &Field::name);
  if (field == fields_.end()) return {};
  std::string value = std::move(field->value);
  fields_.erase(field);
  return value;
}

bool Fragment::take_flag(std::string_view name) {
  Parameter flag = parameter(Key::all);
  flag.name = name;
  return flag.parse(take(name).value_or("0")) != 0;
}

void Fragment::refuse_leftovers() const {
  if (!fields_.empty()) refuse("the link has an unknown parameter, ", quote(fields_[0].name));
}

std::string Fragment::text() const {
  std::string link = concat('#', screen_, "?v=", link_version);
  for (const Field& field : fields_) link += concat('&', field.name, '=', encoded(field.value));
  return link;
}

std::map<std::string, std::string, std::less<>> Fragment::rest() const {
  std::map<std::string, std::string, std::less<>> fields;
  for (const Field& field : fields_) fields[field.name] = field.value;
  return fields;
}

void drop_page_fields(Fragment& fragment) {
  fragment.take_flag("embed");
  fragment.take("lesson");
  fragment.take("card");
}

}  // namespace stepback
