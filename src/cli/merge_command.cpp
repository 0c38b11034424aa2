#include <deque>

#include "cli/commands.hpp"
#include "cli/io.hpp"

namespace abut::cli {

void run_merge(const Arguments& arguments, Session& session) {
  std::deque<std::string> texts;  // Copies, because there may be more parts than open files.
  std::vector<Source> files;
  for (const std::string& path : arguments.given.at("FILE")) {
    Input input(path);
    files.push_back({texts.emplace_back(input.read_all().text), input.name()});
  }
  CountResult result;
  result.count = merge(files);
  result.status = Status::counted;
  session.report_count(result);
}

}  // namespace abut::cli
