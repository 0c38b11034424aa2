#pragma once

#include <filesystem>
#include <optional>
#include <string>

#include "search/descriptor.hpp"
#include "search/record.hpp"

namespace abut::search {

/// A checkpoint file, which no other run may use while this object lives. Beside it are FILE.lock
/// and, during a save, FILE.new. Every failure is an Error that leaves the file as it was.
class Checkpoint {
 public:
  explicit Checkpoint(const std::string& name);
  Checkpoint(const Checkpoint&) = delete;
  Checkpoint& operator=(const Checkpoint&) = delete;
  ~Checkpoint();

  /// Nothing if the file does not exist yet.
  [[nodiscard]] std::optional<Record> load() const;

  /// After a crash at any moment, the file holds this record or the one before.
  void save(const Record& record) const;

  [[noreturn]] void refuse(const std::string& cause) const;

 private:
  std::string name_;
  std::filesystem::path path_;
  Descriptor lock_;
};

}  // namespace abut::search
