// Witnesses as JSON. The manual describes each kind.
#include "abut/formats.hpp"
#include "formats/json_writer.hpp"
#include "tiles/model/puzzle.hpp"

namespace abut::formats {
namespace {

using namespace witness;

struct AsJson {
  Json operator()(const TooShort& claim) const {
    return {{"kind", "too short"}, {"needed", claim.needed}};
  }
  Json operator()(const OwnNeighbour& claim) const {
    return {{"kind", "own neighbour"}, {"value", one(claim.value)}};
  }
  Json operator()(const BothEnds& claim) const {
    return {{"kind", "both ends"}, {"value", one(claim.value)}};
  }
  Json operator()(const Isolated& claim) const {
    return {{"kind", "isolated"}, {"value", one(claim.value)}};
  }
  Json operator()(const Leaves& claim) const {
    return {{"kind", "leaves"}, {"values", all(claim.values)}};
  }
  Json operator()(const DeadEnds& claim) const {
    return {{"kind", claim.are_sources ? "sources" : "sinks"}, {"values", all(claim.values)}};
  }
  Json operator()(const Unreachable& claim) const {
    return {{"kind", "unreachable"},
            {"from", one(claim.from)},
            {"to", one(claim.to)},
            {"directed", claim.is_one_way}};
  }
  Json operator()(const Parity& claim) const {
    return {{"kind", "parity"}, {"odd", claim.odd}, {"even", claim.even}};
  }
  Json operator()(const Alternation& claim) const {
    return {{"kind", "alternation"}, {"values", all(claim.values)}, {"others", claim.others}};
  }
  Json operator()(const Separator& claim) const {
    return {{"kind", "separator"}, {"values", all(claim.values)}, {"pieces", claim.pieces}};
  }
  Json operator()(const PathShortage& claim) const {
    return {{"kind", "paths"}, {"values", all(claim.values)}, {"paths", claim.paths}};
  }
  Json operator()(const EvenCovers& /*claim*/) const { return {{"kind", "even covers"}}; }
  Json operator()(const Crowd& claim) const {
    return {{"kind", "crowd"}, {"values", all(claim.values)}};
  }
  Json operator()(const KeptApart& claim) const {
    return {{"kind", "kept apart"}, {"from", one(claim.from)}, {"to", one(claim.to)}};
  }
  Json operator()(const TooManyPartners& claim) const {
    return {{"kind", "partners"}, {"value", one(claim.value)}, {"values", all(claim.partners)}};
  }
  Json operator()(const ClosedCircle& claim) const {
    return {{"kind", "circle"}, {"values", all(claim.values)}};
  }
  Json operator()(const SeatShortage& claim) const {
    return {{"kind", "positions"}, {"values", all(claim.values)}, {"positions", claim.positions}};
  }
  Json operator()(const PinnedClash& claim) const {
    return {{"kind", "clash"}, {"position", claim.position}};
  }
  Json operator()(const UnjoinedClues& claim) const {
    return {{"kind", "clues"},
            {"from", one(claim.from)},
            {"to", one(claim.to)},
            {"clues", {claim.from_clue, claim.to_clue}}};
  }
  Json operator()(const FewResults& claim) const {
    return {{"kind", "few results"}, {"results", claim.results}, {"needed", claim.needed}};
  }
  Json operator()(const RimOverflow& claim) const {
    return {{"kind", "rim"},
            {"side", side(claim.side)},
            {"needed", claim.needed},
            {"room", claim.room}};
  }
  Json operator()(const FrameShortage& claim) const {
    return {{"kind", "frame"},
            {"side", side(claim.side)},
            {"needed", claim.needed},
            {"found", claim.found}};
  }
  Json operator()(const UnpairedColour& claim) const {
    return {{"kind", "unpaired"}, {"side", side(claim.side)}, {"colour", claim.colour}};
  }
  Json operator()(LineGroup claim) const {
    for (std::size_t& tile : claim.tiles) ++tile;
    return {{"kind", claim.is_of_rows ? "rows" : "columns"}, {"tiles", claim.tiles}};
  }

  static std::string_view side(std::optional<std::size_t> index) {
    return index ? tiles::square_side_names.at(*index) : "any";
  }
  [[nodiscard]] Json one(Value value) const {
    return value < names.size() ? Json(names[value]) : Json(value);
  }
  [[nodiscard]] Json all(const std::vector<Value>& values) const {
    Json array = Json::array();
    for (const Value value : values) array.push_back(one(value));
    return array;
  }

  std::span<const std::string> names;
};

}  // namespace

Json json_witness(const Witness& witness, std::span<const std::string> names) {
  return std::visit(AsJson{names}, witness);
}

}  // namespace abut::formats

std::string abut::write_witness(const Witness& witness, std::span<const std::string> names) {
  return formats::json_text(formats::json_witness(witness, names));
}
