#include "store/fields.h"

#include "base/json.h"
#include "base/strings.h"

namespace tsumeru::store {

Error bad_field(std::string_view name) {
  return fail({"\"{}\" is missing or has a value that it can't have",
               "「{}」がないか、値が正しくありません"},
              excerpt(name));
}

Result<Fields> Fields::decode(std::string_view bytes) {
  if (bytes.empty()) return empty_entry();
  if (bytes.size() > most_bytes) return fail({"it is larger than 1 MB", "1 MBを超えています"});
  const Result<Json> json = parse_json(bytes);
  if (!json) return json.error();
  const auto stored_version = as_integer(member(*json, "version"), 1);
  if (!stored_version) return bad_field("version");
  if (*stored_version > version) return newer_version(*stored_version, version);

  Fields fields;
  for (const auto& item : json->items()) {
    if (item.key() == "version") continue;
    if (const auto number = as_integer(item.value())) {
      fields.set(item.key(), *number);
    } else if (const auto on = as_bool(item.value())) {
      fields.set(item.key(), *on);
    } else if (const auto text = as_string(item.value())) {
      fields.set(item.key(), std::string(*text));
    } else {
      return bad_field(item.key());
    }
  }
  return fields;
}

std::string Fields::encode() const {
  Json json{{"version", version}};
  for (const auto& field : values_) {
    std::visit([&](const auto& value) { json[field.first] = value; }, field.second);
  }
  return to_text(json) + '\n';
}

}  // namespace tsumeru::store
