#include <filesystem>
#include <fstream>

#include "abut/pictures.hpp"
#include "call.hpp"

namespace abut::python {
namespace {

using ring::Edge;
using ring::Value;
using Values = std::vector<Value>;

constexpr std::string_view some_numbers = "whole numbers from 0 to 10**18";

/// A problem, with what its values stand for in Python.
struct Rings {
  ring::Problem problem{};
  /// By value. None if the values stand for themselves.
  nb::object labels = nb::none();
  nb::object callable{};
  /// Those that made the edges of a grid.
  std::vector<ring::Leap> moves{};

  [[nodiscard]] nb::object label(Value value) const {
    if (labels.is_none()) return nb::int_(value);
    return nb::borrow(PyTuple_GetItem(labels.ptr(), static_cast<Py_ssize_t>(value)));
  }
  [[nodiscard]] nb::list labelled(std::span<const Value> values) const {
    auto list = nb::steal<nb::list>(PyList_New(std::ssize(values)));
    if (!list.is_valid()) throw nb::python_error();
    for (Py_ssize_t place = 0; place < std::ssize(values); ++place)
      PyList_SetItem(list.ptr(), place, label(values[place]).release().ptr());
    return list;
  }
  /// A callable must not be asked twice for the sake of a shortcut.
  [[nodiscard]] bool is_small() const {
    constexpr std::size_t few_values = 64;
    return problem.values.size() <= few_values && !callable.is_valid();
  }
};

std::string utf8_of(nb::handle object) {
  const auto bytes = nb::cast<nb::bytes>(nb::str(object).attr("encode")("utf-8", "replace"));
  return {bytes.c_str(), bytes.size()};
}

void set_labels(Rings& rings, nb::handle labels) {
  if (labels.is_none()) return;
  rings.labels = nb::tuple(labels);
  for (const nb::handle label : rings.labels) rings.problem.names.push_back(utf8_of(label));
}

Rings as_read(ring::Problem problem) {
  Rings rings{std::move(problem)};
  nb::list labels;
  for (const std::string& name : rings.problem.names) labels.append(text_of(name));
  if (labels.size() > 0) rings.labels = nb::tuple(labels);
  return rings;
}

/// Returns whether any order will do, for want of a rule.
bool add_rules(Rings& rings, const nb::dict& keywords, nb::handle callable, bool has_pairs,
               std::optional<Value> n) {
  if (!callable.is_none()) {
    rings.callable = nb::borrow(callable);
    rings.problem.follows = [&rings](Value a, Value b) {
      const nb::gil_scoped_acquire held;
      const InRule calling;
      return static_cast<bool>(nb::bool_(rings.callable(rings.label(a), rings.label(b))));
    };
  }
  return ring::add_rules(request_of(keywords), {has_pairs, n}, rings.problem).has_value();
}

/// Shows Python's collector the references that may be part of a cycle.
int traverse_rings(PyObject* self, visitproc visit, void* arg) {
  Py_VISIT(Py_TYPE(self));
  if (!nb::inst_ready(self)) return 0;
  Py_VISIT(nb::inst_ptr<Rings>(self)->labels.ptr());
  Py_VISIT(nb::inst_ptr<Rings>(self)->callable.ptr());
  return 0;
}

void bind_making(nb::class_<Rings>& type) {
  const auto any = [](const char* name) { return nb::arg(name).none(); };
  type.def_static("of_range",
                  [](nb::handle first, nb::handle last) {
                    return Rings{{ring::range(converted<Value>(first, "values", some_numbers),
                                              converted<Value>(last, "values", some_numbers))}};
                  })
      .def_static(
          "of",
          [](nb::handle values, nb::handle labels, nb::handle edges) {
            Rings rings{{.values = converted<Values>(values, "values", some_numbers),
                         .edges = converted<std::optional<std::vector<Edge>>>(
                             edges, "graph", "pairs of vertices")}};
            set_labels(rings, labels);
            return rings;
          },
          any("values"), any("labels"), any("edges"))
      .def_static("of_grid",
                  [](nb::handle size, const nb::dict& keywords) {
                    const auto [width, height] = converted<std::pair<std::size_t, std::size_t>>(
                        size, "grid", "(width, height)");
                    const Request request = request_of(keywords);
                    const std::vector<ring::Leap> moves = ring::moves_of(request);
                    return Rings{.problem = ring::tours({width, height}, moves, {},
                                                        request.wrap.value_or(Wrap())),
                                 .moves = moves};
                  })
      .def_static("read_grid",
                  [](const nb::tuple& file, const nb::dict& keywords) {
                    ring::Board board = ring::board_of(request_of(keywords), source_of(file));
                    return Rings{.problem = std::move(board.problem),
                                 .moves = std::move(board.moves)};
                  })
      .def_static(
          "read_values",
          [](const nb::tuple& file) { return as_read(ring::read_named_values(source_of(file))); })
      .def_static("read_graphs",
                  [](const nb::tuple& file) {
                    std::vector<Rings> graphs;
                    ring::read_graphs(source_of(file), [&](ring::Problem graph) {
                      graphs.push_back(as_read(std::move(graph)));
                    });
                    return graphs;
                  })
      .def("copy", [](const Rings& rings) { return rings; })
      .def_ro("labels", &Rings::labels)
      .def("add_rules", add_rules, any("keywords"), any("callable"), any("has_pairs"), any("n"))
      .def("read_avoid",
           [](Rings& rings, const nb::tuple& file) {
             ring::read_pairs_to_avoid(source_of(file), rings.problem);
           })
      .def("avoid",
           [](Rings& rings, nb::handle pairs, bool are_one_way) {
             ring::add_pairs_to_avoid(
                 converted<std::vector<Edge>>(pairs, "avoid", "pairs of values"), are_one_way,
                 rings.problem);
           })
      .def("read_together",
           [](Rings& rings, const nb::tuple& file) {
             ring::read_pairs_together(source_of(file), rings.problem);
           })
      .def("together",
           [](Rings& rings, nb::handle pairs, bool are_one_way) {
             ring::add_pairs_together(
                 converted<std::vector<Edge>>(pairs, "together", "pairs of values"), are_one_way,
                 rings.problem);
           })
      .def("add_column",
           [](Rings& rings, nb::handle heading, const nb::list& cells) {
             ring::Column& column =
                 rings.problem.columns.emplace_back(ring::Column{utf8_of(heading)});
             for (const nb::handle cell : cells) column.cells.push_back(utf8_of(cell));
           })
      .def("fix",
           [](Rings& rings, nb::handle pairs) {
             std::ranges::copy(converted<std::vector<Edge>>(pairs, "fixed", "pairs of values"),
                               std::back_inserter(rings.problem.fixed));
           })
      .def("make_edges_one_way", [](Rings& rings) { rings.problem.directed = true; })
      .def("values", [](const Rings& rings) { return rings.problem.values; });
}

template <class Verb>
auto on_answer(const Rings& rings, nb::handle answer, Verb verb) {
  const auto values = converted<Values>(answer, "answer", "the problem's values");
  leave_if_exiting();
  const WithoutGil released;
  return verb(rings.problem, values);
}

template <auto verb>
Listing* listing_by(const Rings& rings, const nb::dict& keywords) {
  return new Listing(
      nb::find(rings), keywords,
      [&](const Listing::Sink& sink, const Options& options) {
        return verb(rings.problem, sink, options);
      },
      [&](Listing::Record values) { return rings.labelled(values); });
}

nb::str make_path_puzzle(const Rings& board, const nb::dict& keywords) {
  const Request request = request_of(keywords);
  const SolveResult<ring::Problem> made = Call(keywords).run(false, [&](const Options& options) {
    const ring::Deal asked = ring::deal_of(request, options);
    return ring::generate(board.problem, asked.recipe, asked.options);
  });
  if (made.status != Status::solved)
    throw Error("this board has no path through all its cells: " + made.reason);
  return text_of(ring::write_grid(made.answer, board.moves));
}

void bind_verbs(nb::class_<Rings>& type) {
  type.def("solve",
           [](const Rings& rings, bool first, const nb::dict& keywords) {
             const ring::Solution result =
                 Call(keywords).run(rings.is_small(), [&](const Options& options) {
                   return (first ? ring::solve_first : ring::solve)(rings.problem, options);
                 });
             return result.status == Status::solved ? nb::object(rings.labelled(result.answer))
                                                    : reason_of(result);
           })
      .def("count",
           [](const Rings& rings, const nb::dict& keywords) {
             return count_of(Call(keywords).run(rings.is_small(), [&](const Options& options) {
               return ring::count(rings.problem, options);
             }));
           })
      .def("list", listing_by<ring::list>)
      .def("sample", listing_by<ring::sample>)
      .def("longest",
           [](const Rings& rings, const nb::dict& keywords) -> nb::object {
             const ring::Longest found = Call(keywords).run(false, [&](const Options& options) {
               return ring::longest(rings.problem, options);
             });
             if (found.status != Status::longest) return nb::none();
             return nb::make_tuple(rings.labelled(found.answer), found.bound, found.proved);
           })
      .def("generate", make_path_puzzle)
      .def("steps",
           [](const Rings& rings, nb::handle answer) {
             return text_of(on_answer(rings, answer, ring::write_steps));
           })
      .def("sheet", [](const Rings& rings) { return text_of(ring::sheet(rings.problem)); })
      .def("is_chain", [](const Rings& rings) { return rings.problem.chain; })
      .def("best",
           [](const Rings& rings, const nb::dict& keywords) -> nb::object {
             const ring::BestRing best = Call(keywords).run(
                 false, [&](const Options& options) { return ring::best(rings.problem, options); });
             if (best.status != Status::best) return nb::none();
             return nb::make_tuple(rings.labelled(best.answer), best.score, best.most, best.breaks,
                                   best.proved);
           })
      .def("check",
           [](const Rings& rings, nb::handle answer) {
             return text_of(on_answer(rings, answer, ring::check).reason);
           })
      .def("score",
           [](const Rings& rings, nb::handle answer) {
             const ScoreResult result = on_answer(rings, answer, ring::score);
             if (result.status != Status::scored) throw Error(result.reason);
             return nb::make_tuple(result.score, result.most, result.breaks);
           })
      .def("convert",
           [](const Rings& rings, nb::handle name, const nb::dict& keywords) {
             const auto format =
                 ring::read_graph_format(converted<std::string>(name, "as_", "text"));
             std::string text;
             Call(keywords).run(false, [&](const Options& options) {
               return ring::write_graph(
                   rings.problem, format, [&](std::string_view piece) { text += piece; }, options);
             });
             return text_of(text);
           })
      .def("picture", [](const Rings& rings, nb::handle answer) {
        return text_of(on_answer(rings, answer, ring::picture));
      });
}

Listing* filter_file(const std::string& path, bool solved, bool chain, const nb::dict& keywords) {
  const auto work = [=](const Listing::Sink& sink, const Options& options) {
    std::ifstream file(path, std::ios::binary);
    if (!file) throw Error("can't read " + path);
    const auto read = [&](std::span<char> into) {
      return static_cast<std::size_t>(file.read(into.data(), std::ssize(into)).gcount());
    };
    const auto give = [&](std::string_view line) { return sink(Values(line.begin(), line.end())); };
    return ring::filter_graphs({read, {.name = path}, std::filesystem::is_regular_file(path)},
                               solved ? Status::solved : Status::impossible, give, {.chain = chain},
                               options);
  };
  return new Listing(nb::none(), keywords, work, [](Listing::Record line) {
    return text_of(std::string(line.begin(), line.end())).attr("rstrip")();
  });
}

}  // namespace

void bind_rings(nb::module_& module) {
  static const std::array slots{slot(Py_tp_traverse, traverse_rings), PyType_Slot{}};
  nb::class_<Rings> type(module, "Rings", nb::type_slots(slots.data()));
  bind_making(type);
  bind_verbs(type);
  module.def("edge_columns",
             [](const std::vector<std::string>& headings) { return ring::edge_columns(headings); });
  module.def("filter_graphs", filter_file);
}

}  // namespace abut::python
