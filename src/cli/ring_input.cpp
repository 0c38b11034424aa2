#include "cli/ring_input.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace abut::cli {
namespace {

void require_one_source(const Arguments& arguments) {
  const auto mentions_n = [&](std::string_view name) {
    return formats::mentions_n(arguments.text(name).value_or(""));
  };
  const bool each_is_a_source =
      arguments.has("--each") && !mentions_n("VALUES") && !mentions_n("--grid");
  int sources = int{each_is_a_source};
  for (const char* const name : {"VALUES", "--values", "--graph", "--grid"})
    sources += int{arguments.has(name)};
  if (sources == 1) return;
  if (sources == 2 && each_is_a_source)
    throw Error(
        "--each needs values or a grid that depend on n, such as 0..n or --grid 3xn, or else none");
  throw Error(std::string(sources == 0 ? "there are no values: " : "") +
              "give one of VALUES (such as 16), --values FILE, --graph FILE or --each A..B" +
              (sources == 0 ? "" : ", or --grid"));
}

void require_one_standard_input(const Arguments& arguments) {
  std::ptrdiff_t from_standard_input = 0;
  for (const OptionSpec& spec : arguments.specs) {
    if (spec.file == FileRole::read)
      from_standard_input += std::ranges::count(arguments.all(spec.name), "-");
  }
  if (from_standard_input > 1) throw Error("only one file can be standard input");
}

}  // namespace

RingInput::RingInput(const Arguments& arguments, Readings& readings)
    : arguments_(arguments), reading_(reading_of(arguments.request)), readings_(readings) {
  require_one_source(arguments);
  require_one_standard_input(arguments);
  const bool has_main_file =
      arguments.has("--values") || arguments.has("--graph") || arguments.has("--grid");
  Reading reading = has_main_file ? Reading{.directed = reading_.directed} : reading_;
  reading.format = arguments.text("--avoid-format").value_or(reading.format);
  // One file serves every size, so it may have numbers that a smaller size lacks.
  reading.ignore_unknown = reading_.ignore_unknown || arguments.has("--each");
  for (const std::string_view option : {"--avoid", "--avoid-both"}) {
    reading.both_ways = option == "--avoid-both";
    for (const std::string& path : arguments.all(option))
      avoid_.push_back(readings.of_pairs(pair_files_.emplace_back(path, reading).read_all()));
  }
  reading = has_main_file ? Reading{.directed = reading_.directed} : reading_;
  reading.format = arguments.text("--together-format").value_or(reading.format);
  reading.ignore_unknown = false;
  for (const std::string& path : arguments.all("--together"))
    together_.push_back(readings.of_pairs(pair_files_.emplace_back(path, reading).read_all()));
}

ring::Problem RingInput::problem(formats::Size n) {
  if (const auto grid = arguments_.text("--grid")) return completed(board(*grid, n).problem, n);
  if (const auto path = arguments_.text("--values"))
    return completed(
        ring::read_named_values(readings_.of_problems(Input(*path, reading_).read_all())));
  auto values = arguments_.parsed(
      "VALUES", [&](std::string_view text) { return formats::parse_values(text, n); });
  if (!values) return completed({ring::range(1, n.value_or(0))}, n);
  if (!n && formats::is_plain_size(arguments_.text("VALUES").value_or(""))) n = values->size();
  return completed({std::move(*values)}, n);
}

ring::Board RingInput::board(const std::string& grid, formats::Size n) {
  const std::vector<ring::Leap> leaps = ring::moves_of(arguments_.request);
  const auto size = arguments_.parsed(
      "--grid", [&](std::string_view text) { return formats::parse_grid(text, n); });
  if (size && *size)
    return {ring::tours(**size, leaps, {}, arguments_.request.wrap.value_or(Wrap())), leaps};
  if (n) throw Error("--each needs a grid that depends on n, such as 3xn");
  return ring::board_of(arguments_.request,
                        readings_.of_problems(Input(grid, reading_).read_all()));
}

ring::Problem RingInput::completed(ring::Problem problem, formats::Size n) {
  const bool has_pairs = arguments_.has("--graph") || arguments_.has("--grid") || !avoid_.empty() ||
                         !together_.empty();
  if (const auto remark = ring::add_rules(arguments_.request, {has_pairs, n}, problem))
    note(remark->worded(option_for));
  for (Source& pairs : avoid_) {
    ring::read_pairs_to_avoid(pairs, problem);
    pairs.on_note = nullptr;  // Once will do.
  }
  for (Source& pairs : together_) {
    ring::read_pairs_together(pairs, problem);
    pairs.on_note = nullptr;
  }
  return problem;
}

}  // namespace abut::cli
