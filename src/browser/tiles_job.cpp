// The page's questions about tiles.

#include "browser/job.hpp"
#include "browser/recording.hpp"
#include "browser/tiles_json.hpp"
#include "formats/tiles/table_writer.hpp"
#include "show/svg.hpp"
#include "tiles/backtrack/stepwise.hpp"
#include "tiles/model/sketch.hpp"

namespace abut::browser {
namespace {

using tiles::Puzzle;

std::vector<tiles::PuzzleFile> puzzles_of(Job& job) {
  const Source source = job.file("puzzle", reading_of(job.request()));
  std::vector<tiles::PuzzleFile> files;
  const auto keep = [&](tiles::PuzzleFile file) {
    Job::require_room(files.size(), source);
    files.push_back(std::move(file));
  };
  tiles::read_puzzles(source, keep, tiles::overrides_of(job.request()));
  if (files.empty()) throw Error(source.name + " has no puzzle");
  return files;
}

std::string table_of(const Puzzle& puzzle, const tiles::Board& board) {
  return formats::write_table(formats::as_laid(puzzle, board));
}

/// For a puzzle with no solution.
void add_advice(const Job& job, const Puzzle& puzzle, Json& members) {
  Options limits = job.options();
  // A phone is slow, and slower still until it has compiled the module.
  limits.time_limit = Seconds(5);
  const std::optional<tiles::Advice> advice = tiles::advise(puzzle, limits);
  if (advice) members["advice"] = page_advice(puzzle, *advice);
}

void solve(const Job& job, const Puzzle& puzzle, bool draws, bool advises) {
  const tiles::Solution solution = tiles::solve(puzzle, job.options());
  Json members = Json::object();
  if (solution.status == Status::solved) {
    job.emit("text", {{"text", table_of(puzzle, solution.answer)}});
    if (draws) members["picture"] = show::draw_board(puzzle, solution.answer);
  }
  if (solution.status == Status::impossible && advises) add_advice(job, puzzle, members);
  job.report(solution, members);
}

void draw_board(const Job& job, const Puzzle& puzzle) {
  Json members = Json::object();
  const auto keep = [&](const tiles::Board& board) {
    job.emit("text", {{"text", table_of(puzzle, board)}});
    members["picture"] = show::draw_board(puzzle, board);
    return false;
  };
  CountResult result = tiles::sample(puzzle, keep, job.options());
  if (result.status == Status::counted) result.status = Status::solved;
  job.report(result, members);
}

void count(const Job& job, const Puzzle& puzzle, bool advises) {
  const CountResult result = tiles::count(puzzle, job.options());
  Json members = Json::object();
  if (result.status == Status::counted && result.count == 0 && advises)
    add_advice(job, puzzle, members);
  job.report_count(result, members);
}

void score(Job& job, const Puzzle& puzzle) {
  const tiles::Sketch sketch = tiles::read_board(job.file("answer"), puzzle);
  const ScoreResult result = tiles::score(puzzle, sketch);
  Json members{{"score", result.score}, {"most", result.most}};
  if (result.status == Status::scored) {
    if (const auto board = tiles::board_of(puzzle, sketch)) {
      job.emit("text", {{"text", table_of(puzzle, *board)}});
      members["picture"] = show::draw_board(puzzle, *board);
    }
  }
  job.report(result, members);
}

void best(Job& job, const Puzzle& puzzle) {
  const auto members_of = [&](const tiles::BestBoard& found) {
    return Json{{"score", found.score},
                {"most", found.most},
                {"proved", found.proved},
                {"picture", show::draw_board(puzzle, found.answer)}};
  };
  // A large board improves many times in its first moments, and each is passed on so that a stop
  // loses none. Only its picture waits, since drawing takes longer than an improvement.
  constexpr Seconds between_pictures(0.25);
  std::chrono::steady_clock::time_point drawn;
  const auto pass_on = [&](const tiles::BestBoard& better) {
    Json members{{"score", better.score}, {"most", better.most}};
    if (const auto now = std::chrono::steady_clock::now(); now - drawn > between_pictures) {
      members = members_of(better);
      drawn = now;
    }
    members["board"] = table_of(puzzle, better.answer);
    job.emit("better", members);
  };
  const tiles::Sketch start =
      job.has_file("start") ? tiles::read_board(job.file("start"), puzzle) : tiles::Sketch();
  Options options = job.options();
  options.on_warning = [&](std::string_view text) { job.note(text); };
  const tiles::BestBoard found = tiles::best(puzzle, options, start, pass_on);
  if (found.answer.empty()) return job.report(found);
  job.emit("text", {{"text", table_of(puzzle, found.answer)}});
  job.report(found, members_of(found));
}

void hint(const Job& job, const Puzzle& puzzle) {
  const std::vector<tiles::Pin> placed = job.parsed(
      "placed", [&](const std::string& text) { return formats::parse_placed(text, puzzle); });
  const auto result = tiles::hint(puzzle, placed, job.options());
  job.report(result, result.status == Status::solved ? Json{{"hint", page_hint(result.answer)}}
                                                     : Json::object());
}

void watch(const Job& job, const Puzzle& puzzle) {
  report_replay(job, {.puzzle = &puzzle}, [&](const Options& options, const auto& stepping) {
    return tiles::list_stepwise(
        puzzle, [](const tiles::Board&) { return true; }, options, stepping,
        tiles::Goal::all_answers);
  });
}

void deal(const Job& job) {
  const auto [recipe, options] = tiles::deal_of(job.request(), job.options());
  const auto dealt = tiles::generate(recipe, options);
  job.report(dealt, dealt.status == Status::solved ? Json{{"puzzle", page_puzzle(dealt.answer)}}
                                                   : Json::object());
}

}  // namespace

void run_tiles(Job& job) {
  const std::string& verb = job.verb();
  if (verb == "generate") return deal(job);
  if (verb == "palette") {
    return job.emit("palette", {{"paints", page_palette(Json::parse(job.file("colours").text),
                                                        tiles::overrides_of(job.request()))}});
  }
  const std::vector<tiles::PuzzleFile> files = puzzles_of(job);
  const Puzzle& first = files.front().puzzle;
  if (verb == "read") {
    return job.emit("tiles", {{"puzzles", files.size()},
                              {"puzzle", page_puzzle(first)},
                              {"placed", page_pins(files.front().placed)},
                              {"table", formats::write_table(first)},
                              {"mates", page_mates(first)},
                              {"layout", page_cells(first)}});
  }
  const bool is_alone = files.size() == 1;
  if (verb == "count" || (verb == "solve" && !job.text("placed"))) {
    for (std::size_t index = 0; index < files.size(); ++index) {
      verb == "count" ? count(job, files[index].puzzle, is_alone)
                      : solve(job, files[index].puzzle, index < Job::most_pictures, is_alone);
    }
    return;
  }
  if (!is_alone) throw Error("this takes one puzzle, and the file has several");
  if (verb == "solve") hint(job, first);
  if (verb == "list") watch(job, first);
  if (verb == "sample") draw_board(job, first);
  if (verb == "score") score(job, first);
  if (verb == "best") best(job, first);
  if (verb == "draw") job.report({Status::valid}, {{"picture", show::draw_sheet(first)}});
}

}  // namespace abut::browser
