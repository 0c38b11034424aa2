// The page's questions about rings and chains.
#include <fmt/format.h>

#include <algorithm>

#include "browser/job.hpp"
#include "browser/recording.hpp"
#include "browser/ring_answers.hpp"
#include "formats/headings.hpp"
#include "formats/specs.hpp"
#include "ring/backtrack/stepwise.hpp"
#include "ring/model/problem.hpp"

namespace abut::browser {
namespace {

using ring::Problem;
using ring::Value;

bool has_main_file(const Job& job) {
  return job.has_file("values") || job.has_file("graph") || job.has_file("grid");
}

/// Adds the rules, the ends and the files of pairs to some values or a graph.
Problem completed(Job& job, Problem problem, formats::Size n = {}) {
  const bool has_pairs = problem.edges || job.has_file("avoid") || job.has_file("avoid_both") ||
                         job.has_file("together");
  // The seating task reads its table without its rules, so it is no news that there are none.
  if (const auto remark = ring::add_rules(job.request(), {has_pairs, n}, problem);
      remark && !job.text("table") && job.verb() != "sample")
    job.note(*remark);
  const Reading asked = reading_of(job.request());
  const auto pairs_file = [&](const std::string& name) {
    Reading reading = has_main_file(job) ? Reading{.directed = asked.directed} : asked;
    reading.format = job.text(name + "_format").value_or(reading.format);
    // One file serves every size, so it may have numbers that a smaller size lacks.
    reading.ignore_unknown = name == "avoid" && (asked.ignore_unknown || job.text("each"));
    return job.file(name, reading, !has_main_file(job));
  };
  if (job.has_file("avoid")) ring::read_pairs_to_avoid(pairs_file("avoid"), problem);
  if (job.has_file("avoid_both")) {
    Source groups = pairs_file("avoid_both");
    groups.reading.both_ways = true;
    ring::read_pairs_to_avoid(groups, problem);
  }
  if (job.has_file("together")) ring::read_pairs_together(pairs_file("together"), problem);
  return problem;
}

/// From values or a grid in the short notation, which may depend on the size `n`.
Problem typed_problem(Job& job, formats::Size n) {
  if (job.text("grid")) {
    const ring::Grid grid = job.parsed("grid", [&](const std::string& text) {
      if (const auto size = formats::parse_grid(text, n)) return *size;
      throw Error("expected a width and a height, such as 3xn");
    });
    return completed(
        job,
        ring::tours(grid, ring::moves_of(job.request()), {}, job.request().wrap.value_or(Wrap())),
        n);
  }
  std::vector<Value> values = job.parsed("values", [&](const std::string& text) {
    std::vector<Value> parsed = formats::parse_values(text, n);
    if (!n && formats::is_plain_size(text)) n = parsed.size();
    return parsed;
  });
  return completed(job, {std::move(values)}, n);
}

/// The seating task reads a table before any rule names one of its columns. A plain list has no
/// headings, and stays as it is.
Source with_known_heading(Source source) {
  Source silent = source;
  silent.on_note = nullptr;
  formats::Table table(silent, {formats::separator_of(silent, formats::Spaces::belong_to_names)});
  const auto is_divided = [](const formats::Row& row) { return row.filled() > 1; };
  const std::vector<formats::Row> rows = table.peek();
  if (rows.size() < 2 || 2 * std::ranges::count_if(rows, is_divided) < std::ssize(rows))
    return source;
  // The form asks for headings, so one that is usual in any column is enough to show them.
  const formats::Row& first = *std::ranges::find_if(rows, is_divided);
  const bool is_headed =
      source.reading.header != false &&
      std::ranges::any_of(first.cells, formats::is_heading, &formats::Cell::text);
  if (const auto headings =
          is_headed ? first : formats::read_top(table, {.could_be_row = is_divided}))
    source.reading.known_heading = headings->cells.back().text;
  return source;
}

std::vector<Problem> problems_of(Job& job) {
  const Reading reading = reading_of(job.request());
  std::vector<Problem> problems;
  if (job.has_file("graph")) {
    const Source source = job.file("graph", reading);
    ring::read_graphs(source, [&](Problem graph) {
      Job::require_room(problems.size(), source);
      problems.push_back(completed(job, std::move(graph)));
    });
    if (problems.empty()) throw Error(source.name + " has no graph");
  } else if (job.has_file("grid")) {
    problems.push_back(
        completed(job, ring::board_of(job.request(), job.file("grid", reading)).problem));
  } else if (job.has_file("values")) {
    const Source source = job.file("values", reading);
    const bool seeks_headings = job.text("table") && reading.known_heading.empty();
    problems.push_back(completed(
        job, ring::read_named_values(seeks_headings ? with_known_heading(source) : source)));
  } else {
    problems.push_back(typed_problem(job, {}));
  }
  return problems;
}

/// The first values and pairs, for the user to compare with what they meant.
void describe(const Job& job, const Problem& problem) {
  constexpr std::size_t most_shown = 12;
  const auto first_of = [&](const auto& items, const auto& in_words) {
    Json words = Json::array();
    for (const auto& item : std::span(items).first(std::min(items.size(), most_shown)))
      words.push_back(in_words(item));
    return Json{{"first", words}, {"total", items.size()}};
  };
  const auto value_in_words = [&](Value value) { return ring::label(problem, value); };
  const auto pair_in_words = [&](const ring::Edge& pair) {
    return value_in_words(pair.first) + (problem.directed ? " → " : " – ") +
           value_in_words(pair.second);
  };
  const std::vector<ring::Edge> no_edges;
  const auto text_of = [&](Value value) {
    return problem.names.empty() ? std::to_string(value) : problem.names[value];
  };
  Json columns = Json::array();
  for (const ring::Column& column : problem.columns) {
    columns.push_back(
        {{"heading", column.heading},
         {"holds_values", std::ranges::equal(column.cells, problem.values, {}, {}, text_of)}});
  }
  job.emit("ring", {{"board", page_board(problem)},
                    {"has_names", !problem.names.empty()},
                    {"columns", columns},
                    {"values", first_of(problem.values, value_in_words)},
                    {"edges", first_of(problem.edges ? *problem.edges : no_edges, pair_in_words)},
                    {"avoid", first_of(problem.avoid, pair_in_words)},
                    {"together", first_of(problem.together, pair_in_words)}});
}

void list(const Job& job, const Problem& problem) {
  const Options options = job.options();
  const auto pass_on = [&](std::string_view lines) {
    job.emit("text", {{"text", lines}});
    return true;
  };
  const CountResult result = ring::list_text(problem, pass_on, options);
  job.report_count(result, {{"is_cut", options.limit && result.count == *options.limit}});
}

Status count(const Job& job, const Problem& problem, Json members = Json::object()) {
  const CountResult result = ring::count(problem, job.options());
  if (ring::has_numbered_seats(problem)) members["has_numbered_seats"] = true;
  job.report_count(result, members);
  return result.status;
}

void watch(const Job& job, const Problem& problem) {
  report_replay(job, {.ring = &problem}, [&](const Options& options, const auto& stepping) {
    return ring::list_stepwise(problem, [](auto) { return true; }, options, stepping);
  });
}

void count_each_size(Job& job) {
  const std::string source = job.text("grid") ? "grid" : "values";
  if (!formats::mentions_n(job.text(source).value_or(""))) {
    throw OptionError({source}, {Field{source}, " must depend on the size n, as ",
                                 source == "grid" ? "3xn does" : "1..n and 0..2n do"});
  }
  const auto [first, last, step] = job.parsed("each", [&](const std::string& text) {
    formats::Sizes sizes = formats::parse_sizes(text);
    const bool is_open = sizes.last == ring::max_size;
    if (is_open)
      sizes.last =
          std::min<std::uint64_t>(sizes.last, sizes.first + (Job::most_problems - 1) * sizes.step);
    if ((sizes.last - sizes.first) / sizes.step >= Job::most_problems)
      throw Error(fmt::format("the page counts at most {} sizes", Job::most_problems));
    return sizes;
  });
  for (std::uint64_t size = first; size <= last; size += step) {
    if (count(job, typed_problem(job, size), {{"size", size}}) == Status::stopped) return;
  }
}

}  // namespace

void run_ring(Job& job) {
  if (job.text("each")) return count_each_size(job);
  if (job.verb() == "generate") return make_path_puzzle(job);
  const std::vector<Problem> problems = problems_of(job);
  if (job.verb() == "read") return describe(job, problems.front());
  if (job.text("replay")) {
    if (problems.size() > 1) throw Error("a replay takes one graph, and this file has several");
    return watch(job, problems.front());
  }
  for (std::size_t index = 0; index < problems.size(); ++index) {
    if (job.verb() == "solve") solve_ring(job, problems[index], index < Job::most_pictures);
    if (job.verb() == "sample") draw_ring(job, problems[index], index < Job::most_pictures);
    if (job.verb() == "longest") find_longest(job, problems[index], index < Job::most_pictures);
    if (job.verb() == "list") list(job, problems[index]);
    if (job.verb() == "count") count(job, problems[index]);
  }
}

}  // namespace abut::browser
