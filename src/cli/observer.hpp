// --trace, --plain and --replay, for both families.
#pragma once

#include <functional>
#include <optional>
#include <string>

#include "cli/session.hpp"
#include "show/replay.hpp"

namespace abut::cli {

class Observer {
 public:
  /// One family's `list_stepwise`. Its answers are wanted only if it `gives` them.
  using Search = std::function<CountResult(const Options&, const search::Stepping&, bool gives)>;

  Observer(const Arguments& arguments, const Session& session, show::Subject subject);

  /// Runs the search if the options ask to see it, and writes any replay. Nothing means that the
  /// answers are still to be found, by the usual methods.
  [[nodiscard]] std::optional<CountResult> run(const Search& search) const;

 private:
  const Arguments& arguments_;
  const Session& session_;
  show::Subject subject_;
};

/// The result of a search for one answer, as `solve` would give it.
Result as_solved(const CountResult& result);

}  // namespace abut::cli
