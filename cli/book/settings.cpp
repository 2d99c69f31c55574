#include "book/settings.hpp"

#include <algorithm>
#include <filesystem>

#include "frame/console.hpp"
#include "wordcover/internal/unicode.hpp"

namespace wordcover::cli {
namespace {

std::string key_of(const Option& option) {
  return option.is_positional() ? fold_case(option.name()) : option.name().substr(2);
}

const Option& option_for(const BookFile& file, const Setting& setting, const Options& options) {
  std::vector<std::string> keys;
  std::string advice;
  for (const Option& option : options.all()) {
    if (keys.emplace_back(key_of(option)) == setting.key) return option;
    if (is_slip_for(setting.key, keys.back())) advice = "did you mean \"" + keys.back() + "\"?";
  }
  if (advice.empty()) advice = "there are " + joined(keys, ", ");
  throw Error(file.at(setting.position, "there is no setting \"" + setting.key + "\" here; " + advice));
}

std::vector<std::string> arguments_for(const BookFile& file, const Setting& setting, const Option& option) {
  const auto refuse = [&](const std::string& fault) {
    throw Error(file.at(setting.position, '"' + setting.key + "\" " + fault));
  };
  const bool is_flag = option.value_name.empty();
  const bool takes_truth = is_flag || option.choices == std::vector<std::string>{"true", "false"};
  if (setting.is_switch != takes_truth)
    refuse(takes_truth ? "is true or false, without quotes" : "takes a value, not true or false");
  if (is_flag) return std::vector(setting.values.front() == "true" ? 1 : 0, option.name());

  std::vector<std::string> values = setting.values;
  if (values.empty()) refuse("has an empty list");
  if (!option.is_repeatable && option.value_name == "LIST") values = {joined(values, ",")};
  if (!option.is_repeatable && values.size() > 1) refuse("takes one value, not a list");
  std::vector<std::string> arguments;
  for (std::string& value : values) {
    if (option.value_name == "FILE") {
      if (value.empty()) refuse("needs the name of a file");
      value = (std::filesystem::path(file.path).parent_path() / value).string();
    }
    if (!option.is_positional()) arguments.push_back(option.name());
    arguments.push_back(std::move(value));
  }
  return arguments;
}

// "--size takes rows and columns" becomes "size takes rows and columns", at that setting.
Diagnostic blamed(const BookFile& file, const Settings& settings, std::string message) {
  if (message.starts_with("KIND")) message.replace(0, 4, "--kind");
  const Setting* culprit = nullptr;
  for (std::size_t at = 0; (at = message.find("--", at)) != std::string::npos; ++at) {
    const std::size_t end =
        std::min(message.find_first_not_of("abcdefghijklmnopqrstuvwxyz-", at), message.size());
    if ((at > 0 && message[at - 1] != ' ') || end == at + 2 || message.compare(at, end - at, "--out") == 0)
      continue;
    if (culprit == nullptr) culprit = settings.find(message.substr(at + 2, end - at - 2));
    message.erase(at, 2);
  }
  return file.at(culprit != nullptr ? culprit->position : settings.position, std::move(message));
}

}  // namespace

void store_settings(const BookFile& file, const Settings& settings, const Options& options) {
  std::vector<std::string> arguments;
  for (const Setting& setting : settings.all) {
    for (std::string& argument : arguments_for(file, setting, option_for(file, setting, options)))
      arguments.push_back(std::move(argument));
  }
  blaming(file, settings, [&] {
    if (!parse(options, std::move(arguments))) throw UsageError("KIND names no kind of puzzle");
  });
}

void blaming(const BookFile& file, const Settings& settings, const std::function<void()>& work) {
  try {
    work();
  } catch (const UsageError& error) {
    throw Error(blamed(file, settings, error.what()));
  } catch (const Error& error) {
    if (!error.diagnostic().file.empty()) throw;
    throw Error(blamed(file, settings, error.diagnostic().message));
  }
}

}  // namespace wordcover::cli
