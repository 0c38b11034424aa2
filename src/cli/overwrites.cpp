#include "cli/overwrites.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace abut::cli {
namespace {

struct FileUse {
  std::string option;
  std::filesystem::path path;
};

/// Where a file that doesn't exist yet would be made, even by way of a link that dangles.
std::filesystem::path destination_of(std::filesystem::path path) {
  constexpr int most_links = 40;
  std::error_code error;
  for (int link = 0; link < most_links && is_symlink(path, error); ++link)
    path = path.parent_path() / read_symlink(path, error);
  return weakly_canonical(absolute(path, error), error);
}

/// Any number of outputs may share a device or a pipe, since nothing is lost there.
bool are_one_file(const std::filesystem::path& output, const std::filesystem::path& other) {
  std::error_code error;
  if (exists(output, error))
    return is_regular_file(output, error) && equivalent(output, other, error);
  return !destination_of(output).empty() && destination_of(output) == destination_of(other);
}

std::vector<FileUse> files_of(const Arguments& arguments, FileRole role) {
  std::vector<FileUse> files;
  for (const OptionSpec& spec : arguments.specs) {
    if (spec.file != role) continue;
    for (const std::string& path : arguments.all(spec.name)) {
      if (path != "-" || role == FileRole::read)
        files.push_back({std::string(spec.name), path == "-" ? "/dev/stdin" : path});
    }
  }
  return files;
}

std::vector<FileUse> outputs_of(const Arguments& arguments) {
  std::vector<FileUse> outputs = files_of(arguments, FileRole::written);
  for (const FileUse& saved : files_of(arguments, FileRole::kept)) {
    outputs.push_back(saved);
    outputs.push_back({"the lock of " + saved.option, destination_of(saved.path) += ".lock"});
    if (saved.option == "--checkpoint")
      outputs.push_back({"the layer of --checkpoint", saved.path.string() + ".layer"});
  }
  return outputs;
}

}  // namespace

void refuse_overwrite_of(const std::string& input, std::string_view role,
                         const Arguments& arguments) {
  for (const FileUse& output : outputs_of(arguments)) {
    if (std::error_code error;
        std::filesystem::exists(input, error) && are_one_file(output.path, input))
      throw Error(fmt::format("{} would overwrite the input {} ({})", output.option, input, role));
  }
}

void refuse_overwrites(const Arguments& arguments) {
  std::vector<FileUse> outputs = outputs_of(arguments);
  const std::vector<FileUse> inputs = files_of(arguments, FileRole::read);
  for (auto output = outputs.begin(); output != outputs.end(); ++output) {
    const bool is_lock = output->option.starts_with("the lock");  // One that exists is left alone.
    for (const FileUse& input : inputs) {
      // The kept board is a start anyway, and only a better board replaces it.
      const bool is_safe = is_lock || (output->option == "--keep" && input.option == "--start");
      if (std::error_code error;
          !is_safe && exists(input.path, error) && are_one_file(output->path, input.path))
        throw Error(fmt::format("{} would overwrite the input {} ({})", output->option,
                                input.path.string(), input.option));
    }
    std::vector<FileUse> others(outputs.begin(), output);
    if (!is_lock) others.push_back({"standard output", "/dev/stdout"});
    for (const FileUse& other : others) {
      if (are_one_file(output->path, other.path))
        throw Error(fmt::format("{} and {} are the same file, so one would overwrite the other",
                                other.option, output->option));
    }
  }
}

}  // namespace abut::cli
