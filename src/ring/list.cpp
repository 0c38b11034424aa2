#include <fmt/format.h>

#include <algorithm>
#include <cstring>
#include <memory>

#include "ring/heads.hpp"
#include "ring/refute.hpp"
#include "ring/spelling.hpp"
#include "ring/walk.hpp"
#include "search/prefixes.hpp"

namespace abut::ring {
namespace {

using search::Listing;
using search::Watch;

void list_by_search(const Row& row, const Spelling& spelling, Listing& listing,
                    const Watch& watch) {
  watch.name_method("search");
  const auto keep =
      row.neighbours->problem().chain ? Walker::Keep::every_row : Walker::Keep::least_rotations;
  // In a long row the first unit never ends, and in a short one or a short list threads don't pay.
  const bool divides = row.length > 12 && row.length <= 100 && listing.limit > 1000;
  Walker walker(row, keep);
  const auto prefixes = search::split(walker, divides ? 1024 : 1, 1 << 16, row.length / 2, watch);
  const auto make_worker = [&](const Watch& member) {
    return [&, walk = std::make_shared<Walk>(row, keep, row.length, member)](
               std::size_t unit, search::Outlet& outlet) {
      walk->run(prefixes[unit], [&](std::span<const Vertex> answer) {
        if (!watch.options().up_to_symmetry || !has_lesser_mirror(row, answer)) {
          char* const words_end = spelling.write_start(answer, outlet.cursor());
          outlet.wrote(std::ranges::copy(spelling.close, words_end).out);
          outlet.cursor();  // Hands in a full block now, not at the next answer.
        }
        return Walk::Leaf::fruitful;
      });
    };
  };
  search::stream_units({prefixes.count, make_worker}, listing, watch);
}

bool tails_apply(const Row& row, const Spelling& spelling) {
  const std::size_t widest = std::ranges::max(spelling.words, {}, &std::string::size).size();
  return row.length >= 3 && row.length <= 64 && !row.has_repeats() &&
         widest + spelling.separator.size() + spelling.close.size() <= Tail().text.size();
}

/// In a sparse graph or a short list, few tails are used twice.
bool tails_pay(const Row& row, const Listing& listing) {
  const auto length = static_cast<double>(row.length);
  const Graph* const graph = row.neighbours->graph();
  return row.length >= 10 && listing.limit > 10'000 && graph != nullptr &&
         static_cast<double>(graph->arcs()) > length * std::max(4.0, length / 6);
}

Remainder remainder_after(const Row& row, std::span<const Vertex> prefix, const Spelling& spelling,
                          Vertex least_end) {
  const Row rest = row.after(prefix);
  std::vector<Vertex> free;
  for (Vertex v = 0; v < rest.copies.size(); ++v) {
    if (rest.copies[v] > 0) free.push_back(v);
  }
  Remainder remainder{.size = free.size(), .close = spelling.close};
  for (std::size_t index = 0; index < free.size(); ++index) {
    const Vertex v = free[index];
    remainder.words[index] = spelling.separator + spelling.words[v];
    if (rest.starts[v]) remainder.starts |= search::bit(index);
    if (rest.ends[v] && v >= least_end) remainder.ends |= search::bit(index);
    for (std::size_t other = 0; other < free.size(); ++other) {
      if (row.neighbours->fit(v, free[other])) remainder.neighbours[index] |= search::bit(other);
    }
  }
  return remainder;
}

/// Searches down to the last values, and lists each remainder with a cache of its own.
void list_with_tails(const Row& row, const Spelling& spelling, Listing& listing,
                     const Watch& watch) {
  watch.name_method("tails");
  const Problem& problem = row.neighbours->problem();
  // With no repeats, an answer beats its mirror when its end is above the value that faces it.
  const bool drops_mirrors = watch.options().up_to_symmetry && !problem.from && !problem.to;
  const std::size_t facing = problem.chain ? 0 : 1;
  listing.has_one_plan = row.length <= Remainder::most + 1 && !problem.chain;
  Tails tails;
  Walk walk(row, Walker::Keep::every_row, row.length - std::min(row.length - 1, Remainder::most),
            watch);
  walk.run({}, [&](std::span<const Vertex> prefix) {
    const bool end_is_known = drops_mirrors && facing < prefix.size();
    const Remainder remainder =
        remainder_after(row, prefix, spelling, end_is_known ? prefix[facing] : 0);
    std::string start(listing.record_size, '\0');
    start.resize(spelling.write_start(prefix, start.data()) - start.data());
    tails.build(remainder, watch);
    const std::uint64_t before = listing.delivered;
    const Ending ending = drops_mirrors && !end_is_known ? Ending::above_the_first : Ending::any;
    if (!list_remainder(start, remainder, ending, tails, listing, watch)) return Walk::Leaf::enough;
    return listing.delivered > before ? Walk::Leaf::fruitful : Walk::Leaf::barren;
  });
}

/// `prepare(neighbours, listing)` sets the listing's sink and returns the spelling.
template <class Prepare>
CountResult list_records(const Problem& problem, const Options& options, Prepare prepare) {
  search::require_method(options, {"search", "tails", "sat"});
  Listing listing{.limit = options.limit.value_or(UINT64_MAX)};
  auto result = search::watched<CountResult>(options, [&](const Watch& watch, Result& outcome) {
    const Neighbours neighbours(problem, watch);
    const Row row(neighbours);
    outcome.status = Status::counted;
    if (!refute_quickly(row, watch).empty()) return;
    const search::Lease lease = watch.reserve(100 * static_cast<double>(row.length));
    const Spelling spelling = prepare(neighbours, listing);
    listing.record_size = spelling.open.size() + spelling.close.size() - spelling.separator.size();
    for (Vertex v = 0; v < neighbours.size(); ++v) {
      listing.record_size += row.copies[v] * (spelling.separator.size() + spelling.words[v].size());
    }
    const bool wanted =
        options.method.empty() ? tails_pay(row, listing) : options.method == "tails";
    (wanted && tails_apply(row, spelling) ? list_with_tails : list_by_search)(row, spelling,
                                                                              listing, watch);
  });
  result.count = listing.delivered;
  return result;
}

}  // namespace

CountResult list_text(const Problem& problem, const std::function<bool(std::string_view)>& sink,
                      const Options& options, const LineStyle& style) {
  return list_records(problem, options, [&](const Neighbours& neighbours, Listing& listing) {
    listing.sink = sink;
    Spelling spelling{style.open, style.separator, style.close, {}};
    for (Vertex v = 0; v < neighbours.size(); ++v) {
      spelling.words.push_back(fmt::to_string(neighbours.value(v)));
    }
    return spelling;
  });
}

// Here a word is the vertex's number, in as few bytes as all vertices need.
CountResult list(const Problem& problem, const std::function<bool(std::span<const Value>)>& sink,
                 const Options& options) {
  std::uint64_t given = 0;
  CountResult result =
      list_records(problem, options, [&](const Neighbours& neighbours, Listing& listing) {
        const std::size_t width = (std::bit_width(neighbours.size()) + 7) / 8;
        listing.sink = [&, width, values = std::vector<Value>(problem.values.size())](
                           std::string_view records) mutable {
          for (auto byte = records.begin(); byte != records.end();) {
            for (Value& value : values) {
              Vertex v = 0;
              for (std::size_t index = 0; index < width; ++index) {
                v |= Vertex{static_cast<unsigned char>(*byte++)} << 8 * index;
              }
              value = neighbours.value(v);
            }
            ++given;
            if (!sink(values)) return false;
          }
          return true;
        };
        Spelling spelling;
        for (Vertex v = 0; v < neighbours.size(); ++v) {
          std::string& word = spelling.words.emplace_back();
          for (std::size_t index = 0; index < width; ++index)
            word += static_cast<char>(v >> 8 * index);
        }
        return spelling;
      });
  result.count = given;
  return result;
}

}  // namespace abut::ring
