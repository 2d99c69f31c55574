// The one file that includes CLI11, which is slow to compile.
#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <cstdlib>

#include "frame/options.hpp"

namespace wordcover::cli {
namespace {

void check_choice(const Option& option, const std::string& value) {
  const auto& choices = option.choices;
  if (choices.empty() || std::find(choices.begin(), choices.end(), value) != choices.end()) return;
  std::string message = option.name() + " is ";
  for (const std::string& choice : choices) {
    if (&choice != &choices.front()) message += &choice == &choices.back() ? " or " : ", ";
    message += choice;
  }
  message += ", not \"" + value + '"';
  const char* const inherited = std::getenv(option.variable.c_str());
  if (inherited != nullptr && value == inherited) message += " (from " + option.variable + ')';
  throw UsageError(message);
}

[[noreturn]] void refuse_extra(const Options& options, const std::string& extra) {
  if (extra.size() < 2 || extra[0] != '-') throw UsageError("one argument too many: " + extra);
  const std::string typed = extra.substr(0, extra.find('='));
  std::string advice;
  for (const Option& option : options.all()) {
    if (!option.is_positional() && is_slip_for(typed.substr(2), option.name().substr(2)))
      advice = "; did you mean " + option.name() + '?';
  }
  throw UsageError("unknown option " + typed + advice);
}

CLI::Option* add_to(CLI::App& app, const Option& option) {
  if (option.value_name.empty()) return app.add_flag(option.names)->disable_flag_override();
  CLI::Option* added = app.add_option(option.is_positional() ? option.value_name : option.names);
  if (option.is_repeatable) added->take_all();
  if (option.is_repeatable && option.is_positional()) added->expected(1, -1)->allow_extra_args();
  if (!option.variable.empty()) added->envname(option.variable);
  return added->required(option.is_required);
}

}  // namespace

bool parse(const Options& options, std::vector<std::string> arguments) {
  CLI::App app;
  app.allow_extras();
  std::vector<CLI::Option*> added;
  for (const Option& option : options.all()) added.push_back(add_to(app, option));
  for (std::size_t i = 0; i < added.size(); ++i)
    for (const std::string& other : options.all()[i].excluded) added[i]->excludes(other);

  std::reverse(arguments.begin(), arguments.end());  // CLI11 takes them from the back.
  try {
    app.parse(arguments);
  } catch (const CLI::CallForHelp&) {
    return false;
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }
  for (const std::string& extra : app.remaining())
    if (extra != "--") refuse_extra(options, extra);
  for (std::size_t i = 0; i < added.size(); ++i) {
    const Option& option = options.all()[i];
    if (added[i]->count() > 1 && !option.is_repeatable && !option.value_name.empty())
      throw UsageError(option.name() + " is given twice");
    for (const std::string& value : added[i]->results()) {
      check_choice(option, value);
      option.store(option, value);
    }
  }
  return true;
}

}  // namespace wordcover::cli
