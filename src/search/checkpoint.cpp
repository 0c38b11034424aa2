#include "search/checkpoint.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <chrono>
#include <fstream>
#include <thread>

namespace abut::search {
namespace {

namespace fs = std::filesystem;

constexpr mode_t usual_permissions = 0666;
constexpr std::uintmax_t most_bytes = 64 << 20;

std::string beside(const fs::path& path, const char* suffix) { return path.string() + suffix; }

bool write_all(const Descriptor& file, std::string_view text) {
  while (!text.empty()) {
    const ssize_t written = write(file.get(), text.data(), text.size());
    if (written < 0 && errno != EINTR) return false;
    text.remove_prefix(std::max<ssize_t>(written, 0));
  }
  return true;
}

/// A run that was just killed keeps its lock until the system has freed its memory, so this waits a
/// little. On failure, errno has the cause.
bool lock_patiently(const Descriptor& file) {
  using namespace std::chrono_literals;
  const auto deadline = std::chrono::steady_clock::now() + 2s;
  while (flock(file.get(), LOCK_EX | LOCK_NB) != 0) {
    if (errno != EWOULDBLOCK || std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(5ms);
  }
  return true;
}

}  // namespace

Checkpoint::Checkpoint(const std::string& name) : name_(name) {
  std::error_code error;
  path_ = fs::weakly_canonical(fs::absolute(name, error), error);
  if (error) refuse("can't be reached: " + error.message());
  if (fs::exists(path_, error) && !fs::is_regular_file(path_, error)) refuse("is not a plain file");
  // The system drops the lock when its owner dies, so a lock file that is left over means nothing.
  for (struct stat held{}; held.st_nlink == 0;) {  // The last owner may have just removed it.
    lock_ = Descriptor(
        open(beside(path_, ".lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, usual_permissions));
    if (!lock_) fail_to("write the checkpoint " + name_);
    if (lock_patiently(lock_) && fstat(lock_.get(), &held) == 0) continue;
    if (errno == EWOULDBLOCK) refuse("is in use by another run");
    fail_to("lock the checkpoint " + name_);
  }
}

Checkpoint::~Checkpoint() {
  std::error_code ignored;
  fs::path lock_file = std::move(path_);
  fs::remove(lock_file += ".lock", ignored);
}

std::optional<Record> Checkpoint::load() const {
  std::error_code error;
  const std::uintmax_t size = fs::file_size(path_, error);
  if (error == std::errc::no_such_file_or_directory) return std::nullopt;
  std::string text(error ? 0 : std::min(size, most_bytes), '\0');
  std::ifstream file(path_, std::ios::binary);
  if (!file.read(text.data(), static_cast<std::streamsize>(text.size()))) {
    fail_to("read the checkpoint " + name_);
  }
  if (text.empty()) refuse("is empty: remove it to start afresh");
  try {
    Record record = read_record(std::string_view(text).substr(0, text.rfind('\n')));
    if (text.back() != '\n') throw Error("is damaged: its end is missing");
    return record;
  } catch (const Error& fault) {
    refuse(fault.what());
  }
}

void Checkpoint::save(const Record& record) const {
  const std::string draft = beside(path_, ".new");
  unlink(draft.c_str());
  const Descriptor file(
      open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, usual_permissions));
  if (!file || !write_all(file, write_record(record)) || fsync(file.get()) != 0 ||
      rename(draft.c_str(), path_.c_str()) != 0) {
    const int cause = errno;
    unlink(draft.c_str());
    errno = cause;
    fail_to("write the checkpoint " + name_);
  }
  // The new name lasts only once the folder is synced. Some file systems have no such step.
  const Descriptor folder(open(path_.parent_path().c_str(), O_RDONLY | O_CLOEXEC));
  if (folder && fsync(folder.get()) != 0 && errno != EINVAL) {
    fail_to("sync the checkpoint " + name_);
  }
}

void Checkpoint::refuse(const std::string& cause) const {
  throw Error("the checkpoint " + name_ + " " + cause);
}

}  // namespace abut::search
