// What the operating system lets this process use.
#pragma once

#include <thread>

namespace abut::search {

unsigned available_processors();

/// Linux may leave a new thread waiting behind its parent for milliseconds, beside an idle
/// processor. This moves it away once, and leaves it free to go anywhere.
void move_off_this_processor(std::jthread& thread);

/// The bytes that may still be allocated: the least that free memory, the control group and the
/// resource limits allow.
double available_memory();

}  // namespace abut::search
