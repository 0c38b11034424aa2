// Users' text, made safe to show.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace abut::show {

/// Control characters and bytes that are not UTF-8 become escapes such as \x1b, so that text can't
/// steer a terminal.
std::string printable(std::string_view text);

/// Printable text for HTML or SVG, in an element or an attribute.
std::string markup(std::string_view text);

/// The terminal columns that printable text takes.
std::size_t width_of(std::string_view text);

}  // namespace abut::show
