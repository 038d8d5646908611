#include "app/usage/option_readers.h"
#include "app/usage/usage.h"

#include <QString>

namespace coil {
namespace {

constexpr const char* kEnding = R"(.SH EXIT STATUS
0 when done, 1 when the input was refused or a check failed, and 2 for wrong usage.
.SH FILES
.TP
.I ~/.local/share/coil/
Levels, replays and scores.
.TP
.I ~/.config/coil/
Settings and the LED rig.
.SH SEE ALSO
The manual, which is installed in
.IR share/doc/coil .
)";

/// Stays text wherever it stands in a line.
std::string escaped(const std::string& text) {
    return "\\&" + QString::fromStdString(text)
                       .replace('\\', "\\e")
                       .replace('-', "\\-")
                       .replace('\n', ' ')
                       .toStdString();
}

std::vector<const CLI::Option*> listedOptions(const CLI::App& command) {
    return command.get_options([&command](const CLI::Option* option) {
        return !option->get_group().empty() && (!command.get_parent() || option != command.get_help_ptr());
    });
}

std::string synopsisOf(const CLI::App& command) {
    std::string text = command.get_subcommands({}).empty() ? "[OPTIONS]" : "COMMAND";
    for (const CLI::Option* option : listedOptions(command)) {
        const std::string name = option->get_name() + (option->get_expected_max() > 1 ? "..." : "");
        if (option->get_positional())
            text += option->get_required() ? ' ' + name : " [" + name + ']';
    }
    return text;
}

std::string optionsOf(const CLI::App& command) {
    std::string text;
    for (const CLI::Option* option : listedOptions(command)) {
        const bool takesValue = option->nonpositional() && option->get_items_expected_max() > 0;
        text += ".TP\n\\fB" + escaped(option->get_name()) + "\\fR" +
                (takesValue ? " \\fI" + escaped(option->get_type_name()) + "\\fR\n" : "\n") +
                escaped(option->get_description()) + '\n';
    }
    return command.get_footer().empty() ? text : text + ".PP\n" + escaped(command.get_footer()) + '\n';
}

std::string commandsOf(const CLI::App& parent, const std::string& path) {
    std::string text;
    for (const CLI::App* command : parent.get_subcommands({})) {
        const std::string name = path + ' ' + command->get_name();
        text += command->get_subcommands({}).empty()
                    ? ".SS " + escaped(name + ' ' + synopsisOf(*command)) + '\n' +
                          escaped(command->get_description()) + ".\n" + optionsOf(*command)
                    : commandsOf(*command, name);
    }
    return text;
}

} // namespace

std::string manPage(const CLI::App& program) {
    const std::string& name = program.get_name();
    const std::string commands = commandsOf(program, name);
    return ".TH " + name + " 6 \"\" \"Coil " COIL_VERSION "\"\n.SH NAME\n" + name + " \\- " +
           program.get_description() + "\n.SH SYNOPSIS\n.B " + name + '\n' + synopsisOf(program) +
           "\n.SH OPTIONS\n" + optionsOf(program) + (commands.empty() ? "" : ".SH COMMANDS\n" + commands) +
           kEnding;
}

} // namespace coil
