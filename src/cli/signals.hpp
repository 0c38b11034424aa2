#pragma once

#include <stop_token>

namespace abut::cli {

/// INT, TERM and USR1 then request a stop. A closed pipe ends the program quietly.
void handle_signals();

std::stop_token stop_token();

}  // namespace abut::cli
