#include <fmt/compile.h>

#include "cli/commands.hpp"
#include "cli/io.hpp"
#include "cli/one_ahead.hpp"
#include "formats/specs.hpp"

namespace abut::cli {
namespace {

using ring::Problem;
using ring::Value;

struct Sizes {
  std::uint64_t first;
  std::uint64_t last;
  std::uint64_t step;
};

Sizes parse_sizes(std::string_view text) {
  const std::size_t colon = text.find(':');
  const std::string_view range = text.substr(0, colon);
  const std::size_t dots = range.find("..");
  if (dots == std::string_view::npos) throw Error("expected sizes such as 2..40 or 2..40:2");
  const std::uint64_t first = formats::parse_number(range.substr(0, dots), 1, ring::max_size);
  return {first, formats::parse_number(range.substr(dots + 2), first, ring::max_size),
          colon == std::string_view::npos
              ? 1
              : formats::parse_number(text.substr(colon + 1), 1, ring::max_size)};
}

/// The problem that the options describe, as yet without values.
Problem rules_of(const Arguments& arguments) {
  Problem rules{.sum = arguments.parsed("--sum", formats::parse_set),
                .difference = arguments.parsed("--difference", formats::parse_set),
                .chain = arguments.has("--chain"),
                .from = arguments.number("--from", 0, ring::max_value),
                .to = arguments.number("--to", 0, ring::max_value)};
  if (!rules.sum && !rules.difference && !arguments.has("--graph")) rules.sum = ring::Set::prime();
  if ((rules.from || rules.to) && !rules.chain) throw Error("--from and --to need --chain");
  return rules;
}

void solve(const Problem& problem, const Arguments& arguments, Session& session) {
  const auto result =
      (arguments.has("--first") ? ring::solve_first : ring::solve)(problem, session.options());
  const std::string_view separator = session.wants_json() ? ", " : " ";
  std::string text = session.wants_json() ? R"("values": [)" : "";
  for (const Value value : result.answer) {
    const fmt::format_int digits(value);
    text.append(digits.data(), digits.size()).append(separator);
  }
  if (!result.answer.empty()) text.resize(text.size() - separator.size());
  session.report(result, text += session.wants_json() ? ']' : '\n');
}

void list(const Problem& problem, Session& session) {
  const ring::LineStyle json{R"({"status": "solved", "values": [)", ", ", "]}\n"};
  const auto sink = [](std::string_view lines) {
    print(lines);
    return true;
  };
  session.report_list(ring::list_text(problem, sink, session.options(),
                                      session.wants_json() ? json : ring::LineStyle()));
}

void answer(const Problem& problem, const Arguments& arguments, Session& session) {
  if (arguments.verb == "solve") solve(problem, arguments, session);
  if (arguments.verb == "list") list(problem, session);
  if (arguments.verb == "count") session.report_count(ring::count(problem, session.options()));
  if (const auto path = arguments.text("--answer")) {
    session.report(ring::check(problem, ring::read_values(Input(*path).read_all())));
  }
}

void answer_sizes(Problem problem, const Sizes& sizes, const Arguments& arguments,
                  Session& session) {
  std::optional<std::uint64_t> index = arguments.number("--index-from", 0, ring::max_value);
  for (std::uint64_t size = sizes.first; size <= sizes.last && session.exit_code() != stopped;
       size += sizes.step) {
    problem.values = ring::range(1, size);
    session.lead_with(size, index ? (*index)++ : size);
    answer(problem, arguments, session);
  }
}

void answer_graphs(Problem problem, const std::string& path, const Arguments& arguments,
                   Session& session) {
  Input input(path);
  bool first = true;
  answer_each<Problem>(
      session, [&](auto sink) { ring::read_graphs(input.read_all(), sink); },
      [&](Problem graph, bool several) {
        if (several) require_one_problem(arguments, input.name());
        if (!std::exchange(first, false) && arguments.verb == "list" && !session.wants_json())
          print("\n");
        problem.values = std::move(graph.values);
        problem.edges = std::move(graph.edges);
        answer(problem, arguments, session);
      });
}

}  // namespace

void run_ring(const Arguments& arguments, Session& session) {
  const int sources = int{arguments.has("VALUES")} + int{arguments.has("--values")} +
                      int{arguments.has("--graph")} + int{arguments.has("--each")};
  if (sources != 1) {
    throw Error(std::string(sources == 0 ? "there are no values: " : "") +
                "give one of VALUES (such as 16), --values FILE, --graph FILE or --each A..B");
  }
  if (arguments.has("--index-from") && !arguments.has("--each"))
    throw Error("--index-from needs --each");
  Problem problem = rules_of(arguments);
  if (const auto sizes = arguments.parsed("--each", parse_sizes)) {
    require_one_problem(arguments, "--each");
    return answer_sizes(problem, *sizes, arguments, session);
  }
  if (const auto path = arguments.text("--graph"))
    return answer_graphs(problem, *path, arguments, session);
  if (const auto path = arguments.text("--values"))
    problem.values = ring::read_values(Input(*path).read_all());
  if (auto values = arguments.parsed("VALUES", formats::parse_values))
    problem.values = std::move(*values);
  answer(problem, arguments, session);
}

}  // namespace abut::cli
