#include "cli/signals.hpp"

#include <csignal>

namespace abut::cli {
namespace {

std::stop_source& source() {
  static std::stop_source stop;
  return stop;
}

// Nothing registers a stop callback, so this is one atomic operation, and safe in a handler.
void request_stop(int /*signal*/) { source().request_stop(); }

}  // namespace

void handle_signals() {
  source();
  struct sigaction action{};
  action.sa_handler = request_stop;  // Without SA_RESTART, so that a waiting read ends too.
  for (const int signal : {SIGINT, SIGTERM, SIGUSR1}) sigaction(signal, &action, nullptr);
  (void)std::signal(SIGPIPE, SIG_DFL);
  (void)std::signal(SIGXFSZ, SIG_IGN);  // A file size limit then fails the write, like a full disk.
}

std::stop_token stop_token() { return source().get_token(); }

}  // namespace abut::cli
