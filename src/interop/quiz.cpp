#include "interop/quiz.h"

#include "interop/hold.h"

namespace tsumeru::interop {
namespace {

using blocks::PieceType;

void skip_spaces(std::string_view& text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(" \t\r\n")));
}

bool pop_mark(std::string_view& text, std::string_view mark) {
  skip_spaces(text);
  if (!text.starts_with(mark)) return false;
  text.remove_prefix(mark.size());
  return true;
}

std::optional<PieceType> pop_piece(std::string_view& text) {
  skip_spaces(text);
  const auto type = text.empty() ? std::nullopt : blocks::piece_type_from(text.front());
  if (type) text.remove_prefix(1);
  return type;
}

/// With nothing left in the queue, the held piece comes into play.
void release_last_piece(Quiz& quiz) {
  if (quiz.queue.empty() && quiz.held) quiz.queue.push_back(*std::exchange(quiz.held, {}));
}

}  // namespace

std::optional<Quiz> parse_quiz(std::string_view comment) {
  if (!comment.starts_with("#Q=") || !pop_mark(comment, "#Q=") || !pop_mark(comment, "["))
    return std::nullopt;
  Quiz quiz{.held = pop_piece(comment)};
  if (!pop_mark(comment, "]") || !pop_mark(comment, "(")) return std::nullopt;
  if (const auto in_play = pop_piece(comment)) quiz.queue.push_back(*in_play);
  if (!pop_mark(comment, ")")) return std::nullopt;
  release_last_piece(quiz);
  while (const auto next = pop_piece(comment)) quiz.queue.push_back(*next);
  quiz.rest = comment;
  return quiz;
}

std::string to_comment(const Quiz& quiz) {
  std::string held;
  if (quiz.held) held = letter_of(*quiz.held);
  std::string queue = blocks::letters_of(quiz.queue);
  queue.insert(std::min<std::size_t>(1, queue.size()), ")");
  return "#Q=[" + held + "](" + queue + quiz.rest;
}

std::string comment_after(const std::string& comment, std::optional<PieceType> locked) {
  std::optional<Quiz> quiz = parse_quiz(comment);
  if (!quiz) return comment;
  if (locked && take_piece(*locked, quiz->queue, quiz->held)) release_last_piece(*quiz);
  if (!quiz->queue.empty()) return to_comment(*quiz);
  return quiz->rest.substr(quiz->rest.starts_with(';') ? 1 : 0);
}

}  // namespace tsumeru::interop
