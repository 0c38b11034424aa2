// From a request to the library's own arguments: the defaults, and the checks between fields.
#include "abut/request.hpp"
#include "formats/specs.hpp"
#include "request/naming.hpp"
#include "ring/rule/program.hpp"

namespace abut {
namespace {

constexpr Seconds time_for_a_deal(60);

void refuse_empty(const std::optional<std::string>& text, const Field& field, const char* wanted) {
  if (text == "") throw OptionError(field, {field, " needs ", wanted});
}

std::string heading_in_rules(const Request& request) {
  for (const auto& text : {request.rule, request.place, request::distinct_expression(request)}) {
    if (std::string heading = ring::first_heading_in(text.value_or("")); !heading.empty())
      return heading;
  }
  return "";
}

}  // namespace

Options options_of(const Request& request) {
  refuse_empty(request.checkpoint, {"checkpoint"}, "the name of a file");
  refuse_empty(request.spill, {"spill"}, "the name of a folder");
  if (request.checkpoint_every && !request.checkpoint) {
    const Field field{"checkpoint_every"};
    throw OptionError(field, {field, " needs ", Field{"checkpoint"}});
  }
  return {.threads = static_cast<unsigned>(request.threads.value_or(0)),
          .time_limit = request.time_limit,
          .memory_limit = request.memory_limit,
          .limit = request.limit,
          .up_to_symmetry = request.up_to_symmetry,
          .method = request.method == "auto" ? "" : request.method.value_or(""),
          .checkpoint = request.checkpoint.value_or(""),
          .checkpoint_every = request.checkpoint_every.value_or(Options().checkpoint_every),
          .part = request.part,
          .double_check = request.double_check,
          .estimate_only = request.estimate,
          .seed = request.seed,
          .spill = request.spill.value_or(""),
          .approximate = request.approximate};
}

Reading reading_of(const Request& request) {
  return {.format = request.format.value_or(""),
          .skip = request.skip.value_or(0),
          .header = request.header,
          .column = request.column.value_or(""),
          .directed = request.directed,
          .separator = request.separator.value_or(""),
          .ignore_unknown = request.ignore_unknown,
          .known_heading = heading_in_rules(request),
          .waypoints = request.waypoints};
}

ring::Deal ring::deal_of(const Request& request, Options options) {
  // On a large board, the proofs that no clue is spare could take years.
  options.time_limit = options.time_limit.value_or(time_for_a_deal);
  if (!options.seed) options.seed = new_seed();
  return {{request.waypoints, request.clues.value_or(0)}, std::move(options)};
}

namespace tiles {

Overrides overrides_of(const Request& request) {
  refuse_empty(request.frame, {"frame"}, "a colour");
  Overrides overrides{request.size,  request.rotate, request.frame,
                      request.match, request.sides,  request.shape};
  if (request.board)
    request::naming("board", [&] { overrides.board = formats::parse_board(*request.board); });
  overrides.wrap = request.wrap;
  if (request.spare) overrides.spare = *request.spare > 0;
  overrides.reuse = request.reuse;
  return overrides;
}

Deal deal_of(const Request& request, Options options) {
  const Overrides rules = overrides_of(request);
  if (request::distinct_expression(request))
    throw OptionError({"distinct"}, {Field{"distinct"}, ": expected true or false"});
  Recipe recipe{.colours = request.colours.value_or(Recipe().colours),
                .seed = request.seed ? *request.seed : new_seed(),
                .rotate = rules.rotate.value_or(false),
                .frame = rules.frame,
                .match = rules.match.value_or(Match()),
                .pins = request.pinned.value_or(0),
                .unique = request.unique,
                .border_colours = request.border_colours.value_or(0),
                .distinct = request.distinct == TextOr<bool>(true),
                .balanced = request.balanced,
                .spare = request.spare.value_or(0),
                .reuse = rules.reuse.value_or(false),
                .shape = rules.shape.value_or(Shape::square),
                .board = rules.board.value_or(""),
                .wrap = request.wrap.value_or(Wrap())};
  if (rules.size && rules.board)
    throw OptionError({"board"}, {Field{"board"}, " can't be used with ", Field{"size"}});
  if (!rules.size && !rules.board && recipe.shape != Shape::square)
    recipe.board = recipe.shape == Shape::hex ? "hexagon:2" : "triangle:3";
  if (rules.size) std::tie(recipe.width, recipe.height) = *rules.size;
  // A recipe may have no unique puzzle at all, and then dealing would never end.
  options.time_limit = options.time_limit.value_or(time_for_a_deal);
  options.seed.reset();
  return {recipe, std::move(options)};
}

}  // namespace tiles
}  // namespace abut
