#include "support/shell.hpp"

namespace abut::test {
namespace {

using testing::AllOf;
using testing::FieldsAre;
using testing::HasSubstr;
using testing::StartsWith;

class Stress : public Shell {
 protected:
  /// Tries a shell script as the user's program, on one small input.
  [[nodiscard]] Ran try_script(const std::string& script,
                               const std::string& time_limit = "30s") const {
    write("program", script);
    return sh("echo 4 >in; abut stress hdu1016 --input in --time-limit " + time_limit +
              " -- bash program");
  }
};

auto finds(const std::string& verdict, const std::string& evidence) {
  return FieldsAre(1, AllOf(StartsWith(verdict), HasSubstr(evidence)), testing::_);
}

TEST_F(Stress, PassesOrdinaryAcceptedSolutions) {
  EXPECT_THAT(sh("abut stress hdu1016 --seed 1 -- ring_textbook"), prints(StartsWith("accepted")));
  EXPECT_THAT(sh("abut stress zoj1008 --seed 1 --json -- tiles_textbook"),
              prints(StartsWith(R"({"status": "valid")")));
}

TEST_F(Stress, DefeatsThemWhenAskedToBeHard) {
  EXPECT_THAT(sh("abut stress zoj1008 --seed 1 --hard --time-limit 300ms -- tiles_textbook"),
              finds("time limit", "The likely cause"));
}

TEST_F(Stress, ExplainsIdenticalTiles) {
  EXPECT_THAT(sh("abut stress zoj1008 --seed 1 --time-limit 300ms -- tetravex_unmerged"),
              finds("time limit", "Merge identical tiles"));
  EXPECT_THAT(
      sh("abut stress zoj1008 --input zoj1008-failure.in --time-limit 300ms -- tetravex_unmerged"),
      finds("time limit", "your input"));
}

TEST_F(Stress, ExplainsPermutations) {
  EXPECT_THAT(sh("abut stress hdu1016 --time-limit 300ms -- ring_permutations"),
              finds("time limit", "next_permutation"));
}

TEST_F(Stress, ShowsAStraySpaceOnAShrunkInput) {
  EXPECT_THAT(sh("abut stress hdu1016 -- ring_trailing_space"),
              finds("presentation error", "got:      1·↵"));
  EXPECT_EQ(read("hdu1016-failure.in"), "1\n");
  EXPECT_THAT(sh("abut stress uva524 -- ring_textbook"),
              finds("presentation error", "a blank line"));
}

TEST_F(Stress, NoticesThatOnlySeveralCasesFail) {
  EXPECT_THAT(sh("abut stress hdu1016 -- bash -c 'head -n 1 | ring_textbook'"),
              finds("wrong answer", "passes alone"));
}

TEST_F(Stress, GivesEachVerdict) {
  EXPECT_THAT(try_script("(echo Traceback; echo EOFError) >&2; exit 1"),
              finds("crash", "EOFError"));
  EXPECT_THAT(try_script("ring_textbook | sed 's/4 3/3 4/'"),
              finds("wrong answer", "line 3 differs"));
  EXPECT_THAT(try_script("kill -SEGV $$"), finds("crash", "signal 11"));
  EXPECT_THAT(try_script("ring_textbook; exit 1"), finds("crash", "exit status 1"));
  EXPECT_THAT(try_script("yes"), finds("output limit", "wrote more than"));
  EXPECT_THAT(try_script("sleep 1000", "300ms"), finds("time limit", "hardly using"));
  EXPECT_THAT(try_script("head -c 200M /dev/zero | tail >/dev/null"),
              finds("memory limit", "32 MB"));
  EXPECT_THAT(sh("abut stress hdu1016 -- 'true; touch made'"), refuses("can't start"));
}

TEST_F(Stress, LeavesNoProcessBehind) {
  EXPECT_THAT(try_script("setsid sleep 1000 & echo $! >child; ring_textbook"),
              prints(StartsWith("accepted")));
  EXPECT_THAT(sh("test -e /proc/$(cat child) || echo gone"), prints("gone\n"));
}

TEST_F(Stress, WritesTheSameCasesForASeed) {
  EXPECT_THAT(sh(R"(
    abut stress zoj1008 --seed 7 --write a && abut stress zoj1008 --seed 7 --write b && diff -r a b &&
    for input in a/*.in; do tiles_textbook <"$input" | cmp - "${input%.in}.out"; done)"),
              prints(""));
}

}  // namespace
}  // namespace abut::test
