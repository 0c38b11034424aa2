#include <fmt/format.h>

#include <filesystem>

#include "base/words.hpp"
#include "cli/commands.hpp"
#include "cli/io.hpp"
#include "cli/observer.hpp"
#include "cli/one_ahead.hpp"
#include "cli/overwrites.hpp"
#include "cli/tiles_best.hpp"
#include "cli/tiles_output.hpp"
#include "formats/answers/answers.hpp"
#include "formats/tiles/link.hpp"
#include "formats/tiles/table_writer.hpp"
#include "show/svg.hpp"
#include "tiles/backtrack/stepwise.hpp"

namespace abut::cli {
namespace {

using tiles::Format;
using tiles::Puzzle;
using tiles::PuzzleFile;

std::string outline_in(const std::string& path) {
  return tiles::read_outline(Input(path).read_all());
}

/// The request, with any file that --board names read.
Request with_board_read(Request request) {
  if (!request.board || tiles::spells_a_board(*request.board)) return request;
  if (std::error_code error;
      *request.board != "-" && !std::filesystem::exists(*request.board, error)) {
    throw Error("--board: " + formats::excerpt(*request.board) +
                " is not hexagon:N, triangle:N, a size such as 6x4, or a file");
  }
  request.board = outline_in(*request.board);
  return request;
}

void generate(const Arguments& arguments, Session& session) {
  const Format format = format_of(arguments);
  const auto [recipe, options] =
      tiles::deal_of(with_board_read(arguments.request), session.options());
  if (!arguments.request.seed) note(fmt::format("dealt with --seed {}", recipe.seed));
  const auto dealt = tiles::generate(recipe, options);
  if (dealt.status != Status::solved) return session.report(dealt);
  print(puzzle_text(dealt.answer, format));
  if (format == Format::zoj) print("0\n");
  session.report_end(dealt);
}

/// Answers the puzzles of one file, one after another.
class TilesAnswerer {
 public:
  TilesAnswerer(const Arguments& arguments, Session& session)
      : arguments_(arguments), session_(session) {
    if (const auto path = arguments.text("--answer")) {
      answers_name_ = formats::is_link(*path) ? "the link"
                      : *path == "-"          ? "standard input"
                                              : *path;
    }
  }

  void answer(PuzzleFile file, bool several) {
    // Only a puzzle tells what shape the tiles of the answers have.
    if (const auto path = arguments_.text("--answer"); path && answered_ == 0)
      answers_ = read_boards(*path, file.puzzle, arguments_);
    add_link_pins(file.puzzle);
    if (auto placed = arguments_.parsed("--placed", [&](std::string_view text) {
          return formats::parse_placed(text, file.puzzle);
        }))
      file.placed = std::move(*placed);
    const Puzzle& puzzle = file.puzzle;
    const std::string& verb = arguments_.verb;
    bool has_none = false;
    if (verb == "solve") has_none = solve(file);
    if (verb == "list") has_none = list(puzzle);
    if (verb == "sample") has_none = sample(puzzle);
    if (verb == "count") has_none = count(puzzle);
    if (verb == "check" || verb == "score") check(puzzle, several);
    if (verb == "best") {
      separate();
      first_ = answer_best(puzzle, arguments_, session_);
    }
    if (verb == "convert") convert(puzzle);
    if (verb == "draw") {
      if (several) throw Error("draw takes a file with one puzzle");
      write_file(arguments_.text("--svg").value_or("-"), show::draw_sheet(puzzle));
    } else if (const auto picture = arguments_.text("--svg"); picture && verb != "score") {
      save_picture(*picture, first_.empty() ? "" : show::draw_board(puzzle, first_));
    }
    if (has_none && !several) note_advice(puzzle, arguments_, session_.options());
    ++answered_;
  }

  void finish() const {
    if (arguments_.verb == "convert" && format_of(arguments_) == Format::zoj) print("0\n");
    if (answered_ > 1 && answers_.size() > answered_)
      throw Error(answers_name_ + " has more boards than there are puzzles");
  }

 private:
  using Sink = std::function<bool(const tiles::Board&)>;

  void add_link_pins(Puzzle& puzzle) const {
    const auto link = arguments_.text("--pins");
    if (!link) return;
    const auto pins = formats::is_link(*link)
                          ? formats::read_link_pins({*link, "--pins"}, puzzle)
                          : formats::read_link_pins(Input(*link).read_all(), puzzle);
    puzzle.pins.insert(puzzle.pins.end(), pins.begin(), pins.end());
  }

  /// A blank line goes between boards.
  void separate() {
    if (std::exchange(printed_, true) && !session_.wants_json()) print("\n");
  }

  std::optional<CountResult> observe(const Puzzle& puzzle, const Sink& sink) {
    const auto goal =
        arguments_.verb == "solve" ? tiles::Goal::one_answer : tiles::Goal::all_answers;
    const auto search = [&](const Options& options, const search::Stepping& stepping, bool gives) {
      const auto give = [&](const tiles::Board& board) { return !gives || sink(board); };
      return tiles::list_stepwise(puzzle, give, options, stepping, goal);
    };
    return Observer(arguments_, session_, {.puzzle = &puzzle}).run(search);
  }

