#include "cli/commands.hpp"
#include "cli/io.hpp"
#include "judge/judge.hpp"

namespace abut::cli {

void run_judge(const Arguments& arguments, Session& session) {
  const judge::Judge& judge = judge::find_judge(arguments.text("JUDGE").value_or(""));
  Input input(arguments.text("FILE").value_or("-"));
  formats::Tokens tokens(input.name(), [&] { return input.next_byte(); });
  session.report_end(judge::answer(judge, tokens, print, session.options()));
}

}  // namespace abut::cli
