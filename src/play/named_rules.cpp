#include "play/named_rules.h"

#include <fmt/format.h>

#include "base/base64.h"
#include "base/hash.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "blocks/rule_fields.h"
#include "play/setup_bytes.h"

namespace tsumeru::play {
namespace {

constexpr std::string_view rules_code_prefix = "rules";
constexpr std::size_t checksum_digits = 8;

std::string checksum_of(std::string_view text) { return fmt::format("{:08x}", crc32(text)); }

}  // namespace

Status check_rules_name(std::string_view name) {
  if (utf8::decode(name).size() > longest_rules_name)
    return fail({"a name has at most {} characters", "名前は{}文字までです"}, longest_rules_name);
  if (excerpt(name, longest_rules_name) != name)
    return fail({"a name is one line of text", "名前は1行の文字にしてください"});
  return Done{};
}

std::string to_code(const NamedRules& named) {
  const std::string body = to_base64url(named.name + '\n' + to_text(named.rules));
  return fmt::format("{}{}-{}{}", rules_code_prefix, rules_code_version, body, checksum_of(body));
}

Result<NamedRules> parse_rules_code(std::string_view code) {
  const std::size_t dash = code.find('-');
  const std::optional<int> version =
      code.starts_with(rules_code_prefix) && dash != std::string_view::npos
          ? parse_integer<int>(code.substr(0, dash).substr(rules_code_prefix.size()))
          : std::nullopt;
  if (!version || *version < 1)
    return fail({"it is not a code for rules", "ルールのコードではありません"});
  if (*version > rules_code_version) return newer_version(*version, rules_code_version);
  if (code.size() > longest_rules_code)
    return fail({"a code has at most {} characters", "コードは{}文字までです"}, longest_rules_code);

  code.remove_prefix(dash + 1);
  const std::string_view body =
      code.substr(0, code.size() - std::min(code.size(), checksum_digits));
  const std::string text = from_base64url(body).value_or("");
  const std::size_t name_end = text.find('\n');
  if (code.substr(body.size()) != checksum_of(body) || name_end == std::string::npos)
    return fail({"the code is cut short or damaged", "コードが途中で切れているか、壊れています"});
  const std::string name = text.substr(0, name_end);
  if (const Status checked = check_rules_name(name); !checked) return checked.error();
  const Result<blocks::Rules> rules = parse_stored_rules(text.substr(name_end + 1));
  if (!rules) return rules.error();
  return NamedRules{name, *rules};
}

}  // namespace tsumeru::play
