// Rings and chains of numbers whose neighbours obey a rule.
//
//   abut::ring::Problem problem{.values = abut::ring::range(1, 16),
//                               .sum = abut::ring::Set::prime()};
//   std::cout << abut::ring::count(problem).count;  // 81024
//
// Every function throws abut::Error for a problem or options that make no sense.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "abut/error.hpp"
#include "abut/run.hpp"
#include "abut/wrap.hpp"

namespace abut::ring {

using Value = std::uint64_t;
using Edge = std::pair<Value, Value>;

inline constexpr Value max_value = 1'000'000'000'000'000'000;
inline constexpr std::size_t max_size = 100'000'000;

/// The values from `first` to `last`, both included.
std::vector<Value> range(Value first, Value last);

/// A set of numbers that sums or differences must lie in. 0 and 1 are powers, triangular and
/// Fibonacci numbers, and neither prime nor composite.
class Set {
 public:
  static Set prime();
  static Set composite();
  static Set power(unsigned exponent);
  static Set triangular();
  static Set fibonacci();
  static Set of(std::vector<Value> members);
  /// `first`, `first + step` and so on without end, and any `others`.
  static Set from(Value first, Value step = 1, std::vector<Value> others = {});

  bool operator==(const Set&) const = default;
  [[nodiscard]] bool contains(Value number) const;
  /// What follows "is", such as "prime", "a square" or "among 1, 2 and 5".
  [[nodiscard]] std::string in_words() const;

  /// The members from `low` to `high` in order, or nothing if there may be more than `most`.
  [[nodiscard]] std::optional<std::vector<Value>> members(Value low, Value high,
                                                          std::size_t most) const;

 private:
  enum class Kind : std::uint8_t { prime, composite, power, triangular, listed };
  explicit Set(Kind kind) : kind_(kind) {}
  [[nodiscard]] std::optional<std::vector<Value>> listed_members(Value low, Value high,
                                                                 std::size_t most) const;
  [[nodiscard]] Value term(Value index) const;
  [[nodiscard]] Value terms_below(Value number) const;

  Kind kind_;
  unsigned exponent_ = 0;
  std::vector<Value> listed_;
  /// Of a listed set's endless progression. A step of 0 means that it has none.
  Value first_ = 0;
  Value step_ = 0;
};

struct Problem;

/// An expression such as "prime(2*(a^2+b)+1)", in which `a` stands just before `b`, `c` follows
/// `b`, and `i` is the position of `a`. The manual has its language. It is safe to take from
/// strangers.
class Rule {
 public:
  static constexpr std::size_t max_length = 2000;
  static constexpr std::size_t max_nesting = 100;

  /// `n` is the value of that name. Throws Error with the column of any fault.
  explicit Rule(std::string_view expression, std::optional<Value> n = std::nullopt);

  /// For a rule that reads the problem's `columns` or `names`, as "a.household != b.household"
  /// does. It copies the cells that it needs.
  Rule(std::string_view expression, const Problem& table, std::optional<Value> n = std::nullopt);

  /// Throws Error, naming the pair, on an overflow or a division by zero, and if the rule has `c`
  /// or `i`.
  bool operator()(Value a, Value b) const;

  struct Program;
  [[nodiscard]] const Program& program() const { return *program_; }

 private:
  std::shared_ptr<const Program> program_;
};

/// A board whose cells are values, numbered from 1 row by row.
struct Grid {
  std::size_t width = 0;
  std::size_t height = 0;
};

/// A move of so many cells one way and so many the other, in any direction.
using Leap = std::pair<std::size_t, std::size_t>;
/// In a leap, every distance: {0, any_distance} is a rook, and {any_distance, any_distance} a
/// bishop.
inline constexpr std::size_t any_distance = SIZE_MAX;

using abut::Wrap;

/// A column of a table of values. `cells[k]` belongs to the problem's `values[k]`.
struct Column {
  std::string heading{};
  std::vector<std::string> cells{};
};

/// A value that must stand at a position, counted from 1.
struct Pin {
  std::size_t position = 0;
  Value value = 0;
};

/// An arrangement is an answer when it obeys every rule that is given.
struct Problem {
  /// In any order. Equal values are interchangeable.
  std::vector<Value> values{};
  std::optional<Set> sum{};
  std::optional<Set> difference{};
  /// The caller's own rule. It gets the smaller value first, and may be called from many threads.
  std::function<bool(Value, Value)> fits{};
  /// An undirected graph on the values, which must then all differ. Its rings need three vertices.
  std::optional<std::vector<Edge>> edges{};
  /// A row instead of a ring, with its first and last value fixed or free.
  bool chain = false;
  std::optional<Value> from{};
  std::optional<Value> to{};

  /// These two may be one-way: they get the value before and then the value after. If `rule` has
  /// `c`, it holds for every three values in a row instead.
  std::optional<Rule> rule{};
  std::function<bool(Value, Value)> follows{};
  /// Pairs that must not be neighbours. Those that are not among the values are ignored.
  std::vector<Edge> avoid{};
  /// Further edges of the graph, which every answer must use.
  std::vector<Edge> fixed{};
  /// Each pair of `edges`, `avoid` and `fixed` is one-way. A graph's rings then need two vertices.
  bool directed = false;

