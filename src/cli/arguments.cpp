// The only file that includes CLI11, which is slow to compile.
#include "cli/arguments.hpp"

#include <algorithm>
#include <memory>

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <CLI/CLI.hpp>

#include "cli/grammar.hpp"
#include "cli/io.hpp"
#include "formats/specs.hpp"

namespace abut::cli {
namespace {

/// CLI11 reads "[a,b]" as two values, and has no switch against that. No argument can hold a zero
/// byte, so one in front hides the bracket safely.
std::string hidden(const std::string& word) { return word.starts_with('[') ? '\0' + word : word; }
std::string shown(const std::string& word) { return word.substr(word.starts_with('\0') ? 1 : 0); }

std::string footer(std::string_view examples) {
  std::string text = "Examples:\n  ";
  for (const char c : examples) text += c == '\n' ? std::string("\n  ") : std::string(1, c);
  return text;
}

/// Newer versions of CLI11 wrap a footer as prose, which would cut an example in two.
class HelpWithWholeExamples : public CLI::Formatter {
 public:
  std::string make_footer(const CLI::App* /*app*/) const override { return ""; }
  std::string make_help(const CLI::App* app, std::string name,
                        CLI::AppFormatMode mode) const override {
    return CLI::Formatter::make_help(app, std::move(name), mode) + CLI::Formatter::make_footer(app);
  }
};

void declare(CLI::App* app, const VerbSpec& command) {
  app->footer(footer(command.examples));

  for (const OptionSpec& spec : command.options) {
    std::string name(spec.name.substr(0, spec.name.find("...")));
    if (name.ends_with("colours")) name += "," + name.substr(0, name.size() - 3) + "rs";
    if (name.starts_with("--") && spec.value.empty()) {
      app->add_flag(name)->description(std::string(spec.help))->disable_flag_override();
      continue;
    }
    CLI::Option* const option = app->add_option(name)->description(std::string(spec.help));
    option->type_name(std::string(spec.value))->required(spec.required);
    if (spec.name.ends_with("...")) option->expected(1, -1)->allow_extra_args();
    if (spec.may_repeat) option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

CLI::App* add_below(CLI::App* parent, const VerbSpec& command) {
  parent->require_subcommand(0, 1);
  return parent->add_subcommand(std::string(command.name), std::string(command.help));
}

/// The innermost command that was recognised, and its name in full.
std::pair<const CLI::App*, std::string> innermost(const CLI::App* app) {
  std::string path = app->get_name();
  while (!app->get_subcommands().empty()) {
    app = app->get_subcommands().front();
    path += " " + app->get_name();
  }
  return {app, path};
}

/// Fills in the field that has the option's name, if there is one. "--no-X" turns the flag X off.
/// The values of an option that is repeated are joined by semicolons.
void add_to_request(const OptionSpec& spec, Arguments& arguments) {
  if (!spec.name.starts_with("--")) return;
  const bool is_off = spec.name.starts_with("--no-");
  std::string field(spec.name.substr(is_off ? 5 : 2));
  std::ranges::replace(field, '-', '_');
  if (!is_field(field)) return;
  if (is_off && arguments.has(option_for(field)))
    throw Error(fmt::format("{} contradicts {}", option_for(field), spec.name));
  set_field(arguments.request, field,
            spec.value.empty()
                ? FieldValue(!is_off)
                : FieldValue(fmt::to_string(fmt::join(arguments.all(spec.name), ";"))));
}

void check_relations(const OptionSpec& spec, const Arguments& arguments) {
  const auto is_given = [&](std::string_view name) { return arguments.has(name); };
  if (!spec.needs.empty() && std::ranges::none_of(spec.needs, is_given))
    throw Error(fmt::format("{} needs {}", spec.name, fmt::join(spec.needs, " or ")));
  if (const auto other = std::ranges::find_if(spec.excludes, is_given);
      other != spec.excludes.end())
    throw Error(fmt::format("{} can't be used with {}", spec.name, *other));
  const bool lacks_name = arguments.text(spec.name) == "" || arguments.text(spec.name) == "-";
  if (spec.file == FileRole::kept && lacks_name)
    throw Error(fmt::format("{} needs the name of a file", spec.name));
}

/// An option gets the value that it has when bare if it is followed by another, by nothing, or by
/// what must be the verb's FILE, since it is no short word such as xy.
std::string with_its_value(std::span<const VerbSpec* const> typed_verbs,
                           std::span<const std::string> words) {
  for (const VerbSpec* const verb : typed_verbs) {
    const auto spec = std::ranges::find(verb->options, words[0], &OptionSpec::name);
    if (spec == verb->options.end() || spec->if_bare.empty()) continue;
    const bool takes_file = verb->options.front().name == "FILE";
    if (words.size() == 1 || words[1].starts_with("--") ||
        (takes_file && (words[1] == "-" || words[1].size() > spec->if_bare.size())))
      return fmt::format("{}={}", words[0], spec->if_bare);
  }
  return words[0];
}

void apply_grammar(const Grammar& root, Arguments& arguments) {
  const CommandSpec& command =
      *std::ranges::find(root.commands, arguments.command, &VerbSpec::name);
  const VerbSpec& verb = command.verbs.empty()
                             ? static_cast<const VerbSpec&>(command)
                             : *std::ranges::find(command.verbs, arguments.verb, &VerbSpec::name);
  for (OptionSpec spec : verb.options) {
    spec.name = spec.name.substr(0, spec.name.find("..."));
    if (!arguments.has(spec.name)) continue;
    add_to_request(spec, arguments);
    check_relations(spec, arguments);
    arguments.specs.push_back(std::move(spec));
  }
}

}  // namespace

std::string option_for(std::string_view field) {
  std::string option = "--" + std::string(field);
  std::ranges::replace(option, '_', '-');
  return option;
}

std::optional<std::uint64_t> Arguments::number(std::string_view name, std::uint64_t least,
                                               std::uint64_t most) const {
  return parsed(name,
                [&](std::string_view text) { return formats::parse_number(text, least, most); });
}

std::optional<Arguments> parse_arguments(int argc, const char* const* argv) {
  const Grammar root = grammar();
  CLI::App app(std::string(root.help), "abut");
  app.formatter(std::make_shared<HelpWithWholeExamples>());
  app.set_version_flag("--version", "abut " ABUT_VERSION);
  declare(&app, root);
  const std::vector<std::string> words(argv, argv + argc);
  // To declare every option of every verb would take longer than a small problem does.
  const auto is_typed = [&](const VerbSpec& spec) {
    return std::ranges::find(words, spec.name) != words.end();
  };
  std::vector<const VerbSpec*> typed_verbs;
  for (const CommandSpec& command : root.commands) {
    CLI::App* const parent = add_below(&app, command);
    if (!is_typed(command)) continue;
    declare(parent, command);
    for (const VerbSpec& verb : command.verbs) {
      CLI::App* const child = add_below(parent, verb);
      if (!is_typed(verb)) continue;
      declare(child, verb);
      typed_verbs.push_back(&verb);
    }
  }
  // What follows -- is the user's program, whose own options must stay as they are.
  const auto dashes =
      argc > 1 && words[1] == "stress" ? std::ranges::find(words, "--") : words.end();
  std::vector<std::string> last_first;
  for (auto word = dashes; word > words.begin() + 1;)
    last_first.push_back(hidden(with_its_value(typed_verbs, {--word, dashes})));
  try {
    app.parse(last_first);
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text, text);
    print(text.str());
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    const auto [last, path] = innermost(&app);
    // A negative number looks like an option, which makes the other complaints misleading.
    const std::vector<std::string> extras = app.remaining(true);
    throw Error((extras.empty() ? std::string(error.what())
                                : "'" + shown(extras.front()) + "' is not expected here") +
                "; see '" + path + " --help'");
  }
  const auto [last, path] = innermost(&app);
  if (!last->get_subcommands({}).empty())
    throw Error("a command is missing; see '" + path + " --help'");
  Arguments arguments{
      .command = app.get_subcommands().front()->get_name(), .verb = last->get_name(), .given = {}};
  for (const CLI::Option* const option : last->get_options()) {
    for (const std::string& value : option->results())
      arguments.given[option->get_name()].push_back(shown(value));
  }
  if (words.end() - dashes > 1) arguments.given["PROGRAM"].assign(dashes + 1, words.end());
  apply_grammar(root, arguments);
  return arguments;
}

}  // namespace abut::cli
