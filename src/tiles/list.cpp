#include <cstring>

#include "search/stream.hpp"
#include "tiles/census.hpp"

namespace abut::tiles {

CountResult list(const Puzzle& puzzle, const std::function<bool(const Board&)>& sink,
                 const Options& options) {
  search::require_method(options, {"search", "batch"});
  search::Listing listing{.limit = options.limit.value_or(UINT64_MAX)};
  std::uint64_t given = 0;
  auto result =
      search::watched<CountResult>(options, [&](const search::Watch& watch, Result& outcome) {
        const search::Blueprint blueprint = Census::design(puzzle, watch);
        Census census(puzzle, search::BlueprintReader(blueprint), options.method, watch);
        watch.name_method(census.method());
        const std::size_t size = listing.record_size = census.model().cells() * sizeof(LookId);
        listing.sink = [&](std::string_view records) {
          Layout layout(census.model().cells());
          for (; !records.empty(); records.remove_prefix(size)) {
            std::memcpy(layout.data(), records.data(), size);  // NOLINT(*-stringview-data-usage)
            ++given;
            if (!sink(checked_board(census.model(), layout))) return false;
          }
          return true;
        };
        const auto make_worker = [&](const search::Watch& member) {
          return [size, worker = census.worker(member)](std::size_t unit, search::Outlet& outlet) {
            worker(unit, [&](const Layout& layout) {
              char* const record = outlet.cursor();
              std::memcpy(record, layout.data(), size);
              outlet.wrote(record + size);
            });
          };
        };
        search::stream_units({census.units(), make_worker}, listing, watch);
        outcome.status = Status::counted;
      });
  result.count = given;
  return result;
}

}  // namespace abut::tiles
