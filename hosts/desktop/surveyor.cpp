#include "desktop/surveyor.h"

#include <utility>

#include "teach/survey.h"

namespace tsumeru::desktop {

bool Surveyor::start(const app::Request& request) {
  const auto* survey = std::get_if<app::RunSurvey>(&request.what);
  if (survey == nullptr) return false;
  latest_request_ = request.id;
  worker_.add([this, id = request.id, question = survey->question] {
    run(id, question);
    return Worker::FollowUp();
  });
  return true;
}

std::vector<app::Reply> Surveyor::take_replies() {
  const std::lock_guard lock(mutex_);
  return std::exchange(replies_, {});
}

void Surveyor::run(std::uint32_t id, const std::string& question) {
  if (question.empty()) return post({id});
  const auto on_report = [&](const std::string& report) {
    post({.id = id, .entries = {{"", report}}, .is_partial = true});
  };
  std::string last = teach::run_survey(question, on_report, [&] { return id != latest_request_; });
  if (id != latest_request_) return post({id, app::Failure::cancelled});
  post({.id = id, .entries = {{"", std::move(last)}}});
}

void Surveyor::post(app::Reply reply) {
  {
    const std::lock_guard lock(mutex_);
    replies_.push_back(std::move(reply));
  }
  wake_owner_();
}

}  // namespace tsumeru::desktop
