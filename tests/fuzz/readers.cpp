// The libFuzzer target for every reader. ABUT_READER names one, as the folders in seeds/ do.
// A reader may throw Error. Whatever it accepts must be safe to use, and must survive a round trip.
#include <fmt/format.h>
#include <unistd.h>

#include <boost/crc.hpp>
#include <cstdlib>
#include <filesystem>
#include <fstream>
#include <map>
#include <sstream>

#include "abut/formats.hpp"
#include "formats/answers/answers.hpp"
#include "formats/ring/pins.hpp"
#include "formats/specs.hpp"
#include "formats/tiles/link.hpp"
#include "formats/tiles/zoj.hpp"

namespace abut::fuzz {
namespace {

/// Not an Error, so it ends the run as a crash.
void require(bool holds) {
  if (!holds) throw std::logic_error("a property does not hold");
}

Options request() { return {.threads = 1, .time_limit = Seconds(0.02), .memory_limit = 64 << 20}; }

void use_puzzle(const tiles::Puzzle& puzzle) {
  if (puzzle.tiles.size() > 64) return;
  std::vector<tiles::Puzzle> again;
  const std::string table = tiles::write_puzzle(puzzle);
  try {
    tiles::read_puzzles({table}, [&](const auto& file) { again.push_back(file.puzzle); });
  } catch (const Error& error) {
    throw std::logic_error(error.what());
  }
  require(again == std::vector{puzzle});
  tiles::solve(puzzle, request());
}

void read_any_puzzles(const Source& source) {
  tiles::read_puzzles(source, [&](const tiles::PuzzleFile& file) {
    use_puzzle(file.puzzle);
    for (const auto& answer : formats::read_answers(source, file.puzzle, formats::clockwise))
      formats::check_answer(file.puzzle, answer);
    if (formats::is_link(source.text)) formats::read_link_pins(source, file.puzzle);
  });
}

void read_outline(const Source& source) {
  const std::string board = tiles::read_outline(source);
  const tiles::Puzzle lozenges{
      .tiles = {{{"1", "0", "0"}}}, .rotate = true, .reuse = true, .shape = tiles::Shape::triangle};
  use_puzzle(tiles::with_board(lozenges, board));
}

void read_games(const Source& source) {
  formats::Tokens tokens(source);
  while (const auto puzzle = formats::read_zoj_game(tokens)) use_puzzle(*puzzle);
}

void use_problem(const ring::Problem& problem) {
  if (problem.values.size() > 12) return;
  const CountResult counted = ring::count(problem, request());
  const Status status = ring::solve(problem, request()).status;
  if (counted.status == Status::stopped || status == Status::stopped) return;
  require((counted.count > 0) == (status == Status::solved));
}

/// What `write_graph` makes of a graph must read back with as many rings.
void use_graph(const ring::Problem& graph) {
  use_problem(graph);
  if (graph.values.size() < 3 || graph.values.size() > 7 || !graph.fixed.empty()) return;
  std::string json;
  ring::write_graph(graph, ring::GraphFormat::json, [&](std::string_view piece) { json += piece; });
  ring::read_graphs({json}, [&](const ring::Problem& again) {
    require(ring::count(again).count == ring::count(graph).count);
  });
}

void read_any_graphs(const Source& source) { ring::read_graphs(source, use_graph); }

void read_groups(const Source& source) {
  ring::Problem problem{.values = ring::range(0, 4)};
  if (source.text.size() % 2 == 0) problem.names = {"a", "b", "c d", "#e", "7"};
  ring::read_pairs_to_avoid(
      {.text = source.text, .reading = {.directed = source.text.size() % 3 == 0}}, problem);
  use_problem(problem);
}

/// A stream that comes a few bytes at a time must give what the whole text gives.
void read_graph_stream(const Source& source) {
  const auto filtered = [&](std::size_t piece) {
    std::string_view rest = source.text;
    const auto read = [&](std::span<char> into) {
      const std::size_t size = rest.copy(into.data(), std::min(piece, into.size()));
      rest.remove_prefix(size);
      return size;
    };
    std::string lines;
    const auto keep = [&](std::string_view line) { return !lines.append(line).empty(); };
    const Status status = ring::filter_graphs({read}, Status::solved, keep, {}, request()).status;
    return status == Status::counted ? std::optional(lines) : std::nullopt;
  };
  const auto whole = filtered(SIZE_MAX);
  const auto pieces = filtered(3);
  require(!whole || !pieces || whole == pieces);
  read_any_graphs(source);
}

void read_rule(const Source& source) {
  use_problem({.values = {0, 1, 2, 2, 5, 1'000'000}, .rule = ring::Rule(source.text, 6)});
  use_problem({.values = ring::range(1, 6), .rule = ring::Rule(source.text, 6)});
  ring::Problem guests{.values = {0, 1, 2, 3},
                       .names = {"Ann", "Bob", "Éve", "..."},
                       .columns = {{"home", {"Lee", "", "lee", "Roy"}},
                                   {"age", {"3", "-4", "5", "5"}},
                                   {"table", {"1", "", "", "2"}}}};
  guests.rule = ring::Rule(source.text, guests, 6);
  use_problem(guests);
}

void read_any_grid(const Source& source) { use_problem(ring::read_grid(source)); }

void read_any_names(const Source& source) {
  ring::Problem problem = ring::read_named_values(source);
  (source.text.size() % 4 == 0 ? ring::read_pairs_together : ring::read_pairs_to_avoid)(source,
                                                                                        problem);
  use_problem(problem);
  formats::Names names(problem.names);
  formats::read_rings(source, problem.values.size(), &names);
}

void read_column(const Source& source) {
  use_problem(ring::read_named_values(
      {.text = source.text, .reading = {.column = source.text.size() % 2 == 0 ? "value" : "2"}}));
  ring::Problem table =
      ring::read_named_values({.text = source.text, .reading = {.known_heading = "value"}});
  table.rule = ring::Rule("a.value != b.value", table);
  use_problem(table);
}

void read_adjacency(const Source& source) {
  read_any_graphs({.text = source.text, .reading = {.format = "adjacency"}});
}

void read_any_values(const Source& source) {
  use_problem({.values = ring::read_values(source), .sum = ring::Set::prime()});
}

/// The checksum is made right, or nothing behind it would be reached.
void read_sealed_record(const Source& source) {
  boost::crc_32_type crc;
  crc.process_bytes(source.text.data(), source.text.size());
  const std::string line = fmt::format("{},\"crc32\":\"{:08x}\"}}\n", source.text, crc.checksum());
  Options options = request();
  options.checkpoint =
      std::filesystem::temp_directory_path() / fmt::format("abut-fuzz-{}", getpid());
  std::ofstream(options.checkpoint) << line;
  if (line.find("board") != std::string::npos) {
    const std::string table =
        (std::ostringstream() << std::ifstream(ABUT_SOURCE_DIR "/examples/framed.txt").rdbuf())
            .str();
    tiles::read_puzzles({table}, [&](const auto& file) { tiles::count(file.puzzle, options); });
  } else if (line.find("rings") != std::string::npos) {
    ring::count({.values = ring::range(1, 8), .sum = ring::Set::prime()}, options);
  } else {
    merge(std::vector{Source{line}});
  }
}

void read_option(const Source& source) {
  const std::string_view text = source.text;
  const std::vector<std::function<void()>> parsers{
      [&] { use_problem({.values = ring::range(0, 5), .sum = formats::parse_set(text)}); },
      [&] { formats::parse_values(text, 5); },
      [&] { formats::parse_grid(text, 5); },
      [&] { ring::tours({3, 4}, formats::parse_moves(text)); },
      [&] { formats::parse_pins(text, {.values = {0, 1}, .names = {"Ann", "B, C"}}, 2); },
      [&] { formats::parse_duration(text); },
      [&] { formats::parse_bytes(text); },
      [&] { formats::parse_size(text); },
      [&] { formats::parse_match(text); },
      [&] { formats::parse_side_order(text); }};
  for (const auto& parse : parsers) {
    try {
      parse();
    } catch (const Error& error) {
      require(*error.what() != '\0');
    }
  }
}

std::size_t largest_allocation = SIZE_MAX;

auto chosen_reader() {
  const std::map<std::string, void (*)(const Source&)> readers{{"table", read_any_puzzles},
                                                               {"json", read_any_puzzles},
                                                               {"outline", read_outline},
                                                               {"gnome", read_any_puzzles},
                                                               {"link", read_any_puzzles},
                                                               {"zoj", read_games},
                                                               {"values", read_any_values},
                                                               {"edge-list", read_any_graphs},
                                                               {"dimacs", read_any_graphs},
                                                               {"tsplib", read_any_graphs},
                                                               {"graph6", read_graph_stream},
                                                               {"matrix", read_any_graphs},
                                                               {"adjacency", read_adjacency},
                                                               {"colon-lists", read_any_graphs},
                                                               {"literals", read_any_graphs},
                                                               {"matrix-market", read_any_graphs},
                                                               {"graphml", read_any_graphs},
                                                               {"groups", read_groups},
                                                               {"rule", read_rule},
                                                               {"grid", read_any_grid},
                                                               {"names", read_any_names},
                                                               {"column", read_column},
                                                               {"record", read_sealed_record},
                                                               {"options", read_option}};
  const char* const name = std::getenv("ABUT_READER");
  return readers.at(name != nullptr ? name : "table");
}

}  // namespace
}  // namespace abut::fuzz

// A few bytes can ask for 10^8 values. Memory is kept scarce, so that such inputs end quickly.
void* operator new(std::size_t bytes) {
  void* const memory = bytes < abut::fuzz::largest_allocation ? std::malloc(bytes) : nullptr;
  return memory != nullptr ? memory : throw std::bad_alloc();
}
void* operator new(std::size_t bytes, const std::nothrow_t& /*tag*/) noexcept {
  return std::malloc(bytes);
}
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*bytes*/) noexcept { std::free(memory); }

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
  static const auto read = abut::fuzz::chosen_reader();
  abut::fuzz::largest_allocation = 4 << 20;  // Only now, since libFuzzer starts with a larger one.
  try {
    read({{data, size}});
  } catch (const abut::Error& error) {
    abut::fuzz::require(*error.what() != '\0');
  } catch (const std::bad_alloc&) {
    return -1;  // Not worth keeping in the corpus.
  }
  return 0;
}
