#include "cli/ring_answerer.hpp"

#include <fmt/format.h>

#include <boost/algorithm/string/replace.hpp>

#include "cli/best_output.hpp"
#include "cli/io.hpp"
#include "cli/observer.hpp"
#include "cli/ring_longest.hpp"
#include "formats/answers/answers.hpp"
#include "formats/answers/steps.hpp"
#include "platform/console/streams.hpp"
#include "ring/backtrack/stepwise.hpp"
#include "show/labels.hpp"
#include "show/svg.hpp"
#include "show/terminal.hpp"

namespace abut::cli {

using formats::AnswerForm;
using ring::Value;

ring::Solution solve_as_asked(const ring::Problem& problem, const Arguments& arguments,
                              const Options& options) {
  return (arguments.has("--first") ? ring::solve_first : ring::solve)(problem, options);
}

ring::GraphFormat graph_format_of(const Arguments& arguments) {
  using ring::GraphFormat;
  const GraphFormat format =
      arguments.parsed("--as", ring::read_graph_format)
          .value_or(arguments.has("--json") ? GraphFormat::json : GraphFormat::edges);
  if (arguments.has("--json") && format != GraphFormat::json)
    throw Error("--json contradicts --as");
  return format;
}

RingAnswerer::RingAnswerer(const ring::Problem& problem, const Arguments& arguments,
                           Session& session)
    : problem_(problem), arguments_(arguments), session_(session) {
  if (arguments.verb != "convert") form_ = arguments.parsed("--as", formats::parse_answer_form);
  if (form_ == AnswerForm::grid && !problem.grid) throw Error("--as grid needs --grid");
  if (form_ && arguments.verb != "check" && session.wants_json())
    throw Error("--json contradicts --as");
  if (session.wants_json()) style_ = formats::json_values_style(session.json(Status::solved));
  if (problem.names.empty()) return;
  // `check` reads the escapes back, so a name's own "\x" must not look like one.
  style_.word = [this](Value value) {
    return session_.wants_json() ? formats::json_text(problem_.names[value])
                                 : show::printable(boost::replace_all_copy(
                                       ring::label(problem_, value), "\\x", "\\x5cx"));
  };
}

void RingAnswerer::answer() {
  const std::optional<std::string> picture = arguments_.text("--svg");
  if (picture && problem_.values.size() > show::most_values_drawn) {
    throw Error(fmt::format("--svg draws at most {} values", show::most_values_drawn));
  }
  if (arguments_.verb == "solve") solve();
  if (arguments_.verb == "list") list();
  if (arguments_.verb == "sample") sample();
  if (arguments_.verb == "count") count();
  if (arguments_.verb == "best") best();
  if (arguments_.verb == "longest") longest();
  if (arguments_.verb == "convert") convert();
  if (const auto path = arguments_.text("--answer")) check(*path);
  if (picture) save_picture(*picture, first_.empty() ? "" : show::draw_ring(problem_, first_));
}

void RingAnswerer::report(const Result& result, std::span<const Value> answer) {
  session_.report(result, shown(answer), problem_.names);
}

std::string RingAnswerer::in_form(std::span<const Value> answer) const {
  if (form_ == AnswerForm::grid) return ring::write_steps(problem_, answer);
  return form_ == AnswerForm::pairs ? safe_for_output(ring::write_pairs(problem_, answer))
                                    : spelt(answer);
}

bool RingAnswerer::print_next(std::span<const Value> answer) {
  const bool has_many_lines = form_.value_or(AnswerForm::line) != AnswerForm::line;
  if (first_.empty()) first_.assign(answer.begin(), answer.end());
  print((std::exchange(has_printed_, true) && has_many_lines ? "\n" : "") + in_form(answer));
  return true;
}

std::string RingAnswerer::shown(std::span<const Value> answer) const {
  const bool draws = problem_.grid && !form_ && !answer.empty() && !session_.wants_json() &&
                     !arguments_.has("--each") && platform::is_terminal(stdout);
  const std::string drawing = draws ? show::draw_tour_for_terminal(problem_, answer) : "";
  return drawing.empty() ? in_form(answer) : drawing;
}

std::optional<CountResult> RingAnswerer::observe(const Sink& sink) {
  const auto search = [&](const Options& options, const search::Stepping& stepping, bool gives) {
    const auto give = [&](std::span<const Value> values) {
      if (first_.empty()) first_.assign(values.begin(), values.end());
      return !gives || !sink || sink(values);
    };
    return ring::list_stepwise(problem_, give, options, stepping);
  };
  return Observer(arguments_, session_, {.ring = &problem_}).run(search);
}

std::string RingAnswerer::spelt(std::span<const Value> values) const {
  std::string text = style_.open;
  for (const Value value : values) {
    const fmt::format_int digits(value);
    (style_.word ? text.append(style_.word(value)) : text.append(digits.data(), digits.size()))
        .append(style_.separator);
  }
  if (!values.empty()) text.resize(text.size() - style_.separator.size());
  text += style_.close;
  return text;
}

void RingAnswerer::solve() {
  if (const auto watched = observe(nullptr)) return report(as_solved(*watched), first_);
  ring::Solution result = solve_as_asked(problem_, arguments_, session_.options());
  first_ = std::move(result.answer);
  report(result, first_);
}

void RingAnswerer::list() {
  const auto print_one = [&](std::span<const Value> values) { return print_next(values); };
  if (const auto watched = observe(print_one)) return session_.report_list(*watched);
  if (form_) return session_.report_list(ring::list(problem_, print_one, session_.options()));
  if (arguments_.has("--svg") && first_.empty()) {
    Options options = session_.options();
    options.limit = std::min<std::uint64_t>(options.limit.value_or(1), 1);
    ring::list(
        problem_,
        [&](std::span<const Value> values) {
          first_.assign(values.begin(), values.end());
          return false;
        },
        options);
  }
  const auto print_block = [](std::string_view lines) {
    print(lines);
    return true;
  };
  session_.report_list(ring::list_text(problem_, print_block, session_.options(), style_));
}

void RingAnswerer::sample() {
  if (arguments_.request.approximate)
    note("these draws come from a Markov chain, and are only nearly fair");
  const auto print_one = [&](std::span<const Value> values) { return print_next(values); };
  session_.report_draws(ring::sample(problem_, print_one, session_.options_to_draw()),
                        problem_.names);
}

void RingAnswerer::count() {
  const std::optional<CountResult> watched = observe(nullptr);
  session_.report_count(watched ? *watched : ring::count(problem_, session_.options()));
}

void RingAnswerer::best() {
  BestReporter reporter(arguments_, session_);
  ring::BestRing result =
      ring::best(problem_, reporter.options(),
                 [&](const ring::BestRing& better) { reporter.note_better(better); });
  first_ = std::move(result.answer);
  if (session_.wants_json())
    style_.open = formats::json_values_style(reporter.json(result, result.proved)).open;
  reporter.report(result, result.proved, shown(first_));
}

void RingAnswerer::longest() {
  const auto show_answer = [&](std::span<const Value> answer, const Json& members) {
    if (session_.wants_json()) style_.open = formats::json_values_style(members).open;
    return shown(answer);
  };
  first_ = answer_longest(problem_, show_answer, arguments_, session_);
}

void RingAnswerer::convert() {
  const ring::GraphFormat format = graph_format_of(arguments_);
  const auto write = [](std::string_view text) { print(safe_for_output(std::string(text))); };
  session_.report_end(ring::write_graph(problem_, format, write, session_.options()));
}

void RingAnswerer::score(const ring::Problem& problem, std::span<const Value> values) {
  const ScoreResult result = ring::score(problem, values);
  const auto describe = [&](std::size_t index) {
    const auto [first, second] = result.breaks[index];
    const auto entry = [&](std::size_t place) {
      return problem.names.empty() ? Json(values[place]) : Json(problem.names[values[place]]);
    };
    return std::pair(
        fmt::format("{} and {}, at positions {} and {}", ring::label(problem, values[first]),
                    ring::label(problem, values[second]), first + 1, second + 1),
        Json{{"positions", {first + 1, second + 1}},
             {"values", Json::array({entry(first), entry(second)})}});
  };
  if (result.status == Status::scored && first_.empty())
    first_.assign(values.begin(), values.end());
  report_score(result, describe, session_);
}

void RingAnswerer::judge(const ring::Problem& problem, std::span<const Value> values) {
  arguments_.verb == "score" ? score(problem, values)
                             : session_.report(ring::check(problem, values));
}

void RingAnswerer::check(const std::string& path) {
  if (form_ == AnswerForm::pairs) throw Error("check reads a line or a grid, and not pairs");
  Input file(path);
  const Source source = file.read_all();
  if (form_ ? form_ == AnswerForm::grid : formats::has_boards_of_steps(source, problem_)) {
    for (const auto& [cells, fault] : formats::read_boards_of_steps(source, problem_))
      fault.empty() ? judge(problem_, cells) : session_.report({Status::invalid, fault});
    return;
  }
  formats::Names names(problem_.names);
  const auto answers = formats::read_rings(source, problem_.length ? 1 : problem_.values.size(),
                                           problem_.names.empty() ? nullptr : &names);
  // A stranger needs a name too, for the verdict.
  std::optional<ring::Problem> with_strangers;
  if (names.in_order() != problem_.names) with_strangers.emplace(problem_).names = names.in_order();
  const ring::Problem& problem = with_strangers ? *with_strangers : problem_;
  for (const auto& values : answers) judge(problem, values);
}

}  // namespace abut::cli
