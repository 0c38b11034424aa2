#include "show/replay.hpp"

#include <fmt/format.h>

#include "formats/json.hpp"
#include "replay_page.hpp"
#include "show/labels.hpp"
#include "show/svg.hpp"

namespace abut::show {
namespace {

/// A JSON string that can't end or confuse the script element that holds it.
std::string quoted(std::string_view text) {
  std::string safe;
  for (const char c : formats::json_string(printable(text))) {
    safe += c == '<' ? std::string("\\u003c") : std::string(1, c);
  }
  return safe;
}

}  // namespace

Replay::Replay(const Subject& subject) : subject_(subject) {
  if (subject.ring != nullptr && subject.ring->values.size() > most_values) {
    throw Error(fmt::format("a replay shows at most {} values", most_values));
  }
}

void Replay::record(const search::Step& step) {
  is_cut_ = is_cut_ || step_count_ == most_steps || steps_.size() > most_bytes;
  if (is_cut_) return;
  std::vector<std::size_t> numbers;
  numbers.reserve(step.choices.size());
  for (const std::uint64_t code : step.choices) {
    numbers.push_back(numbers_.try_emplace(code, numbers_.size()).first->second);
  }
  steps_ += fmt::format("{}\n[{},{},{},[{}],{}]", step_count_++ == 0 ? "" : ",",
                        static_cast<int>(step.kind), step.depth, step.spot, fmt::join(numbers, ","),
                        quoted(narrate(subject_, step)));
}

std::string Replay::page(std::string_view source, std::string_view ending) const {
  const tiles::Puzzle* const puzzle = subject_.puzzle;
  const auto palette = puzzle != nullptr ? palette_of(*puzzle) : std::map<std::string, Paint>();
  std::vector<std::string> names(numbers_.size());
  std::string symbols;
  for (const auto& [code, number] : numbers_) {
    names[number] = quoted(subject_.choice_name(code));
    if (puzzle == nullptr) continue;
    symbols +=
        fmt::format("<symbol id=\"choice{}\" viewBox=\"-1 -1 102 102\">{}</symbol>\n", number,
                    draw_tile(*puzzle, {code / 4, static_cast<unsigned>(code % 4)}, palette));
  }
  const std::string shape =
      puzzle != nullptr
          ? fmt::format(R"("shape":"board","width":{},"spots":{})", puzzle->width,
                        puzzle->tiles.size())
          : fmt::format(R"("shape":"{}","width":0,"spots":{})",
                        subject_.ring->chain ? "chain" : "ring", subject_.ring->values.size());
  const std::string recording =
      fmt::format(R"({{{},"cut":{},"ending":{},"names":[{}],"steps":[{}]}})", shape, is_cut_,
                  quoted(ending), fmt::join(names, ","), steps_);
  const std::string title = subject_.title() + (source.empty() ? "" : ": " + std::string(source));
  return fmt::format(fmt::runtime(page_html), fmt::arg("title", markup(title)),
                     fmt::arg("style", page_css), fmt::arg("symbols", symbols),
                     fmt::arg("recording", recording), fmt::arg("script", page_script));
}

}  // namespace abut::show
