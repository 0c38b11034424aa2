// Every method against the brute force, on seeded boards of any shape and supply.
#include <gmock/gmock.h>

#include <map>

#include "support/boards_oracle.hpp"
#include "support/break_bounds.hpp"
#include "support/files.hpp"
#include "tiles/backtrack/bitset_search.hpp"
#include "tiles/backtrack/stepwise.hpp"
#include "tiles/beam/any_board_beam.hpp"
#include "tiles/best/break_bound.hpp"
#include "tiles/presolve/prepare.hpp"
#include "tiles/solve/annealer.hpp"
#include "tiles/sweep/interchangeable.hpp"
#include "tiles/wang/propagation.hpp"
#include "tiles/wang/strips.hpp"

namespace abut::test {
namespace {

struct BoardCase {
  BoardCase(const tiles::Puzzle& dealt, std::size_t most_answers)
      : puzzle(dealt), oracle(puzzle), answers(oracle.boards(0, most_answers + 1)) {}

  [[nodiscard]] std::set<Picture> classes_among(const auto& pictures) const {
    std::set<Picture> classes;
    for (const Picture& picture : pictures) classes.insert(oracle.least_image(picture));
    return classes;
  }
  [[nodiscard]] std::size_t count() const {
    return options.up_to_symmetry ? classes_among(answers).size() : answers.size();
  }
  [[nodiscard]] bool has(const tiles::Board& board) const {
    return answers.contains(picture_of(puzzle, board));
  }

  /// `give(sink)` must give each answer once, or one of each class.
  void expect_listed(const auto& give) const {
    std::vector<Picture> given;
    give([&](const tiles::Board& board) {
      given.push_back(picture_of(puzzle, board));
      return true;
    });
    const std::set<Picture> different(given.begin(), given.end());
    EXPECT_EQ(given.size(), count());
    EXPECT_EQ(different.size(), given.size());
    EXPECT_TRUE(std::ranges::includes(answers, different));
    if (options.up_to_symmetry) {
      EXPECT_EQ(classes_among(given).size(), given.size());
    }
  }

