#include <stdexcept>
#include <utility>

#include "app/core/address.h"
#include "app/fake_host.h"
#include "base/strings.h"
#include "desktop/picture_file.h"
#include "native/assets.h"
#include "native/text_decoding.h"
#include "teach/survey.h"

namespace tsumeru::test {

app::Launch desktop_launch(const std::string& mode) {
  return {.options = {.mode = mode, .seed = "1"},
          .entropy = 7,
          .clock = {1'800'000'000'000, 0},
          .viewport = {{1280, 720}, 1, {0, 0, 1280, 720}},
          .speaks = true};
}

app::Launch phone_launch(const std::string& mode) {
  app::Launch launch = desktop_launch(mode);
  launch.is_browser = true;
  launch.is_touch_device = true;
  launch.copies_pictures = true;
  launch.page_url = "https://example.com/tsumeru/";
  launch.viewport = {{360, 640}, 3, {0, 0, 360, 640}};
  return launch;
}

/// Carries out one request.
class FakeHost::Services {
 public:
  Services(FakeHost& host, app::Reply& reply) : host_(host), reply_(reply) {}

  void operator()(const app::Load& load) {
    reply_.failure = host_.load_failure;
    if (reply_.failure == app::Failure::none) reply_with(host_.store, load.key);
  }

  void operator()(const app::LoadAll& load) {
    reply_.failure = host_.load_failure;
    if (reply_.failure != app::Failure::none) return;
    for (const std::string& key : host_.keys_under(load.prefix)) {
      const bool is_read = !load.keys_only && host_.store[key].size() <= load.most_bytes;
      reply_.entries.push_back({key, is_read ? host_.store[key] : ""});
    }
  }

  void operator()(const app::Save& save) {
    reply_.failure = host_.save_failure;
    std::size_t bytes = 0;
    for (const store::Entry& entry : save.entries) {
      if (!store::is_valid_key(entry.key)) throw std::runtime_error("bad key " + entry.key);
      bytes += entry.bytes.size();
    }
    if (bytes > 0 && host_.capacity != SIZE_MAX) {
      for (const auto& stored : host_.store) bytes += stored.second.size();
      if (bytes > host_.capacity) reply_.failure = app::Failure::no_space;
    }
    for (const auto& [key, expected] : save.expectations) {
      const auto found = host_.store.find(key);
      const std::string present = found == host_.store.end() ? "" : found->second;
      if (host_.save_failure == app::Failure::none &&
          (expected ? present != *expected : present.empty()))
        reply_.failure = app::Failure::conflict;
    }
    if (reply_.failure != app::Failure::none) return;
    for (const std::string& key : save.removals) host_.store.erase(key);
    for (const store::Entry& entry : save.entries) host_.store[entry.key] = entry.bytes;
  }
  void operator()(const app::Remove& remove) { host_.store.erase(remove.key); }
  void operator()(const app::SetAside& damaged) {
    if (auto entry = host_.store.extract(damaged.key)) {
      host_.store[std::string(store::damaged_prefix) + damaged.key] = entry.mapped();
    }
  }
  void operator()(const app::PickFile& /*pick*/) {
    if (!reply_with(host_.files, host_.picked_file)) reply_.failure = app::Failure::cancelled;
  }
  void operator()(const app::ListFolder& /*list*/) {
    reply_.text = "/files";
    for (const auto& file : host_.files) reply_.entries.push_back({file.first, ""});
  }
  void operator()(const app::ReadFile& read) {
    if (!reply_with(host_.files, read.path.substr(read.path.rfind('/') + 1)))
      reply_.failure = app::Failure::other;
  }
  void operator()(const app::ExportFile& file) {
    host_.files[file.name] = file.bytes;
    reply_.text = file.name;
  }
  void operator()(const app::ExportPicture& picture) {
    host_.pictures.push_back(picture);
    reply_.text = picture.name;
  }
  void operator()(const app::LoadAsset& load) {
    const auto text = native::find_asset(load.name);
    if (!text) throw std::runtime_error("no asset " + load.name);
    host_.assets_asked.push_back(load.name);
    if (load.name.starts_with("music/") && !host_.has_music) {
      reply_.failure = app::Failure::other;
    } else {
      reply_.text = *text;
    }
  }
  void operator()(const app::CopyText& copy) { host_.clipboard = copy.text; }
  void operator()(const app::ReadClipboard& /*read*/) {
    reply_.failure = host_.clipboard_failure;
    reply_.text = host_.clipboard;
  }
  void operator()(const app::DecodeText& decode) {
    const Result<native::DecodedText> decoded = native::decode_text(decode.bytes, decode.encoding);
    if (!decoded) {
      reply_.failure = app::Failure::unreadable;
      reply_.cause = decoded.error().cause;
      return;
    }
    reply_.text = decoded->text;
    reply_.encoding = decoded->encoding;
    reply_.is_unsure = decoded->is_unsure;
  }
  void operator()(const app::DecodePicture& decode) {
    Result<gfx::Bitmap> picture = desktop::decode_picture(decode.bytes, decode.longest_side);
    reply_.failure = picture ? app::Failure::none : app::Failure::unreadable;
    if (picture) reply_.picture = *std::move(picture);
  }
  void operator()(const app::CallServer& call) {
    ++host_.network_requests;
    if (host_.on_call) return host_.on_call(call, reply_);
    reply_.failure = app::Failure::other;
  }
  void operator()(const app::UseSocket& use) {
    ++host_.network_requests;
    if (host_.on_socket) host_.on_socket(use);
  }
  void operator()(const app::Speak& speak) {
    host_.spoken.push_back(speak.text);
    if (!speak.text.empty() && !host_.has_voice) reply_.failure = app::Failure::other;
  }
  void operator()(const app::RunSurvey& survey) {
    host_.survey_ = {};
    if (!survey.question.empty()) host_.survey_ = {reply_.id, survey};
    reply_.id = 0;
  }
  void operator()(const app::SetFullScreen& /*set*/) {}
  void operator()(const app::Quit& /*quit*/) { host_.has_quit = true; }