  tiles::Solution find(const Puzzle& puzzle, const std::vector<tiles::Pin>& held) {
    Puzzle pinned = puzzle;
    pinned.pins.insert(pinned.pins.end(), held.begin(), held.end());
    tiles::Board found;
    const auto watched = observe(pinned, [&](const tiles::Board& board) {
      found = board;
      return false;
    });
    // Where placed tiles fail, the player also wants to know whether a shift would do.
    if (watched && (held.empty() || !found.empty())) return {as_solved(*watched), found};
    return tiles::assess(puzzle, held, session_.options()).solution;
  }

  Sink printer(const Puzzle& puzzle) {
    return [this, &puzzle](const tiles::Board& board) {
      separate();
      if (first_.empty()) first_ = board;
      print(board_text(puzzle, board, arguments_, session_.json(Status::solved)));
      return true;
    };
  }

  // These four say whether the puzzle itself has no solution.

  bool solve(const PuzzleFile& file) {
    separate();
    const Puzzle& puzzle = file.puzzle;
    require_format_fits(puzzle, arguments_);
    if (arguments_.has("--hint")) {
      const auto hint = tiles::hint(puzzle, file.placed, session_.options());
      session_.report(hint, hint_text(puzzle, hint.answer, session_));
      return hint.status == Status::impossible;
    }
    const auto held = arguments_.has("--keep-placed") ? file.placed : std::vector<tiles::Pin>();
    const tiles::Solution solution = find(puzzle, held);
    first_ = solution.answer;
    session_.report(solution, solution.status == Status::solved
                                  ? board_text(puzzle, solution.answer, arguments_,
                                               session_.json(Status::solved))
                                  : "");
    return solution.status == Status::impossible && held.empty();
  }

  bool sample(const Puzzle& puzzle) {
    const CountResult result = tiles::sample(puzzle, printer(puzzle), session_.options_to_draw());
    if (result.status == Status::impossible) separate();
    session_.report_draws(result);
    return result.status == Status::impossible;
  }

  bool list(const Puzzle& puzzle) {
    const Sink sink = printer(puzzle);
    const std::optional<CountResult> watched = observe(puzzle, sink);
    const CountResult result = watched ? *watched : tiles::list(puzzle, sink, session_.options());
    session_.report_list(result);
    return result.status == Status::counted && result.count == 0 && session_.options().limit != 0;
  }

  bool count(const Puzzle& puzzle) {
    const auto watched = observe(puzzle, [](const tiles::Board&) { return true; });
    const CountResult result = watched ? *watched : tiles::count(puzzle, session_.options());
    session_.report_count(result);
    return result.status == Status::counted && result.count == 0;
  }

  /// One puzzle is held against every board, such as those of `list`; several take one each.
  void check(const Puzzle& puzzle, bool several) {
    if (answered_ >= answers_.size())
      throw Error(fmt::format("{} has no board for puzzle {}", answers_name_, answered_ + 1));
    for (const formats::Answer& board :
         std::span(answers_).subspan(answered_, several ? 1 : answers_.size())) {
      arguments_.verb == "score" ? answer_score(puzzle, board, arguments_, session_)
                                 : session_.report(formats::check_answer(puzzle, board));
    }
  }

  void convert(const Puzzle& puzzle) {
    const Format format = format_of(arguments_);
    if (format != Format::table) return print(puzzle_text(puzzle, format));
    separate();
    print(safe_for_output(formats::write_table(puzzle, side_order(arguments_))));
  }

  const Arguments& arguments_;
  Session& session_;
  std::string answers_name_;
  std::vector<formats::Answer> answers_;
  std::size_t answered_ = 0;
  bool printed_ = false;
  tiles::Board first_;
};

}  // namespace

void run_tiles(const Arguments& arguments, Session& session) {
  if (arguments.verb == "generate") return generate(arguments, session);
  const std::string path = arguments.text("FILE").value_or("-");
  if (arguments.text("--board") == "-" && (path == "-" || arguments.text("--answer") == "-"))
    throw Error("the board and another file can't both be standard input");
  tiles::Overrides overrides = tiles::overrides_of(with_board_read(arguments.request));
  overrides.open_board = [&](const std::string& name) {
    const std::string beside = (std::filesystem::path(path).parent_path() / name).string();
    refuse_overwrite_of(beside, "the puzzle's board", arguments);
    return outline_in(beside);
  };
  if (path == "-" && arguments.text("--answer") == "-")
    throw Error("the puzzle and the answer can't both be standard input");
  const bool is_link = formats::is_link(path);
  std::optional<Input> input;
  const Source source = session.readings.of_problems(
      is_link ? Source{path, "the link", note}
              : input.emplace(path, reading_of(arguments.request)).read_all());
  TilesAnswerer answerer(arguments, session);
  answer_each<PuzzleFile>(
      session, [&](auto sink) { tiles::read_puzzles(source, sink, overrides); },
      [&](PuzzleFile file, bool several) {
        if (several) require_one_problem(arguments, source.name);
        answerer.answer(std::move(file), several);
      });
  answerer.finish();
}

}  // namespace abut::cli
