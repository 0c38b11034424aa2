// What the operating system lets this process use.
#pragma once

namespace abut::search {

unsigned available_processors();

/// The bytes that may still be allocated: the least that free memory, the control group and the
/// resource limits allow.
double available_memory();

}  // namespace abut::search
