#include "support/files.hpp"

#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

namespace abut::test {

std::string contents_of(const std::filesystem::path& path) {
  const std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("can't read " + path.string());
  return (std::ostringstream() << file.rdbuf()).str();
}

std::string source_file(const std::string& path) { return contents_of(ABUT_SOURCE_DIR "/" + path); }

std::vector<tiles::Puzzle> puzzles_in(std::string_view text, const tiles::Overrides& overrides) {
  std::vector<tiles::Puzzle> puzzles;
  tiles::read_puzzles(
      {text}, [&](const tiles::PuzzleFile& file) { puzzles.push_back(file.puzzle); }, overrides);
  return puzzles;
}

Scratch::Scratch() {
  std::string name = testing::TempDir() + "abut-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("can't make " + name);
  folder_ = name;
}

Scratch::~Scratch() {
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

void Scratch::write(const std::string& name, std::string_view text) const {
  std::ofstream(path(name), std::ios::binary) << text;
}

}  // namespace abut::test
