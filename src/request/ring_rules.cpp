// From a request to the rules of a ring problem.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <map>

#include "abut/request.hpp"
#include "formats/names.hpp"
#include "formats/ring/grid.hpp"
#include "formats/ring/pins.hpp"
#include "formats/specs.hpp"
#include "formats/text.hpp"
#include "request/naming.hpp"
#include "ring/model/problem.hpp"
#include "ring/rule/program.hpp"

namespace abut::ring {
namespace {

/// Returns `read()`, for a rule that computes with the values.
auto numeric_rule(const std::string& name, const Problem& problem, const auto& read) {
  if (problem.names.empty()) return request::naming(name, read);
  throw OptionError({name}, {Field{name}, " needs numbers, but the values are names, such as ",
                             formats::excerpt(problem.names[0])});
}

Set set_of(const TextOr<std::vector<Value>>& given, formats::Size n) {
  const auto* const text = std::get_if<std::string>(&given);
  return text != nullptr ? formats::parse_set(*text, n) : Set::of(std::get<1>(given));
}

void add_end(const std::string& name, const TextOr<Value>& given, formats::Size n, Problem& problem,
             std::optional<Value>& end) {
  const Value value = request::naming(name, [&] {
    const auto* const text = std::get_if<std::string>(&given);
    if (text == nullptr) return std::get<Value>(given);
    return problem.names.empty() ? formats::parse_amount(*text, 0, max_value, n)
                                 : formats::Names(problem.names).at(*text);
  });
  if (!problem.chain)
    throw OptionError({name}, {Field{"from"}, " and ", Field{"to"}, " need ", Field{"chain"}});
  if (end && end != value)
    throw OptionError(
        {name}, {Field{name}, " contradicts the mark in the grid, or the clue that is an end"});
  end = value;
}

void add_expression(const std::string& name, const std::optional<std::string>& text,
                    formats::Size n, Problem& problem, std::optional<Rule>& rule) {
  if (!text) return;
  request::naming(name, [&, &expression = *text] {
    rule = Rule(expression, problem, n);
    validate_rules(problem);
  });
}

/// Each clause holds by itself. Joined by `and`, a rule on pairs beside one on triples would miss
/// the last pair of a chain.
void add_clauses(const std::string& text, formats::Size n, Problem& problem) {
  enum Span : std::uint8_t { pairs, pairs_at_positions, triples };
  std::array<std::vector<std::string>, 3> by_span;
  for (const std::string& clause : clauses_of(text)) {
    const Rule::Program& program = problem.rule.emplace(clause, problem, n).program();
    validate_rules(problem);
    by_span[program.uses(Op::c)   ? triples
            : program.uses(Op::i) ? pairs_at_positions
                                  : pairs]
        .push_back(clause);
  }
  if (problem.chain && !by_span[pairs_at_positions].empty() && !by_span[triples].empty())
    throw Error(
        "in a chain, a rule that has i but not c can't go with one that has c; write them as one");
  const auto joined = [&](const std::vector<std::string>& clauses) {
    return Rule(
        clauses.size() == 1 ? clauses[0] : fmt::format("({})", fmt::join(clauses, ") and (")),
        problem, n);
  };
  std::vector<std::string>& beyond = by_span[triples];
  beyond.insert(beyond.end(), by_span[pairs_at_positions].begin(),
                by_span[pairs_at_positions].end());
  problem.rule = joined(beyond.empty() ? by_span[pairs] : beyond);
  if (beyond.empty() || by_span[pairs].empty()) return;
  // A problem holds one expression, so the other becomes a function. Like any rule, it is not asked
  // about a value beside itself unless that can happen.
  std::map<Value, int> copies;
  for (const Value value : problem.values)
    copies[value] += problem.values.size() == 1 && !problem.chain ? 2 : 1;
  std::erase_if(copies, [](const auto& entry) { return entry.second == 1; });
  const Rule on_pairs = joined(by_span[pairs]);
  (on_pairs.program().is_symmetric ? problem.fits : problem.follows) = [on_pairs, copies](Value a,
                                                                                          Value b) {
    return (a != b || copies.contains(a)) && on_pairs(a, b);
  };
}

void add_pins(const TextOr<std::vector<Value>>& given, formats::Size n, Problem& problem) {
  request::naming("at", [&] {
    if (const auto* const text = std::get_if<std::string>(&given)) {
      std::ranges::copy(formats::parse_pins(*text, problem, n), std::back_inserter(problem.at));
    } else {
      const std::vector<Value>& numbers = std::get<1>(given);
      if (numbers.size() % 2 != 0) throw Error("expected positions and their values");
      for (std::size_t index = 0; index < numbers.size(); index += 2)
        problem.at.push_back({static_cast<std::size_t>(std::min<Value>(numbers[index], SIZE_MAX)),
                              numbers[index + 1]});
    }
    // The rules for a stream of graphs have no values yet.
    if (!problem.values.empty()) validate_pins(problem);
  });
}

}  // namespace

std::vector<Leap> moves_of(const Request& request) {
  return request.moves.value_or(formats::parse_moves("step"));
}

Board board_of(const Request& request, const Source& source) {
  Source grid = source;
  grid.reading.waypoints |= request.waypoints;
  auto [problem, moves] = formats::read_grid_file(grid, request.moves.value_or(std::vector<Leap>()),
                                                  request.wrap.value_or(Wrap()));
  return {std::move(problem), std::move(moves)};
}

std::optional<Message> add_rules(const Request& request, const Setting& setting, Problem& problem) {
  const formats::Size n = setting.n;
  problem.chain |= request.chain;
  if (const auto& sum = request.sum)
    problem.sum = numeric_rule("sum", problem, [&, &given = *sum] { return set_of(given, n); });
  if (const auto& difference = request.difference) {
    problem.difference =
        numeric_rule("difference", problem, [&, &given = *difference] { return set_of(given, n); });
  }
  if (request.distinct == TextOr<bool>(true))
    throw OptionError({"distinct"},
                      {Field{"distinct"}, " needs an expression, such as 'abs(a-b)'"});
  if (const auto& text = request.rule)
    request::naming("rule", [&, &given = *text] { add_clauses(given, n, problem); });
  add_expression("place", request.place, n, problem, problem.place);
  add_expression("distinct", request::distinct_expression(request), n, problem, problem.distinct);

  if (request.from) add_end("from", *request.from, n, problem, problem.from);
  if (request.to) add_end("to", *request.to, n, problem, problem.to);
  if (request.at) add_pins(*request.at, n, problem);
  if (const auto& length = request.length)
    problem.length = request::naming("length", [&, &given = *length] { return set_of(given, n); });

  if (setting.has_pairs || problem.sum || problem.difference || problem.rule || problem.follows ||
      problem.place || problem.distinct)
    return std::nullopt;
  if (problem.names.empty()) {
    problem.sum = Set::prime();
    return std::nullopt;
  }
  return Message{"the values are names, such as ", formats::excerpt(problem.names[0]),
                 ", and with no ", Field{"avoid"}, " any order will do"};
}

}  // namespace abut::ring
