#include "cli/grammar.hpp"

#include <algorithm>

#include <initializer_list>

namespace abut::cli {
namespace {

using Specs = std::vector<OptionSpec>;

Specs all_of(std::initializer_list<Specs> groups) {
  Specs specs;
  for (const Specs& group : groups) specs.insert(specs.end(), group.begin(), group.end());
  return specs;
}

OptionSpec input(OptionSpec spec) {
  spec.file = FileRole::read;
  return spec;
}

OptionSpec repeatable(OptionSpec spec) {
  spec.may_repeat = true;
  return spec;
}

OptionSpec for_one_problem(OptionSpec spec, FileRole file = FileRole::none) {
  spec.takes_one_problem = true;
  spec.file = file;
  return spec;
}

OptionSpec output(OptionSpec spec) { return for_one_problem(std::move(spec), FileRole::written); }
OptionSpec kept(OptionSpec spec) { return for_one_problem(std::move(spec), FileRole::kept); }

using Names = std::vector<std::string_view>;

OptionSpec needing(Names partners, OptionSpec spec) {
  spec.needs = std::move(partners);
  return spec;
}

Specs running() {
  return {{"--threads", "N", "Default: the processors available"},
          {"--time-limit", "TIME", "Stop with exit 3 after 500ms, 90s, 5m or 2h"},
          {"--memory-limit", "SIZE", "Stop with exit 3 rather than pass 500M or 4G"},
          {"--progress", "", "Print progress as plain lines, for a log"},
          {"--stats", "", "Print the method, nodes and time on standard error"}};
}

Specs answering() { return all_of({{{"--json", "", "Answer in JSON"}}, running()}); }

Specs hunting() {
  Specs specs = answering();
  std::ranges::find(specs, "--time-limit", &OptionSpec::name)->help =
      "Print the best so far after 500ms, 90s, 5m or 2h. Default: 10s";
  return specs;
}

/// A search that is watched step by step is one search, on one thread, from its start to its end.
Specs watching() {
  Specs specs{{"--trace", "", "Print each step of the search on standard error"},
              {"--plain", "", "Search with no shortcuts or pruning, to see what they save"},
              output({"--replay", "FILE", "Write a web page that plays the search"})};
  for (OptionSpec& spec : specs) {
    spec.excludes = {"--checkpoint", "--part", "--double-check", "--estimate",
                     "--hint",       "--seed", "--filter",       "--spill"};
  }
  return specs;
}

Specs finding() {
  return all_of({watching(),
                 {output({"--svg", "FILE", "Draw the answer, or the first of a list"})},
                 answering()});
}

Specs counting() {
  return all_of(
      {{{"--estimate", "", "Predict the time and the memory instead of counting"},
        kept({"--checkpoint", "FILE", "Save as the count goes; the same command resumes"}),
        {"--checkpoint-every", "TIME", "Default: 30s"},
        {"--spill", "FOLDER", "Keep there what doesn't fit within the memory limit"},
        for_one_problem(
            {"--part", "I/N", "Do share I of N, from 0, and print a result for 'abut merge'"}),
        {"--double-check", "", "Count again in another way, and fail on a difference"}},
       watching(),
       answering()});
}

/// One of the `files` must be given.
Specs reading(std::string_view formats, const Names& files = {}) {
  Specs specs{
      {"--format", "NAME", formats},
      {"--separator", "NAME", "Between a table's cells: comma, semicolon, tab, bar, space or none"},
      {"--skip", "N", "Ignore the first N lines of the file"},
      {"--header", "", "The file's first line gives counts or headings"},
      {"--no-header", "", "The file's first line is data"}};
  for (OptionSpec& spec : specs) spec.needs = files;
  return specs;
}

OptionSpec seed() { return {"--seed", "N", "Another seed tends to give another answer"}; }

OptionSpec marked() {
  return output({"--svg", "FILE", "Draw the arrangement, with its breaks marked"});
}
OptionSpec limit() { return {"--limit", "N", "Stop after N answers"}; }
OptionSpec answer() {
  return input({"--answer", "FILE", "The arrangement to check, or - for standard input", true});
}

Specs drawing() {
  return all_of({{{"--limit", "N", "Draw N answers. Default: 1"},
                  {"--seed", "N",
                   "The same seed draws the same answers. Default: a new one, which is printed"},
                  output({"--svg", "FILE", "Draw a picture of the first answer"})},
                 answering()});
}

OptionSpec wrap() {
  return {.name = "--wrap",
          .value = "[x|y]",
          .help = "Join the left and right edges (x), the top and bottom (y), or both",
          .if_bare = "xy"};
}

Specs grid() {
  return {
      input({"--grid", "WxH|FILE",
             "The cells of a board. In a file, . is a cell, # a hole, S and E are the ends, and "
             "numbers are clues"}),
      needing({"--grid"}, {"--moves", "MOVES",
                           "On a grid: step (the default), king, knight, rook, bishop, queen, or "
                           "a leap such as 2,3"}),
      needing({"--grid"}, wrap()),
      needing({"--grid"}, {"--waypoints", "",
                           "The grid's numbers give only the order of their cells, as in Zip"})};
}

CommandSpec ring() {
  const Specs problem = all_of(
      {{{"VALUES", "", "N for 1..N, a range such as 0..n or 1..19:2, or a list such as 2,2,2,14"},
        input({"--values", "FILE", "Read the values, numbers or names, from a file"}),
        input({"--graph", "FILE",
               "Who may be neighbours: an edge list, a matrix, lists of neighbours, JSON, GraphML, "
               "DIMACS, TSPLIB or graph6"})},
       grid(),
       {{"--sum", "SET",
         "prime (the default rule), composite, square, cube, power:K, triangular, fibonacci or a "
         "list"},
        {"--difference", "SET", "The same sets, for the absolute difference"},
        repeatable({"--rule", "EXPR",
                    "Must hold wherever a stands just before b, such as 'gcd(a,b)==1'. It may have "
                    "c, the value after b, i, the position of a, and a.COLUMN, a cell of the table "
                    "of values. May be repeated"}),
        {"--place", "EXPR", "Must hold for each value a at its position i, such as 'a != i'"},
        {"--distinct", "EXPR", "Must differ for each pair of neighbours, such as 'abs(a-b)'"},
        repeatable({"--at", "I=V,...", "Fix values at positions, such as 5=7,9=Ann"}),
        input({"--together", "FILE", "Who must be neighbours: a pair in each row. May be repeated",
               false, true}),
        needing({"--together"},
                {"--together-format", "NAME", "For those files: groups, or a format of --graph"}),
        input({"--avoid", "FILE",
               "Who must not be neighbours: a pair or a group in each row, or any graph. May be "
               "repeated",
               false, true}),
        input({"--avoid-both", "FILE", "The same, and two-way even with --directed", false, true}),
        needing(
            {"--avoid", "--avoid-both"},
            {"--avoid-format", "NAME", "For the files to avoid: groups, or a format of --graph"}),
        needing({"--avoid", "--avoid-both"},
                {"--ignore-unknown", "",
                 "Pass over numbers or names to avoid that are not among the values"}),
        needing({"--graph", "--avoid", "--avoid-both", "--together"},
                {"--directed", "", "Each pair of --graph, --avoid and --together is one-way"}),
        {"--chain", "", "A row instead of a ring"},
        {"--from", "V", "The chain's first value"},
        {"--to", "V", "The chain's last value"},
        needing({"--values"}, {"--column", "NAME", "Which column of a table holds the values"})},
       reading("numbers, names or json; edges, names, adjacency, matrix, mtx, json, graphml, "
               "dimacs, tsplib or graph6",
               {"--values", "--graph", "--grid", "--avoid", "--avoid-both", "--together"})});
  const Specs each{{"--each", "A..[B][:STEP]",
                    "A line for each size n, led by the size. The values are 1..n unless they are "
                    "given. Without B, it runs until a limit"},
                   needing({"--each"}, {"--index-from", "I",
                                        "Lead with I, I+1, ... instead, as in an OEIS b-file"})};
  const OptionSpec mirrors{"--up-to-symmetry", "", "One answer for each pair of mirror images"};
  const OptionSpec length{"--length", "SET",
                          "Take so many of the values instead of all, such as 100 or 3.."};
  const OptionSpec form = for_one_problem(
      {"--as", "FORM", "line (the default); grid, with each cell's step; or pairs, as CSV"});
  return {
      {"ring",
       "Rings and chains of numbers whose neighbours obey a rule",
       {},
       "abut ring list 8\nabut ring count 32 --sum square"},
      {{"solve", "Give one answer, or prove that there is none",
        all_of({problem,
                each,
                {{"--first", "", "The lexicographically least answer"},
                 form,
                 length,
                 seed(),
                 needing({"--graph"},
                         {"--filter", "VERDICT",
                          "Print the lines of a graph6 stream that are solved, or impossible"}),
                 {"--method", "NAME",
                  "rotation, frontier or sat; beyond pairs, repair, search or sat; with --first, "
                  "search or sat"}},
                finding()}),
        "abut ring solve 1000 --sum square\nabut ring solve 15 --sum square --chain --first\nabut "
        "ring solve --grid 8x8 --moves knight --seed 1"},
       {"list", "Give every answer, in lexicographic order",
        all_of({problem,
                {mirrors, length, limit(), form, {"--method", "NAME", "search or tails"}},
                finding()}),
        "abut ring list 8\nabut ring list 1000 --limit 5\nabut ring list 4 --trace\nabut ring list "
        "8 --replay search.html"},
       {"count", "Say how many answers there are",
        all_of({problem,
                each,
                {mirrors,
                 length,
                 {"--method", "NAME",
                  "minors, frontier, subsets, walks, complement, mates, halves, clues or search"}},
                counting()}),
        "abut ring count 24\nabut ring count --each 2..20:2 --up-to-symmetry --index-from 1\nabut "
        "ring count 0..n --each 1..12 --rule 'prime(2*(a^2+b)+1)'"},
       {"sample", "Draw answers at random, each with the same chance",
        all_of({problem,
                {mirrors,
                 length,
                 form,
                 {"--approximate", "", "Run a Markov chain, where an exact draw is out of reach"},
                 {"--method", "NAME", "shuffle, covers, frontier, subsets or search"}},
                drawing()}),
        "abut ring sample 30 --limit 3\nabut ring sample --grid 30x30 --chain --approximate --as "
        "grid"},
       {"generate", "Make a path puzzle that has exactly one solution",
        all_of({grid(),
                {{"--seed", "N",
                  "The same seed makes the same puzzle. Default: a new one, which is printed"},
                 {"--clues", "N", "Leave N clues, if that is more than the puzzle needs"},
                 output({"--svg", "FILE", "Make a sheet to print"})},
                answering()}),
        "abut ring generate --grid 9x9\nabut ring generate --grid 6x6 --moves king --seed 1\nabut "
        "ring generate --grid 7x7 --waypoints"},
       {"best", "Give the arrangement with the most neighbours that fit",
        all_of({problem, each, {seed(), marked()}, hunting()}),
        "abut ring best 21\nabut ring best 20 --sum square --chain"},
       {"longest", "Give the ring or chain with the most values, and a bound that is proved",
        all_of({problem,
                each,
                {length, form, seed(), output({"--svg", "FILE", "Draw the answer"})},
                hunting()}),
        "abut ring longest 68 --chain --rule 'a%b==0 or b%a==0'\nabut ring longest --grid 5x5 "
        "--moves knight"},
       {"score", "Count the neighbours that fit, and name those that don't",
        all_of({problem, {answer(), marked()}, answering()}),
        "echo 1 2 3 4 5 6 | abut ring score 6 --answer -"},
       {"check", "Say whether an arrangement is right",
        all_of({problem,
                {answer(), length,
                 needing({"--grid"},
                         {"--as", "FORM",
                          "How to read the answer: line, or grid. Default: by its shape"})},
                answering()}),
        "echo 1 4 3 2 5 6 | abut ring check 6 --answer -"},
       {"convert", "Write the graph of who may be neighbours, as abut has understood it",
        all_of({problem,
                {{"--as", "FORMAT", "edges (the default), dimacs, graph6 or json"},
                 {"--json", "", "The same as --as json"}},
                running()}),
        "abut ring convert 8\nabut ring convert --grid 5x5 --moves knight --as graph6"}}};
}

CommandSpec tiles() {
  const Specs rules{
      {"--size", "WxH", "The board, where the file doesn't say"},
      {"--shape", "SHAPE",
       "square (the default), hex or triangle. Sides go clockwise from the top, or from a "
       "triangle's horizontal side"},
      input({"--board", "CELLS",
             "hexagon:N, triangle:N, WxH, or a file with . for a cell and # for a hole"}),
      wrap(),
      {"--rotate", "", "Tiles may turn"},
      {"--frame", "COLOUR", "Every outward side has this colour"},
      {"--match", "RULE",
       "equal, sign (3 meets -3), case (A meets a), sum:9 or halves (cat/head meets cat/tail)"}};
  const Specs puzzle = all_of(
      {{input({"FILE", "",
               "A table, JSON, GNOME Tetravex save or viewer link; - for standard input", true})},
       rules,
       {{"--spare", "", "There are more tiles than cells, and some stay out"},
        {"--reuse", "", "Each tile may be used any number of times, as Wang tiles are"},
        {"--no-rotate", "", "Tiles don't turn, whatever the file says"},
        {"--no-wrap", "", "No edges are joined, whatever the file says"},
        {"--no-spare", "", "Every tile is used, whatever the file says"},
        {"--no-reuse", "", "No tile is used twice, whatever the file says"},
        {"--sides", "ORDER", "The file's side order. Default: NESW"},
        input({"--pins", "LINK", "Pin the filled cells of a viewer link, or of a file with one"})},
       reading("table, json, zoj, gnome or link")});
  const OptionSpec turns{
      "--up-to-symmetry", "",
      "One answer for each set of turns of the whole board, and of its shifts if it wraps"};
  const OptionSpec board_format{"--to", "FORMAT", "Write the board as a table, json, zoj or link"};
  const OptionSpec format{"--to", "FORMAT", "table (the default), json, zoj or link"};
  return {
      {"tiles",
       "Edge-matching puzzles of squares, hexagons or triangles, such as Tetravex",
       {},
       "abut tiles solve examples/tetravex.txt\nabut tiles generate --size 4x4 | abut tiles count "
       "-"},
      {{"solve", "Give one board, or prove that there is none",
        all_of({puzzle,
                {{"--keep-placed", "",
                  "Hold the tiles that are placed, in a GNOME save or by --placed"},
                 needing({"--hint", "--keep-placed"}, {"--placed", "LIST",
                                                       "The tiles on the board so far, such as "
                                                       "'1,1,5,0 1,2,3,1': row, column, tile and "
                                                       "turns"}),
                 {"--hint", "", "Show only one next move"},
                 board_format,
                 seed(),
                 {"--method", "NAME", "search, batch or sat"}},
                finding()}),
        "abut tiles solve examples/tetravex.txt\nabut tiles solve examples/animals.csv --rotate "
        "--match halves"},
       {"list", "Give every board",
        all_of({puzzle, {turns, limit(), {"--method", "NAME", "search or batch"}}, finding()}),
        "abut tiles list examples/framed.txt --up-to-symmetry --limit 2"},
       {"count", "Say how many boards there are",
        all_of({puzzle, {turns, {"--method", "NAME", "search, batch or merge"}}, counting()}),
        "abut tiles count examples/framed.txt --up-to-symmetry\nabut tiles count "
        "examples/domino.txt --board 8x8"},
       {"sample", "Draw boards at random, each with the same chance",
        all_of({puzzle, {turns, {"--method", "NAME", "search or merge"}}, drawing()}),
        "abut tiles sample examples/framed.txt --limit 2"},
       {"check", "Say whether a board is right", all_of({puzzle, {answer()}, answering()}),
        "abut tiles solve examples/tetravex.txt | abut tiles check examples/tetravex.txt --answer "
        "-"},
       {"best", "Give the board with the most matching seams",
        all_of({puzzle,
                {seed(), board_format,
                 input(for_one_problem(
                     {"--start", "BOARD",
                      "Never end below this board or link, which may have empty cells"})),
                 kept({"--keep", "FILE",
                       "Always holds the best board so far; the same command starts from it"}),
                 marked()},
                hunting()}),
        "abut tiles best examples/animals.csv --match halves"},
       {"score", "Count the seams that match, and name those that don't",
        all_of({puzzle, {answer(), marked()}, answering()}),
        "abut tiles score examples/tetravex.txt --answer examples/tetravex.txt"},
       {"generate", "Deal a solvable puzzle",
        all_of({rules,
                {{"--colours", "N", "Not counting the frame. Default: 10"},
                 {"--seed", "N",
                  "The same seed deals the same puzzle. Default: a new one, which is printed"},
                 {.name = "--spare",
                  .value = "[N]",
                  .help = "Deal N more tiles than cells, or one",
                  .if_bare = "1"},
                 {"--reuse", "", "Give one of each different tile, to be used any number of times"},
                 {"--pinned", "N", "Pin N tiles in their places"},
                 {"--border-colours", "N",
                  "So many more colours, for the seams between two rim tiles"},
                 {"--distinct", "", "No two tiles alike, and none its own turn"},
                 {"--balanced", "", "Colours are equally frequent, as far as can be"},
                 {"--unique", "",
                  "Exactly one solution up to symmetry. Gives up after --time-limit, or a minute"},
                 format},
                answering()}),
        "abut tiles generate --size 4x4 --colours 6 --seed 1 --unique\nabut tiles generate --shape "
        "hex --board hexagon:2 --rotate --seed 1"},
       {"draw", "Make a sheet of the loose tiles to print and cut out, as SVG",
        all_of({puzzle, {output({"--svg", "FILE", "Default: standard output"})}, running()}),
        "abut tiles draw examples/tetravex.txt --svg sheet.svg"},
       {"convert", "Write a puzzle in another format",
        all_of({puzzle, {format, {"--json", "", "The same as --to json"}}, running()}),
        "abut tiles convert examples/framed.txt --to link"}}};
}

CommandSpec judge() {
  return {{"judge", "Answer an online judge's input, byte for byte",
           all_of({{{"JUDGE", "", "hdu1016, zoj1457, uva524 or zoj1008", true},
                    input({"FILE", "", "Default: standard input"}),
                    input({"--answer", "FILE",
                           "Compare your own output, and explain what is wrong with it"})},
                   answering()}),
           "echo 6 8 | abut judge hdu1016"}};
}

CommandSpec stress() {
  return {
      {"stress",
       "Try your own solution as a judge would, and explain what goes wrong",
       {{"JUDGE", "", "hdu1016, zoj1457, uva524 or zoj1008", true},
        input({"PROGRAM...", "", "After --, your program and its arguments. No shell is used"}),
        {"--hard", "", "Add the cases that defeat an ordinary accepted solution"},
        {"--seed", "N", "The same seed gives the same cases. Default: a new one, which is printed"},
        input({"--input", "FILE", "Try only this input"}),
        output({"--save", "FILE", "Where a failing input goes. Default: JUDGE-failure.in"}),
        {"--write", "DIR", "Save every case with its answer. The program may then be left out"},
        {"--language", "NAME",
         "native, java or python, for its allowances. Default: from the command"},
        {"--time-limit", "TIME", "The program's CPU time for one input. Default: the judge's"},
        {"--memory-limit", "SIZE", "The program's memory. Default: the judge's"},
        {"--threads", "N", "No effect: cases run one at a time, as at a judge"},
        {"--json", "", "Answer in JSON"}},
       "abut stress hdu1016 -- abut judge hdu1016\nabut stress zoj1008 --seed 1 --write my-cases"}};
}

CommandSpec merge() {
  return {
      {"merge", "Add up the parts of a count",
       all_of(
           {{input(
                {"FILE...", "",
                 "What 'count --part' printed, or its finished checkpoints; - for standard input",
                 true})},
            answering()}),
       "for i in 0 1 2; do abut ring count 28 --part $i/3; done | abut merge -"}};
}

}  // namespace

Grammar grammar() {
  return {{"abut",
           "Solves, lists and counts arrangements whose neighbours must fit.",
           {},
           "abut ring list 8\nabut tiles solve examples/tetravex.txt\necho 6 | abut judge hdu1016"},
          {ring(), tiles(), judge(), stress(), merge()}};
}

}  // namespace abut::cli
