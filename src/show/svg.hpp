// Pictures. Every colour has its label, so none depends on telling paints apart.
#pragma once

#include <map>
#include <span>
#include <string>

#include "abut/ring.hpp"
#include "abut/tiles.hpp"
#include "show/palette.hpp"
#include "show/tile_geometry.hpp"

namespace abut::show {

inline constexpr std::size_t most_values_drawn = 10'000;

/// What a picture shows of a problem: its rules on pairs, for an answer of any length.
ring::Problem as_pictured(const ring::Problem& problem);

/// A ring or a chain, with each pair's sum or difference between them, or a tour on its board.
std::string draw_ring(const ring::Problem& problem, std::span<const ring::Value> answer);
std::string draw_tour(const ring::Problem& problem, std::span<const ring::Value> tour);

/// The board of a path puzzle with its clues, to print and fill in.
std::string draw_path_puzzle(const ring::Problem& puzzle);

std::string draw_board(const tiles::Puzzle& puzzle, const tiles::Board& board);

/// The loose tiles, to print and cut out.
std::string draw_sheet(const tiles::Puzzle& puzzle);

/// The elements of one tile, around the origin.
std::string draw_tile(const tiles::Puzzle& puzzle, const tiles::Placement& placement,
                      const TileOutline& outline, const std::map<std::string, Paint>& palette);

/// The millimetres for each unit at which a picture fills a page.
double page_scale(double width, double height);

/// A whole picture on white, `width` by `height` in its own units, and no larger than a page.
/// `size` holds any attributes that give it another size.
std::string svg_document(double width, double height, std::string_view title, std::string_view body,
                         std::string_view size = "");

/// Users' text, centred on a point, in a size of at most `size` that keeps it within `room`.
std::string svg_label(double x, double y, std::string_view text, double size, double room,
                      std::string_view attributes);

}  // namespace abut::show
