#include "desktop/signals.h"

#include <SDL.h>
#include <pthread.h>

#include <csignal>

namespace tsumeru::desktop {

void wake_event_loop() {
  SDL_Event event{.type = SDL_USEREVENT};
  SDL_PushEvent(&event);
}

QuitSignals::QuitSignals() {
  sigset_t signals;
  sigemptyset(&signals);
  for (const int number : {SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, number);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  thread_ = std::thread([this, signals] {
    int number = 0;
    sigwait(&signals, &number);
    if (!has_arrived_.exchange(true)) wake_event_loop();
  });
}

QuitSignals::~QuitSignals() {
  if (!has_arrived_.exchange(true)) pthread_kill(thread_.native_handle(), SIGHUP);
  thread_.join();
}

}  // namespace tsumeru::desktop
