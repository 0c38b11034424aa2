#include "search/counting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <mutex>
#include <numeric>
#include <optional>

#include "abut/error.hpp"
#include "search/checkpoint.hpp"
#include "search/parts.hpp"

namespace abut::search {
namespace {

using Clock = std::chrono::steady_clock;

void validate(const Options& options) {
  if (!options.part) return;
  const auto [index, count] = *options.part;
  if (count < 1 || count > Part::most || index >= count) {
    throw Error(fmt::format("there is no part {}/{}: I/N needs I from 0 to N-1, and N up to {}",
                            index, count, Part::most));
  }
}

void require_same_count(const Record& saved, const Record& wanted, const Options& options,
                        const Checkpoint& checkpoint) {
  if (saved.problem != wanted.problem) {
    checkpoint.refuse("belongs to another problem: " + saved.about);
  }
  if (saved.part != wanted.part) {
    checkpoint.refuse(fmt::format("belongs to part {}/{}, not {}/{}", saved.part.index,
                                  saved.part.count, wanted.part.index, wanted.part.count));
  }
  if (saved.second_blueprint.empty() == options.double_check) {
    checkpoint.refuse(options.double_check ? "belongs to a count without a double check"
                                           : "belongs to a count with a double check");
  }
}

/// One count from its start or its checkpoint to its end.
class Run {
 public:
  Run(Countable& problem, const Watch& watch)
      : problem_(problem), watch_(watch), options_(watch.options()) {
    record_.part = options_.part.value_or(Part());
    if (options_.part || !options_.checkpoint.empty()) {
      Fingerprint fingerprint;
      fingerprint.add(std::uint64_t{options_.up_to_symmetry});
      record_.about = problem.identify(fingerprint);
      if (options_.up_to_symmetry) record_.about += ", up to symmetry";
      record_.problem = fingerprint.value();
    }
    if (!resume()) begin();
    if (!plan_.method.empty()) watch.name_method(plan_.method);
    pending_ = record_.share.without(record_.done);
    for (const std::size_t unit : pending_) seconds_left_ += plan_.seconds[unit];
    for (const std::size_t unit : record_.share.without({})) seconds_ += plan_.seconds[unit];
  }

  /// The wait for the units that are still to do.
  [[nodiscard]] Seconds estimate() const {
    double longest = 0;
    for (const std::size_t unit : pending_) longest = std::max(longest, plan_.seconds[unit]);
    return Seconds(std::max(seconds_left_ / threads(), longest));
  }

  const Record& finish() {
    warn_of_undivided_work();
    watch_.expect(estimate(), threads(), share_done());
    save();
    try {
      run_pending();
    } catch (...) {
      save();
      throw;
    }
    try {
      save();
    } catch (const Error& failure) {  // The answer itself is safe.
      watch_.warn(failure.what());
    }
    watch_.reach(1);
    return record_;
  }

  [[nodiscard]] const std::string& second_method() const { return second_method_; }

 private:
  bool resume() {
    if (options_.checkpoint.empty()) return false;
    const Checkpoint& checkpoint = checkpoint_.emplace(options_.checkpoint);
    const std::optional<Record> saved = checkpoint.load();
    if (!saved) return false;
    require_same_count(*saved, record_, options_, checkpoint);
    record_ = *saved;
    is_saved_ = true;
    plan_ = problem_.plan(record_.blueprint);
    if (options_.double_check) add_second_plan();
    BlueprintReader::require(plan_.units == record_.units && plan_.divisor == record_.divisor);
    return true;
  }

  void begin() {
    record_.blueprint = problem_.design();
    plan_ = problem_.plan(record_.blueprint);
    if (options_.double_check) {
      constexpr double short_wait = 10;
      record_.second_blueprint =
          problem_.design_second(plan_, std::max(short_wait, 3 * plan_.total_seconds()));
      add_second_plan();
    }
    record_.units = plan_.units;
    record_.divisor = plan_.divisor;
    if (record_.part.count == 1) record_.share.insert(0, plan_.units);
    if (record_.part.count > 1) record_.share = share_of(record_.part, plan_.seconds);
  }