 private:
  bool reply_with(const Store& from, const std::string& key) {
    const auto found = from.find(key);
    if (found != from.end()) reply_.entries.push_back({key, found->second});
    return found != from.end();
  }

  FakeHost& host_;
  app::Reply& reply_;
};

FakeHost::FakeHost(app::Launch launch, Store stored)
    : shared_store_(std::make_shared<Store>(std::move(stored))), launch_(std::move(launch)) {
  relaunch();
}

FakeHost::FakeHost(const FakeHost& first, app::Launch launch)
    : shared_store_(first.shared_store_), launch_(std::move(launch)), now_(first.now_) {
  launch_.entropy += 1'000'000;
  relaunch();
}

void FakeHost::reload() {
  const app::Address query = app::Address::parse(address());
  launch_.options = {.mode = std::string(query["mode"]),
                     .seed = std::string(query["seed"]),
                     .stage = std::string(query["stage"]),
                     .lang = std::string(query["lang"]),
                     .booth = launch_.options.booth,
                     .query = address()};
  app_->handle(app::Closing{}, now_);
  for (const app::Request& request : app_->update(now_).requests) held_.push_back(request);
  for (const app::Request& request : held_) {
    app::Reply unheard;
    std::visit(Services(*this, unheard), request.what);
  }
  relaunch();
}

bool FakeHost::carry_out_one() {
  if (held_.empty()) return false;
  if (on_request) on_request(held_.front());
  app::Reply reply{held_.front().id};
  std::visit(Services(*this, reply), held_.front().what);
  held_.pop_front();
  app_->handle(reply, now_);
  return true;
}

void FakeHost::run_survey(const std::function<bool()>& goes_on) {
  const app::Request request = std::exchange(survey_, {}).value();
  bool is_stopped = false;
  const auto on_report = [&](const std::string& report) {
    send(app::Reply{.id = request.id, .entries = {{"", report}}, .is_partial = true});
    is_stopped = is_stopped || (goes_on && !goes_on());
  };
  const std::string last = teach::run_survey(std::get<app::RunSurvey>(request.what).question,
                                             on_report, [&] { return is_stopped; });
  send(is_stopped ? app::Reply{request.id, app::Failure::cancelled}
                  : app::Reply{.id = request.id, .entries = {{"", last}}});
}

void FakeHost::relaunch() {
  survey_.reset();
  held_.clear();
  ++launch_.entropy;
  launch_.clock.unix_ms += to_millis(now_);
  app_ = std::make_unique<app::App>(launch_, now_);
  frame();
}

void FakeHost::send(const app::HostEvent& event) {
  app_->handle(event, now_);
  frame();
}

void FakeHost::frame() {
  for (bool is_busy = true; is_busy;) {
    const app::Output& output = app_->update(now_);
    if (output.has_new_frame) {
      shown_ = output;
      ++frames_drawn;
      if (on_frame) on_frame(output.frame);
    }
    sounds_played += static_cast<int>(output.audio.cues.size());
    if (on_audio) on_audio(output.audio);
    announcements.insert(announcements.end(), output.announcements.begin(),
                         output.announcements.end());
    held_.insert(held_.end(), output.requests.begin(), output.requests.end());
    is_busy = false;
    while (!holds_requests && carry_out_one()) is_busy = true;
    for (int slice = 0; slice < slices_a_frame && app_->work(); ++slice)
      is_busy = is_busy || finishes_searches;
  }
}

void FakeHost::wait(Micros duration) {
  constexpr Micros frame_time = 16'667;
  const Micros end = now_ + duration;
  while (now_ < end) {
    now_ = std::min(end, std::max(now_ + frame_time, app_->next_wake()));
    frame();
  }
}

void FakeHost::key(const std::string& code, bool down) {
  const char letter = code.starts_with("Key") ? to_lower(code.back()) : '\0';
  send(ui::KeyInput{code, letter, down});
}

void FakeHost::press(const std::string& code) {
  key(code, true);
  wait(millis(40));
  key(code, false);
}

void FakeHost::pad(app::PadButton button, bool down, int slot) {
  send(ui::PadButtonInput{slot, static_cast<int>(button), down});
}

void FakeHost::press(app::PadButton button, int slot) {
  pad(button, true, slot);
  wait(millis(40));
  pad(button, false, slot);
}

void FakeHost::point(const std::string& id, ui::PointerInput::Phase phase, int finger) {
  if (widget(id).rect.empty()) send(ui::WidgetFocused{id});
  send(ui::PointerInput{phase, finger, widget(id).rect.centre(), launch_.is_touch_device});
}

void FakeHost::click(const std::string& id) {
  point(id, ui::PointerInput::Phase::down);
  point(id, ui::PointerInput::Phase::up);
}

bool FakeHost::has(const std::string& id) const {
  return std::any_of(shown_.widgets.begin(), shown_.widgets.end(),
                     [&id](const ui::Widget& found) { return found.id == id; });
}

const ui::Widget& FakeHost::widget(const std::string& id) const {
  std::string ids;
  for (const ui::Widget& found : shown_.widgets) {
    if (found.id == id) return found;
    ids += " " + found.id;
  }
  throw std::runtime_error("no widget " + id + " among" + ids);
}

bool FakeHost::shows(const std::string& words) const {
  return std::any_of(
      shown_.widgets.begin(), shown_.widgets.end(),
      [&words](const ui::Widget& found) { return found.name.find(words) != std::string::npos; });
}

std::vector<std::string> FakeHost::keys_under(const std::string& prefix) const {
  std::vector<std::string> keys;
  for (const auto& entry : store) {
    if (entry.first.starts_with(prefix)) keys.push_back(entry.first);
  }
  return keys;
}

}  // namespace tsumeru::test
