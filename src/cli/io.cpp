#include "cli/io.hpp"

#include <fcntl.h>
#include <poll.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <cstdlib>

#include "cli/signals.hpp"
#include "formats/text.hpp"
#include "search/descriptor.hpp"
#include "search/watch.hpp"
#include "show/labels.hpp"

namespace abut::cli {
namespace {

/// For the call that has just failed.
[[noreturn]] void fail(const std::string& action) {
  if (errno == EINTR) throw search::Stopped("interrupted");
  search::fail_to(action);
}

std::atomic<bool>& status_is_shown() {
  static std::atomic<bool> shown = false;
  return shown;
}

constexpr const char* erase_line = "\r\x1b[K";

}  // namespace

void print(std::string_view text) {
  if (status_is_shown() && isatty(STDOUT_FILENO) == 1) clear_status();
  while (!text.empty()) {
    const ssize_t written = write(STDOUT_FILENO, text.data(), text.size());
    if (written < 0 && errno != EAGAIN) fail("write to standard output");
    text.remove_prefix(std::max<ssize_t>(written, 0));
    if (text.empty()) break;
    // A reader that has stalled must not keep a signal from ending the run.
    if (stop_token().stop_requested()) throw search::Stopped("interrupted");
    pollfd output{.fd = STDOUT_FILENO, .events = POLLOUT, .revents = 0};
    poll(&output, 1, -1);
  }
}

void say(std::string_view text) {
  clear_status();
  (void)std::fputs((show::printable(text) + "\n").c_str(), stderr);
}

void note(std::string_view text) { say("abut: " + std::string(text)); }

void show_status(std::string_view text) {
  (void)std::fputs((erase_line + std::string(text)).c_str(), stderr);
  status_is_shown() = true;
}

void clear_status() {
  if (status_is_shown().exchange(false)) (void)std::fputs(erase_line, stderr);
}

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

std::string shell_word(const std::string& text) {
  constexpr std::string_view plain =
      "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_/.+";
  if (text.find_first_not_of(plain) == std::string::npos) return text;
  std::string word = "'";
  for (const char c : text) word += c == '\'' ? std::string(R"('\'')") : std::string(1, c);
  return word + "'";
}

void write_file(const std::string& path, std::string_view text) {
  if (path == "-") return print(text);
  std::FILE* const file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) fail("write " + path);
  const bool written = std::fwrite(text.data(), 1, text.size(), file) == text.size();
  if (std::fclose(file) != 0 || !written) fail("write " + path);
}

void save_picture(const std::string& path, std::string_view picture) {
  if (picture.empty()) return note("there is no answer to draw, so " + path + " was not written");
  write_file(path, picture);
}

Input::Input(const std::string& path)
    : name_(path == "-" ? "standard input" : path),
      file_(path == "-" ? stdin : std::fopen(path.c_str(), "rb"),
            [](std::FILE* file) { return file == stdin ? 0 : std::fclose(file); }) {
  if (!file_) fail("read " + path);
}

void Input::check_for_failure() const {
  if (std::ferror(file_.get()) != 0) fail("read " + name_);
}

int Input::next_byte() {
  const int byte = getc_unlocked(file_.get());
  if (byte == EOF) check_for_failure();
  return byte;
}

Source Input::read_all() {
  std::array<char, 1 << 14> block{};
  // Readers refuse text that is too long or has a zero byte, so an endless device ends here too.
  for (bool more = true; more && text_.size() <= formats::max_file_bytes;) {
    const std::string_view piece(block.data(),
                                 std::fread(block.data(), 1, block.size(), file_.get()));
    check_for_failure();
    text_ += piece;
    more = piece.size() == block.size() && piece.find('\0') == std::string_view::npos;
  }
  return {text_, name_, note};
}

}  // namespace abut::cli
