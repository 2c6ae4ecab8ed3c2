#include "desktop/services.h"

#include <filesystem>

#include "base/overloaded.h"
#include "desktop/image.h"
#include "desktop/picture_file.h"
#include "desktop/renderer.h"
#include "desktop/software_canvas.h"
#include "native/assets.h"
#include "native/text_decoding.h"

namespace tsumeru::desktop {
namespace {

namespace fs = std::filesystem;

app::Failure failure_of(std::error_code error) {
  if (error == std::errc::no_space_on_device || error.value() == EDQUOT) {
    return app::Failure::no_space;
  }
  if (error == native::FileStore::conflict) return app::Failure::conflict;
  return error == std::errc::file_too_large ? app::Failure::too_large : app::Failure::other;
}

app::Reply reply_after(std::error_code error, std::vector<store::Entry> entries = {}) {
  if (error) return {.failure = failure_of(error), .text = error.message()};
  return {.entries = std::move(entries)};
}

app::Reply reply_with_one(std::error_code error, std::optional<store::Entry> entry) {
  app::Reply reply = reply_after(error);
  if (!error && entry) reply.entries.push_back(*std::move(entry));
  return reply;
}

app::Reply read_users_file(const app::ReadFile& request) {
  auto [error, bytes] = native::read_regular_file(request.path, request.most_bytes);
  return reply_with_one(error, store::Entry{fs::path(request.path).filename(), std::move(bytes)});
}

app::Reply decode(const app::DecodeText& request) {
  Result<native::DecodedText> decoded = native::decode_text(request.bytes, request.encoding);
  if (!decoded) return {.failure = app::Failure::unreadable, .cause = decoded.error().cause};
  return {.text = std::move(decoded->text),
          .encoding = decoded->encoding,
          .is_unsure = decoded->is_unsure};
}

app::Reply decode(const app::DecodePicture& request) {
  Result<gfx::Bitmap> picture = decode_picture(request.bytes, request.longest_side);
  if (!picture) return {.failure = app::Failure::unreadable, .cause = picture.error().cause};
  return {.picture = *std::move(picture)};
}

app::Reply load_asset(const app::LoadAsset& request) {
  const std::optional<std::string_view> text = native::find_asset(request.name);
  if (!text) return reply_after(make_error_code(std::errc::no_such_file_or_directory));
  return {.text = std::string(*text)};
}

std::string png_of(const app::ExportPicture& request) {
  PictureCanvas canvas;
  Renderer(canvas).draw(request.frame, request.width, request.height);
  return encode_png(canvas.picture());
}

}  // namespace

std::optional<app::Reply> Services::answer(const app::Request& request) {
  const Overloaded carry_out{
      [&](const app::Load& load) {
        auto [error, entry] = store_.load(load.key);
        return reply_with_one(error, std::move(entry));
      },
      [&](const app::LoadAll& load) {
        auto [error, entries] = store_.load_all(load.prefix, load.keys_only ? 0 : load.most_bytes);
        return reply_after(error, std::move(entries));
      },
      [&](const app::Save& save) {
        std::vector<native::Expectation> expectations;
        expectations.reserve(save.expectations.size());
        for (const auto& [key, bytes] : save.expectations) expectations.push_back({key, bytes});
        return reply_after(store_.save(save.entries, save.removals, expectations));
      },
      [&](const app::Remove& remove) { return reply_after(store_.remove(remove.key)); },
      [&](const app::SetAside& damaged) { return reply_after(store_.set_aside(damaged.key)); },
      [](const app::PickFile&) { return reply_after(make_error_code(std::errc::not_supported)); },
      [&](const app::ListFolder& folder) { return list_folder(folder); },
      [](const app::ReadFile& file) { return read_users_file(file); },
      [&](const app::ExportFile& file) { return export_file(file); },
      [&](const app::ExportPicture& picture) {
        // SDL's clipboard holds only text.
        if (picture.name.empty()) return reply_after(make_error_code(std::errc::not_supported));
        return export_file({picture.name, png_of(picture)});
      },
      [](const app::LoadAsset& asset) { return load_asset(asset); },
      [](const app::DecodeText& text) { return decode(text); },
      [](const app::DecodePicture& picture) { return decode(picture); },
      [](const auto&) { return std::nullopt; },
  };
  auto reply = std::visit<std::optional<app::Reply>>(carry_out, request.what);
  if (reply) reply->id = request.id;
  return reply;
}

app::Reply Services::list_folder(const app::ListFolder& request) const {
  std::error_code error;
  const fs::path folder =
      fs::canonical(request.path.empty() ? export_folder_ : request.path, error);
  if (error) return reply_after(error);

  std::vector<store::Entry> names;
  fs::directory_iterator item(folder, error);
  for (; !error && item != fs::directory_iterator(); item.increment(error)) {
    const std::string name = item->path().filename();
    std::error_code ignored;
    if (!name.starts_with('.')) names.push_back({item->is_directory(ignored) ? name + '/' : name});
  }
  if (error) return reply_after(error);
  std::ranges::sort(names, {}, &store::Entry::key);
  return {.text = folder, .entries = std::move(names)};
}

app::Reply Services::export_file(const app::ExportFile& request) {
  // The name may come from a user's own words, and must stay a visible file in this folder.
  std::string name = request.name;
  std::ranges::replace_if(
      name, [](unsigned char byte) { return byte == '/' || byte < ' '; }, '_');
  if (name.empty() || name.front() == '.') name.insert(0, "tsumeru");
  const std::size_t dot = std::min(name.rfind('.'), name.size());

  if (const std::error_code error = disk_.create_folders(export_folder_)) return reply_after(error);
  for (int copy = 1;; ++copy) {
    const std::string path =
        fmt::format("{}/{}{}{}", export_folder_, name.substr(0, dot),
                    copy == 1 ? "" : fmt::format(" ({})", copy), name.substr(dot));
    const std::error_code error = disk_.create_file(path, request.bytes);
    if (!error) return {.text = path};
    if (error != std::errc::file_exists) return reply_after(error);
  }
}

app::FileDropped read_dropped_file(const std::string& path) {
  auto [error, bytes] = native::read_regular_file(path, app::largest_dropped_file);
  return {fs::path(path).filename(), std::move(bytes), error == std::errc::file_too_large};
}

}  // namespace tsumeru::desktop