  void add_second_plan() {
    CountPlan second = problem_.plan(record_.second_blueprint);
    second_method_ = second.method;
    plan_ = double_checked(std::move(plan_), std::move(second));
  }

  void warn_of_undivided_work() const {
    constexpr double worth_a_word = 0.05;
    if (plan_.undivided.empty() || plan_.total_seconds() < worth_a_word) return;
    if (record_.part.count > 1) {
      watch_.warn("the " + plan_.undivided + " method can't be divided, so one part does all of " +
                  "its work; a method that can be would take longer");
    } else if (checkpoint_ && !record_.finished()) {
      watch_.warn("the " + plan_.undivided + " method can't be saved midway, so a stop loses its " +
                  "work; a method that can be would take much longer");
    }
  }

  [[nodiscard]] unsigned threads() const {
    constexpr double worth_threads = 0.003;
    if (seconds_left_ < worth_threads) return 1;
    return static_cast<unsigned>(std::min<std::size_t>(plan_.threads(watch_), pending_.size()));
  }

  [[nodiscard]] double share_done() const {
    return seconds_ > 0 ? std::clamp(1 - seconds_left_ / seconds_, 0.0, 1.0) : 0;
  }

  void run_pending() {
    const auto make_worker = [this](const Watch& member) {
      return [this, worker = plan_.make_worker(member)](std::size_t index) {
        enter(pending_[index], worker(pending_[index]));
        return true;
      };
    };
    const Watch saving = watch_.with([this] {
      if (!checkpoint_) return;
      // Whichever thread notices first saves, and the others work on.
      if (Clock::time_point last = last_save_;
          Clock::now() - last >= options_.checkpoint_every &&
          last_save_.compare_exchange_strong(last, Clock::now())) {
        save();
      }
    });
    if (pending_.empty()) return;
    run_units({pending_.size(), make_worker, threads()}, saving, Handout::in_runs);
  }

  void enter(std::size_t unit, const Tally& tally) {
    const std::scoped_lock lock(record_mutex_);
    Tally total = record_.tally;  // Whatever throws, the tally and the units still agree.
    total += tally;
    record_.done.insert(unit, unit + 1);
    record_.tally = std::move(total);
    is_saved_ = false;
    seconds_left_ -= plan_.seconds[unit];
    watch_.reach(share_done());
  }

  void save() {
    if (!checkpoint_) return;
    const std::scoped_lock one_writer(file_mutex_);
    std::unique_lock lock(record_mutex_);
    if (std::exchange(is_saved_, true)) return;
    const Record snapshot = record_;
    lock.unlock();
    checkpoint_->save(snapshot);
  }

  Countable& problem_;
  const Watch& watch_;
  const Options& options_;
  std::optional<Checkpoint> checkpoint_;
  CountPlan plan_;
  std::string second_method_;
  std::vector<std::size_t> pending_;
  double seconds_ = 0;
  std::atomic<Clock::time_point> last_save_ = Clock::now();
  std::mutex file_mutex_;

  std::mutex record_mutex_;  // Guards all below.
  Record record_;
  bool is_saved_ = false;
  double seconds_left_ = 0;
};

}  // namespace

double cost_undivided(double seconds, const Options& options) {
  // Parts must agree whether or not they are saved, so only a whole count weighs the checkpoint.
  if (options.part) return seconds * static_cast<double>(options.part->count);
  constexpr double painful_loss = 30;
  return !options.checkpoint.empty() && seconds > painful_loss ? 4 * seconds : seconds;
}

std::size_t fewest_units(const Options& options) {
  constexpr std::size_t units_per_part = 100;
  return options.part && options.part->count > 1 ? units_per_part * options.part->count : 1;
}

void run_count(Countable& problem, const Watch& watch, CountResult& result) {
  const Options& options = watch.options();
  validate(options);
  Run run(problem, watch);
  if (options.estimate_only) {
    result.estimate = watch.stats().time + run.estimate();
    result.status = Status::estimated;
    return;
  }
  const Record& record = run.finish();
  result.checked_by = run.second_method();
  if (options.part) {
    result.part = write_record(record);
    result.status = Status::part;
  } else {
    result.count = conclude(record.tally, record.divisor, options.double_check);
    result.status = Status::counted;
  }
}

}  // namespace abut::search
