#include "cli/best_output.hpp"

#include <fmt/format.h>

#include "base/words.hpp"
#include "cli/io.hpp"
#include "platform/console/signals.hpp"
#include "show/labels.hpp"

namespace abut::cli {

BestReporter::BestReporter(const Arguments& arguments, Session& session)
    : session_(session), logs_(arguments.has("--progress")) {}

Options BestReporter::options() {
  Options options = session_.options();
  if (!options.on_progress) return options;
  options.on_progress = [this](const Progress& progress) {
    if (!logs_)
      show_status(fmt::format("{}/{} after {}", score_.load(), most_.load(),
                              rough_duration(progress.elapsed)));
  };
  return options;
}

void BestReporter::note_better(const ScoreResult& result) {
  score_ = result.score;
  most_ = result.most;
  if (logs_) note(fmt::format("{}/{} so far", result.score, result.most));
}

Json BestReporter::json(const ScoreResult& result, bool is_proved) const {
  return session_.json(Status::best,
                       {{"score", result.score}, {"most", result.most}, {"proved", is_proved}});
}

void BestReporter::report(const ScoreResult& result, bool is_proved, std::string_view answer) {
  session_.report(result, answer);
  if (result.status != Status::best) return;
  note(fmt::format("score {}/{}, {}", result.score, result.most,
                   is_proved ? "proved the highest" : "not proved the highest"));
}

void report_score(const ScoreResult& result,
                  const std::function<std::pair<std::string, Json>(std::size_t)>& describe,
                  Session& session) {
  if (result.status != Status::scored) return session.report(result);
  std::string text = fmt::format("{}/{}\n", result.score, result.most);
  Json breaks = Json::array();
  for (std::size_t index = 0; index < result.breaks.size(); ++index) {
    auto [words, json] = describe(index);
    text += show::printable(words) + '\n';
    if (session.wants_json()) breaks.push_back(std::move(json));
  }
  const Json members{{"score", result.score}, {"most", result.most}, {"breaks", breaks}};
  session.report(result, session.wants_json()
                             ? formats::json_line(session.json(result.status, members))
                             : text);
}

}  // namespace abut::cli
