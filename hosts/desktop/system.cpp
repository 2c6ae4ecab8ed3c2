#include "desktop/system.h"

#include <gio/gio.h>

#include <chrono>
#include <ctime>

#include "desktop/owned.h"

namespace tsumeru::desktop {
namespace {

bool gnome_has_animations_off() {
  GSettingsSchemaSource* schemas = g_settings_schema_source_get_default();
  if (schemas == nullptr) return false;
  // GSettings aborts on a schema or key that isn't installed.
  constexpr const char* key = "enable-animations";
  const Owned<GSettingsSchema, g_settings_schema_unref> schema(
      g_settings_schema_source_lookup(schemas, "org.gnome.desktop.interface", TRUE));
  if (!schema || g_settings_schema_has_key(schema.get(), key) == FALSE) return false;
  const Owned<GSettings, g_object_unref> settings(
      g_settings_new_full(schema.get(), nullptr, nullptr));
  return g_settings_get_boolean(settings.get(), key) == FALSE;
}

bool is_off_in_config(const std::string& file, const char* group, const char* key) {
  const Owned<GKeyFile, g_key_file_unref> config(g_key_file_new());
  const std::string path = std::string(g_get_user_config_dir()) + '/' + file;
  if (g_key_file_load_from_file(config.get(), path.c_str(), G_KEY_FILE_NONE, nullptr) == FALSE) {
    return false;
  }
  const Owned<char, g_free> value(g_key_file_get_value(config.get(), group, key, nullptr));
  return g_strcmp0(value.get(), "0") == 0 || g_strcmp0(value.get(), "false") == 0;
}

}  // namespace

Micros monotonic_now() {
  return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::microseconds(1);
}

app::WallClock wall_clock() {
  const auto now = std::chrono::system_clock::now();
  const std::time_t time = std::chrono::system_clock::to_time_t(now);
  std::tm local{};
  localtime_r(&time, &local);
  return {now.time_since_epoch() / std::chrono::milliseconds(1),
          static_cast<int>(local.tm_gmtoff / 60)};
}

Language system_language() {
  for (const char* const* name = g_get_language_names(); *name != nullptr; ++name) {
    if (std::string_view(*name) == "ja") return Language::japanese;
    if (std::string_view(*name) == "en") break;
  }
  return Language::english;
}

bool prefers_reduced_motion() {
  return is_off_in_config("gtk-3.0/settings.ini", "Settings", "gtk-enable-animations") ||
         is_off_in_config("kdeglobals", "KDE", "AnimationDurationFactor") ||
         gnome_has_animations_off();
}

std::string downloads_folder() {
  if (const char* folder = g_get_user_special_dir(G_USER_DIRECTORY_DOWNLOAD)) return folder;
  const std::string home = g_get_home_dir();
  const std::string usual = home + "/Downloads";
  return g_file_test(usual.c_str(), G_FILE_TEST_IS_DIR) == TRUE ? usual : home;
}

}  // namespace tsumeru::desktop
