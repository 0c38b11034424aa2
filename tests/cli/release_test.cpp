// What users of earlier releases rely on: their scripts, their programs and their saved files.
#include <regex>

#include "support/shell.hpp"
#include "support/transcript.hpp"

namespace abut::test {
namespace {

using Release = Shell;

TEST_F(Release, ItsCommandsPrintWhatTheyDid) {
  const std::vector<Example> examples = examples_in(source_file("tests/release/transcript.md"));
  EXPECT_GT(examples.size(), 60);
  for (const auto& [command, output] : examples) {
    // A message may have gained choices or advice at its end, and parts have a new
    // format.
    std::string grown = std::regex_replace(output, std::regex("choose from minors.*"),
                                           "$&, walks, complement, mates, halves, clues");
    grown = std::regex_replace(grown, std::regex("has 3 values"),
                               "$&; for triangles, use --shape triangle");
    grown = std::regex_replace(grown, std::regex(R"("version":1)"), R"("version":2)");
    // Where there is no answer, standard error has gained what was read, and JSON a witness.
    const std::regex gains(R"(abut: .* was read as .*\n|, "witness": \{[^}]*\})");
    EXPECT_EQ(std::regex_replace(sh("exec 2>&1; " + command).out, gains, ""), grown) << command;
  }
}

TEST_F(Release, ItsProgramsStillWork) { EXPECT_THAT(sh("public_api"), prints("passed\n")); }

TEST_F(Release, ItsCheckpointsResume) {
  for (
      const auto& [arguments, count] : std::vector<Example>{
          {"ring count 32 --checkpoint ring-32.checkpoint", "8946625790459528"},
          {"ring count 18 --checkpoint ring-18-search.checkpoint", "770144"},
          {"ring count 22 --difference prime --checkpoint ring-subsets.checkpoint", "403347065862"},
          {"ring count 56 --sum square --checkpoint ring-frontier.checkpoint", "111584896"},
          {"tiles count cases/framed/8x8.txt --rotate --frame 0 --checkpoint framed-8x8.checkpoint",
           "4"},
          {"ring count --grid 12x12 --checkpoint ring-grid.checkpoint", "2152453777211211412"},
          {"ring count 22 --difference prime --checkpoint ring-walks.checkpoint", "403347065862"},
          {"ring count 30 --double-check --method minors --checkpoint ring-checked.checkpoint",
           "255709623233382"},
          {"tiles count twins.txt --checkpoint tiles-merge.checkpoint", "887597392"},
          {"tiles count strip.txt --up-to-symmetry --checkpoint tiles-turns.checkpoint",
           "2594752"}}) {
    EXPECT_THAT(sh("cp data/version-1/* .; abut " + arguments), prints(count + "\n")) << arguments;
  }
}

TEST_F(Release, ItsPartsMerge) {
  EXPECT_THAT(sh(R"(for file in ring-{24,frontier,subsets,chain-checked} tiles-{merge,search}; do
                      abut merge data/version-1/$file.parts
                    done)"),
              prints("6395634044\n128\n37\n5080\n887597392\n1736\n"));
}

TEST_F(Release, ItsPartsMergeWithNewOnes) {
  const auto finished = [&](const std::string& file, const std::string& count) {
    return sh("abut " + count + " --part 2/3 | abut merge - data/version-1/" + file);
  };
  EXPECT_THAT(finished("ring-one-way.parts",
                       "ring count 20 --rule 'prime(a+b) and a != b+1' --method minors --chain"),
              prints("32247539\n"));
  EXPECT_THAT(
      finished(
          "ring-terms.parts",
          "ring count 1,1,2,2,3,3,4,4,5,5,6,6 --difference 0,1,2 --up-to-symmetry --double-check"),
      prints("524\n"));
  EXPECT_THAT(finished("tiles-checked.parts",
                       "tiles count cases/framed/6x6.txt --rotate --frame 0 --double-check"),
              prints("1736\n"));
}

// A layer of another count would be passed over in silence, and the count would still be right.
TEST_F(Release, ItsLayerFileSavesWork) {
  const auto nodes = [&](const std::string& before) {
    const Ran ran = sh("cp data/version-1/ring-grid* .; " + before +
                       "abut ring count --grid 12x12 --checkpoint ring-grid.checkpoint --stats");
    return std::stoull(ran.err.substr(ran.err.find("nodes: ") + 7));
  };
  EXPECT_LT(nodes(""), nodes("rm *.layer; "));
}

TEST_F(Release, ItsPuzzlesAndKeptBoardsOpen) {
  EXPECT_THAT(sh("abut tiles convert data/version-1/odd.puzzle | cmp - data/version-1/odd.puzzle"),
              prints(""));
  EXPECT_THAT(sh("abut tiles score examples/animals.csv --match halves "
                 "--answer data/version-1/animals.kept | head -1"),
              prints("8/12\n"));
}

TEST_F(Release, FilesOfFormatVersion2Open) {
  EXPECT_THAT(sh("abut merge data/version-2/ring-terms.parts"), prints("524\n"));
  EXPECT_THAT(sh("cp data/version-2/* .; abut ring count 32 --checkpoint ring-32.checkpoint"),
              prints("8946625790459528\n"));
  EXPECT_THAT(
      sh("abut tiles count examples/macmahon-triangles.txt --checkpoint triangles.checkpoint"),
      prints("11853792\n"));
}

}  // namespace
}  // namespace abut::test
