#include "app/storage/daily.h"
#include "app/storage/level_library.h"
#include "app/usage/option_readers.h"
#include "app/usage/usage.h"
#include "core/bots/bots.h"
#include "core/modes/modes.h"
#include "core/modes/twists.h"

#include <QProcess>

#include <set>

namespace coil {
namespace {

using Words = std::set<std::string>;

template <class Range>
Words wordsOf(const Range& names) {
    Words words;
    for (const auto& name : names)
        words.emplace(name);
    return words;
}

/// By the name that the help gives to a value.
Words valuesOf(const std::string& valueName) {
    if (valueName.starts_with("LEVEL")) {
        Words levels = wordsOf(builtInLevelNames());
        levels.emplace(kDailyName);
        return levels;
    }
    if (valueName == "MODE")
        return wordsOf(namesOf(modes(), &Mode::name));
    if (valueName == "TWIST")
        return wordsOf(namesOf(twists(), &Twist::name));
    if (valueName == "KIND")
        return wordsOf(namesOf(botKinds(), &BotKind::name));
    Words words;
    if (valueName == "KEY=VALUE")
        for (const RuleSpec* rule : ruleBook())
            for (const Setting* setting : rule->settings)
                words.insert(std::string(setting->name) + '=');
    return words;
}

Words candidates(const CLI::App& program, std::span<const QString> before, bool wantsOption) {
    const CLI::App* command = &program;
    const CLI::Option* awaited = nullptr;
    std::size_t given = 0;
    for (const QString& typed : before) {
        const std::string word = typed.toStdString();
        const auto named =
            command->get_subcommands([&word](const CLI::App* inner) { return inner->check_name(word); });
        const CLI::Option* option = command->get_option_no_throw(word);
        if (std::exchange(awaited, nullptr))
            continue;
        if (!named.empty())
            command = named.front();
        else if (!option)
            ++given;
        else if (option->get_items_expected_max() > 0)
            awaited = option;
    }
    if (awaited)
        return valuesOf(awaited->get_type_name());

    Words words;
    if (wantsOption) {
        for (const CLI::Option* option : command->get_options())
            if (option->nonpositional() && !option->get_group().empty())
                words.insert(option->get_name());
        return words;
    }
    const auto positionals =
        command->get_options([](const CLI::Option* option) { return option->get_positional(); });
    if (given < positionals.size() || (!positionals.empty() && positionals.back()->get_expected_max() > 1))
        return valuesOf(positionals[std::min(given, positionals.size() - 1)]->get_name());
    return wordsOf(namesOf(command->get_subcommands({}), &CLI::App::get_name));
}

} // namespace

std::vector<std::string> completions(const CLI::App& program, const std::string& line) {
    QStringList words = QProcess::splitCommand(QString::fromStdString(line)).mid(1);
    const std::string begun = words.empty() || line.ends_with(' ') ? "" : words.takeLast().toStdString();
    std::vector<std::string> matches;
    std::ranges::copy_if(candidates(program, words, begun.starts_with('-')), std::back_inserter(matches),
                         [&begun](const std::string& word) { return word.starts_with(begun); });
    return matches;
}

} // namespace coil