  /// If not empty, value v is written as `names[v]`.
  std::vector<std::string> names{};
  /// For pictures.
  std::optional<Grid> grid{};
  Wrap wrap{};

  /// For rules such as "a.household != b.household".
  std::vector<Column> columns{};
  /// Pairs that must be neighbours, and obey the other rules too. They are one-way if `directed`.
  std::vector<Edge> together{};
  /// In `a` and `b`. It has a different result for each pair of neighbours.
  std::optional<Rule> distinct{};
  /// In `a` and `i`. It holds for each value at its position. With `place`, `at` or a `rule` that
  /// has `i`, a ring's seats are numbered, and so its rotations are different answers.
  std::optional<Rule> place{};
  std::vector<Pin> at{};
  /// Values that a chain must pass in this order. The first must be `from`, and the last `to`.
  std::vector<Value> waypoints{};
  /// An answer takes so many of the values, instead of all. The rules must be on pairs.
  std::optional<Set> length{};
};

/// Tours of a board by these leaps, such as {{1, 2}} for a knight. The holes are left out.
Problem tours(Grid grid, const std::vector<Leap>& leaps = {{0, 1}},
              const std::vector<Value>& holes = {}, Wrap wrap = {});

/// A value as answers and messages give it: its number, or its name, in quotes if it needs them.
std::string label(const Problem& problem, Value value);

/// A ring is written in its least rotation, or from seat 1 if its seats are numbered. Its two
/// directions are different answers.
using Solution = SolveResult<std::vector<Value>>;

/// Any one answer. Methods: "rotation", "frontier", "sat"; for rules beyond pairs, "repair",
/// "search", "sat".
Solution solve(const Problem& problem, const Options& options = {});

/// The lexicographically least answer.
Solution solve_first(const Problem& problem, const Options& options = {});

/// Gives `sink` each answer in lexicographic order, on the caller's thread, until it returns
/// false. Methods: "search", "tails".
CountResult list(const Problem& problem, const std::function<bool(std::span<const Value>)>& sink,
                 const Options& options = {});

struct LineStyle {
  std::string open{};
  std::string separator = " ";
  std::string close = "\n";
  /// In place of `label`.
  std::function<std::string(Value)> word{};
};

/// As `list`, but much faster: `sink` gets blocks of whole lines.
CountResult list_text(const Problem& problem, const std::function<bool(std::string_view)>& sink,
                      const Options& options = {}, const LineStyle& style = {});

/// How many answers `list` would give. Methods: "minors", "frontier", "subsets", "walks",
/// "complement", "mates", "halves", "clues", "search".
CountResult count(const Problem& problem, const Options& options = {});

/// Gives `sink` random answers, on the caller's thread, until it has had `options.limit` or returns
/// false. They are independent, and each answer of `list` has exactly the same chance. The status
/// is `impossible` if there is none. Throws OptionError if an exact draw is out of reach. Methods:
/// "shuffle", "covers", "frontier", "subsets", "search".
CountResult sample(const Problem& problem, const std::function<bool(std::span<const Value>)>& sink,
                   const Options& options = {});

/// What kind of path puzzle `generate` makes.
struct Recipe {
  /// The clues give only the order of their cells, as in Zip, and not their steps, as in Numbrix.
  bool waypoints = false;
  /// So many clues are left, if that is more than the puzzle needs.
  std::size_t clues = 0;
};

/// Adds clues to a `board` from `tours`, so that exactly one chain is left, and none of the clues
/// can be spared. The same seed gives the same puzzle on every platform.
SolveResult<Problem> generate(const Problem& board, const Recipe& recipe = {},
                              const Options& options = {});

/// Whether `answer` is right and, if not, where it breaks. A ring may be in any rotation, unless
/// its seats are numbered.
Result check(const Problem& problem, std::span<const Value> answer);

/// Whether a witness proves that the problem has no answer. Where rules allow more than a million
/// pairs, a claim about all of them is tried on a sample.
bool proves_impossible(const Witness& witness, const Problem& problem);

/// Counts the neighbours that fit. It is `invalid` if the values or the ends are wrong, or a pair
/// is not `together`. Like `best`, it takes no rule on triples, positions or distinct results.
ScoreResult score(const Problem& problem, std::span<const Value> answer);

using BestRing = BestResult<std::vector<Value>>;

/// The arrangement with the most fitting neighbours that can be found. `on_better` gets each new
/// best.
BestRing best(const Problem& problem, const Options& options = {},
              const std::function<void(const BestRing&)>& on_better = {});

/// A limit or the stop token ends `longest` with the status `longest` too.
struct Longest : Solution {
  /// It is proved that no answer has more values than this.
  std::size_t bound = 0;
  /// The answer reaches the bound.
  bool proved = false;
};

/// The ring or chain with the most values that can be found. The rules must be on pairs.
/// `on_better` hears of each longer answer and each lower bound, from any of the run's threads but
/// never from two at once.
Longest longest(const Problem& problem, const Options& options = {},
                const std::function<void(const Longest&)>& on_better = {});

}  // namespace abut::ring
