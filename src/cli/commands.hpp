#pragma once

#include "cli/session.hpp"

namespace abut::cli {

void run_ring(const Arguments& arguments, Session& session);
void run_tiles(const Arguments& arguments, Session& session);
void run_merge(const Arguments& arguments, Session& session);
void run_stress(const Arguments& arguments, Session& session);
void run_judge(const Arguments& arguments, Session& session);

}  // namespace abut::cli