  const tiles::Puzzle& puzzle;
  BoardOracle oracle;
  std::set<Picture> answers;
  Options options;
};

/// Calls `use(case)` for each seed whose puzzle has at most so many answers.
void for_small_boards(std::size_t seeds, std::size_t most_cells, std::size_t most_answers,
                      const std::function<void(BoardCase&)>& use) {
  for (std::size_t seed = 0; seed < seeds && !testing::Test::HasFailure(); seed += seed_step) {
    Dice dice(seed);
    const tiles::Puzzle puzzle = random_board_puzzle(dice, most_cells);
    BoardCase board(puzzle, most_answers);
    board.options = {.threads = 1 + static_cast<unsigned>(seed % 3),
                     .up_to_symmetry = dice.one_in(2)};
    SCOPED_TRACE(std::to_string(seed) +
                 (board.options.up_to_symmetry ? " up to symmetry\n" : "\n") +
                 tiles::write_puzzle(puzzle));
    if (board.answers.size() <= most_answers) use(board);
  }
}

TEST(BoardsProperty, EachMethodCounts) {
  std::map<std::string, std::size_t> seen;
  for_small_boards(3000, 7, 600, [&](BoardCase& board) {
    const tiles::Puzzle& puzzle = board.puzzle;
    const std::size_t count = board.count();
    const bool has_images = count < board.answers.size();
    seen["one cell"] += std::size_t{board.oracle.cells() == 1};
    seen["in pieces"] += std::size_t{board.oracle.is_in_pieces()};
    seen["meets itself"] += std::size_t{board.oracle.has_cell_that_meets_itself() && count > 0};
    seen["torus of width 2"] += std::size_t{puzzle.wrap.x && puzzle.wrap.y && puzzle.width == 2};
    seen["images with pins"] += std::size_t{has_images && !puzzle.pins.empty()};
    seen["images of spare tiles"] += std::size_t{has_images && puzzle.spare && !puzzle.rotate};
    // The merge method can't look at each answer.
    const bool may_merge =
        !board.options.up_to_symmetry || puzzle.wrap == Wrap() || puzzle.pins.empty();
    for (const std::string method : {"", "search", "merge"}) {
      if (method == "merge" && !may_merge) continue;
      board.options.method = method;
      board.options.double_check = method.empty();
      ASSERT_EQ(tiles::count(puzzle, board.options).count, count) << method;
    }
  });
  for (const auto& [kind, cases] : seen) EXPECT_GE(cases, 10 / seed_step) << kind;
}

TEST(BoardsProperty, TheSearchesList) {
  for_small_boards(1200, 6, 200, [](const BoardCase& board) {
    board.expect_listed([&](const auto& sink) { tiles::list(board.puzzle, sink, board.options); });
    for (const bool plain : {false, true}) {
      board.expect_listed([&](const auto& sink) {
        tiles::list_stepwise(board.puzzle, sink, board.options,
                             {.plain = plain, .on_step = [](const auto&) {}},
                             tiles::Goal::all_answers);
      });
    }
  });
}

TEST(BoardsProperty, EachMethodSolves) {
  std::size_t witnesses = 0;
  for_small_boards(2500, 7, 300, [&](BoardCase& board) {
    for (const char* method : {"", "search", "sat"}) {
      board.options.method = method;
      const tiles::Solution solution = tiles::solve(board.puzzle, board.options);
      ASSERT_EQ(solution.status, board.answers.empty() ? Status::impossible : Status::solved)
          << method;
      ASSERT_TRUE(board.answers.empty() ? !solution.reason.empty() : board.has(solution.answer));
      witnesses += solution.witness ? 1 : 0;
    }
  });
  EXPECT_GT(witnesses, 50 / seed_step);
}

/// Holds a method that may give up to the answers, and says whether it knew.
bool is_decided_rightly(tiles::Verdict verdict, const tiles::Model& model, const BoardCase& board) {
  EXPECT_TRUE(!verdict.is_impossible() || board.answers.empty());
  EXPECT_TRUE(!verdict.is_solved() || board.has(model.board_of(verdict.answer())));
  return verdict.is_known();
}

TEST(BoardsProperty, TheMethodsThatMayGiveUpAreNeverWrong) {
  std::map<std::string, std::size_t> decided;
  for_small_boards(8000, 9, 300, [&](const BoardCase& board) {
    const RunContext context(board.options);
    tiles::Prepared prepared(board.puzzle);
    const tiles::Model& model = prepared.model;
    // The strips get the domains as they are, since narrowing leaves them few tori to refute.
    if (tiles::Strips::suit(model)) {
      decided[board.answers.empty() ? "strips refute" : "strips find"] +=
          is_decided_rightly(tiles::Strips(model, 0, context).run(10'000), model, board) ? 1 : 0;
    }
    if (prepared.narrow(std::nullopt, context)) return;
    if (tiles::Propagation::suits(model)) {
      decided["propagation"] +=
          is_decided_rightly(tiles::Propagation(model, 0).run(10'000, context), model, board) ? 1
                                                                                              : 0;
    }
    if (model.colours() > 8 || board.oracle.has_cell_that_meets_itself() || board.answers.empty() ||
        decided["annealing"] > 100)
      return;
    tiles::Annealer annealer(model);
    if (annealer.run(5000, context))
      decided["annealing"] +=
          is_decided_rightly(tiles::Verdict::solved(annealer.layout()), model, board) ? 1 : 0;
  });
  EXPECT_EQ(decided.size(), 4);
  for (const auto& [kind, cases] : decided) EXPECT_GE(cases, 14 / seed_step) << kind;
}

TEST(BoardsProperty, DrawsGiveEachAnswerAlike) {
  constexpr std::size_t draws_per_answer = 60;
  for_small_boards(500, 6, 16, [](BoardCase& board) {
    std::map<Picture, std::size_t> listed;
    tiles::list(
        board.puzzle,
        [&](const tiles::Board& found) {
          return listed.emplace(picture_of(board.puzzle, found), 0).second;
        },
        board.options);
    for (const char* method : {"search", "merge"}) {
      Options options = board.options;
      options.method = method;
      options.seed = 1;
      options.limit = draws_per_answer * std::max<std::size_t>(listed.size(), 1);
      std::map<Picture, std::size_t> drawn = listed;
      const CountResult result = tiles::sample(
          board.puzzle,
          [&](const tiles::Board& found) { return ++drawn[picture_of(board.puzzle, found)] > 0; },
          options);
      ASSERT_EQ(result.status, listed.empty() ? Status::impossible : Status::counted);
      ASSERT_EQ(drawn.size(), board.count()) << method;
      for (const auto& [picture, times] : drawn) ASSERT_NEAR(times, draws_per_answer, 38) << method;
    }
  });
}

TEST(BoardsProperty, TheBestBoardIsProved) {
  std::size_t imperfect = 0;
  for_small_boards(700, 6, 50, [&](const BoardCase& board) {
    if (!board.answers.empty() && board.options.threads > 1) return;
    const std::optional<std::size_t> fewest = board.oracle.fewest_breaks();
    const tiles::BestBoard best =
        tiles::best(board.puzzle, {.threads = board.options.threads, .time_limit = Seconds(600)});
    ASSERT_EQ(best.status, fewest ? Status::best : Status::impossible);
    if (!fewest) return;
    imperfect += *fewest > 0 ? 1 : 0;
    EXPECT_TRUE(best.proved);
    EXPECT_EQ(best.most, board.oracle.seams());
    EXPECT_EQ(best.score, best.most - *fewest);
    EXPECT_EQ(best.breaks.size(), fewest);
  });
  EXPECT_GT(imperfect, 30 / seed_step);
}

// A beam that finds the optimum first would hide a bound that is too high.
TEST(BoardsProperty, TheBoundsAndTheBeamAloneAreRight) {
  for_small_boards(1500, 5, 0, [](const BoardCase& board) {
    const std::optional<std::size_t> fewest = board.oracle.fewest_breaks();
    if (!fewest) return;
    const tiles::Model model(board.puzzle);
    expect_bounds_to_agree(model, *fewest);
    if (model.cells() > 3) return;
    // This beam is wide enough to keep every partial board.
    const tiles::BeamOutcome outcome = tiles::run_any_board_beam(model, tiles::pinned_layout(model),
                                                                 {.width = 50'000}, RunContext({}));
    EXPECT_EQ(tiles::breaks_in(model, outcome.layout.value_or(tiles::pinned_layout(model))),
              *fewest);
  });
}

TEST(BoardsProperty, CheckAcceptsJustTheAnswers) {
  Dice dice(0);
  for_small_boards(600, 3, 500, [&](const BoardCase& board) {
    const tiles::Puzzle& puzzle = board.puzzle;
    tiles::Board laid(board.oracle.cells());
    for (int attempt = 0; attempt < 20; ++attempt) {
      for (auto& [tile, turns] : laid) {
        tile = dice.between(0, puzzle.tiles.size() - 1);
        turns = dice.between(0, puzzle.rotate ? puzzle.tiles[0].sides.size() - 1 : 0);
      }
      ASSERT_EQ(tiles::check(puzzle, picture_of(puzzle, laid)).status,
                board.has(laid) ? Status::valid : Status::invalid);
    }
  });
}

TEST(BoardsProperty, FilesHoldThePuzzle) {
  for_small_boards(600, 7, 1, [](const BoardCase& board) {
    for (const tiles::Format format : {tiles::Format::table, tiles::Format::json})
      ASSERT_TRUE(puzzles_in(tiles::write_puzzle(board.puzzle, format)) ==
                  std::vector{board.puzzle});
  });
}

TEST(BoardsProperty, DealtPuzzlesHaveAnAnswer) {
  for (std::size_t seed = 0; seed < 400; seed += seed_step) {
    Dice dice(seed);
    const tiles::Puzzle like = random_board_puzzle(dice, 6);
    const tiles::Recipe recipe{.colours = 3,
                               .seed = seed,
                               .rotate = like.rotate,
                               .frame = like.frame,
                               .match = like.match,
                               .pins = seed % 2,
                               .border_colours = seed % 3,
                               .spare = like.spare ? 2U : 0U,
                               .reuse = like.reuse,
                               .shape = like.shape,
                               .board = tiles::board_name(like),
                               .wrap = like.wrap};
    const tiles::Puzzle dealt = tiles::generate(recipe).answer;
    const BoardOracle oracle(dealt);
    ASSERT_EQ(dealt.holes, like.holes);
    ASSERT_TRUE(dealt.reuse || dealt.tiles.size() == oracle.cells() + recipe.spare);
    ASSERT_EQ(oracle.boards(0, 1).size(), 1) << tiles::write_puzzle(dealt);
  }
}

// Each tile comes with its twins under every renaming of the colours 1 to 3, or of just two of
// them.
TEST(BoardsProperty, InterchangeableColoursAreCountedRightly) {
  std::size_t with_answers = 0;
  for (std::size_t seed = 0; seed < 600; seed += seed_step) {
    Dice dice(seed);
    tiles::Puzzle puzzle{.rotate = true, .shape = tiles::Shape::triangle};
    if (dice.one_in(2)) puzzle.frame = "0";
    const std::size_t renamed = dice.between(2, 3);
    std::set<tiles::Sides> pieces;
    while (pieces.size() < 4) {
      const std::array picks{dice.between(0, 3), dice.between(0, 3), dice.between(0, 1)};
      std::string names = "0123";
      do {
        const tiles::Sides sides{names.substr(picks[0], 1), names.substr(picks[1], 1),
                                 names.substr(picks[2], 1)};
        pieces.insert(std::min({sides, after_turns(sides, 1), after_turns(sides, 2)}));
      } while (std::next_permutation(names.begin() + 1, names.begin() + 1 + renamed));
    }
    if (pieces.size() > 7) continue;
    for (const tiles::Sides& sides : pieces) puzzle.tiles.push_back({sides});
    const std::map<std::size_t, const char*> boards{
        {4, "triangle:2"}, {5, "5x1"}, {6, "hexagon:1"}, {7, "..../...#"}};
    puzzle = tiles::with_board(puzzle, boards.at(pieces.size()));
    BoardCase board(puzzle, 100'000);
    board.options = {.up_to_symmetry = dice.one_in(2), .method = "merge"};
    ASSERT_GE(tiles::interchangeable_colours(tiles::Model(puzzle)).size(), 2)
        << tiles::write_puzzle(puzzle);
    ASSERT_EQ(tiles::count(puzzle, board.options).count, board.count())
        << tiles::write_puzzle(puzzle);
    with_answers += board.answers.empty() ? 0 : 1;
  }
  EXPECT_GT(with_answers, 50 / seed_step);
}

}  // namespace
}  // namespace abut::test
