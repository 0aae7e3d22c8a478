#include "runs/snapshot.hpp"

#include "core/input_error.hpp"

namespace stepback {
namespace {

double within(const Json& number, double least, double most) {
  const auto value = number.get<double>();
  if (value < least || value > most) refuse("that was damaged in storage, and cannot be opened");
  return value;
}

}  // namespace

Json roomy_object() {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(8);
  return object;
}

Count count_of(const Json& number) {
  // The largest counts of solutions have more digits than a double.
  return number.is_number_unsigned() ? number.get<Count>()
                                     : static_cast<Count>(within(number, 0, 0x1p63));
}

int int_of(const Json& number) { return static_cast<int>(within(number, -1e9, 1e9)); }

}  // namespace stepback
