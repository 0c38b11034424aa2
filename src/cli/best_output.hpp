// What `best` and `score` print, for both families.
#pragma once

#include <functional>
#include <string>

#include "cli/session.hpp"
#include "platform/cleanup.hpp"

namespace abut::cli {

/// While it lives, a limit or a signal waits for the best so far to be printed.
class BestReporter {
 public:
  explicit BestReporter(const Arguments& arguments, Session& session);

  /// With progress that shows the score.
  [[nodiscard]] Options options();
  void note_better(const ScoreResult& result);

  /// The members of JSON that come before the answer.
  [[nodiscard]] Json json(const ScoreResult& result, bool is_proved) const;
  /// `answer` is as for Session::report.
  void report(const ScoreResult& result, bool is_proved, std::string_view answer);

 private:
  platform::CleanupPending cleanup_;
  Session& session_;
  bool logs_;
  std::atomic<std::size_t> score_ = 0;
  std::atomic<std::size_t> most_ = 0;
};

/// `describe(index)` gives one of the breaks in words and as JSON.
void report_score(const ScoreResult& result,
                  const std::function<std::pair<std::string, Json>(std::size_t)>& describe,
                  Session& session);

}  // namespace abut::cli
