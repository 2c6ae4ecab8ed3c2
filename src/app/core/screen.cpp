#include "app/core/screen.h"

#include "app/core/context.h"

namespace tsumeru::app {

void Screen::on_back() { app.screens.close(); }

void Screen::ask(Requests::What what, Requests::OnReply on_reply) {
  app.requests.send(std::move(what), while_open(std::move(on_reply)));
}

}  // namespace tsumeru::app
