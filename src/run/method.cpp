#include "run/method.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "abut/option_error.hpp"

namespace abut {
namespace {

constexpr std::array<std::string_view, 35> method_names{"",
                                                        "deduction",
                                                        "search",
                                                        "plain search",
                                                        "sat",
                                                        "rotation",
                                                        "tails",
                                                        "frontier",
                                                        "subsets",
                                                        "minors",
                                                        "batch",
                                                        "merge",
                                                        "annealing",
                                                        "deal",
                                                        "beam",
                                                        "branch and bound",
                                                        "elimination",
                                                        "1-trees",
                                                        "flow",
                                                        "patching",
                                                        "hubs",
                                                        "cover parity",
                                                        "walks",
                                                        "complement",
                                                        "repair",
                                                        "mates",
                                                        "halves",
                                                        "clues",
                                                        "shuffle",
                                                        "covers",
                                                        "backbite",
                                                        "metropolis",
                                                        "branch and cut",
                                                        "propagation",
                                                        "strips"};

}  // namespace

std::string_view name_of(Method method) {
  return method_names.at(static_cast<std::size_t>(method));
}

std::optional<Method> method_named(std::string_view name) {
  const auto index = std::ranges::find(method_names, name) - method_names.begin();
  if (index == std::ssize(method_names)) return std::nullopt;
  return static_cast<Method>(index);
}

void require_method(const Options& options, std::initializer_list<Method> known) {
  if (options.method.empty()) return;
  std::vector<std::string> choices;
  for (const Method method : known) {
    if (name_of(method) == options.method) return;
    choices.emplace_back(name_of(method));
  }
  throw OptionError({"method"},
                    {fmt::format("there is no method '{}' for this; choose from {}", options.method,
                                 fmt::join(choices, ", "))},
                    choices);
}

void refuse_method(Method method, std::string_view needs) {
  throw OptionError({"method"}, {fmt::format("the {} method needs {}", name_of(method), needs)});
}

}  // namespace abut
