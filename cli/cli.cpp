#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <cli/commands.hpp>
#include <cli/json_schema.hpp>
#include <cli/reference.hpp>
#include <fulcrum/base/parallel.hpp>
#include <fulcrum/base/text.hpp>
#include <fulcrum/base/version.hpp>
#include <fulcrum/programs/cli.hpp>
#include <fulcrum/sim/simulation.hpp>

#include <cmath>
#include <cstdlib>
#include <iostream>

namespace fulcrum {
namespace {

using cli::Status;

constexpr unsigned most_jobs = 1024;

/// Declares the commands, reads the arguments and runs the one that they name.
class CommandLine {
public:
    explicit CommandLine(const cli::Context& context) : context_(context) {
        app_.set_version_flag("--version", "fulcrum " + std::string(version()));
        app_.require_subcommand(0, 1);
        app_.footer("Exit status: 0 for success, 1 when an expectation fails or no way is found, "
                    "2 for a file or a command line that cannot be used.");

        CLI::App* sim = add("sim", "Play a run", [this] { return cli::sim(context_, input_, output_); });
        sim->add_option("RUN", input_, "The run to play")->required()->type_name("FILE");
        add_output(*sim, "--trace", "Write every tick's state here, as a line of JSON");

        CLI::App* check = add("check", "Load and validate levels and projects",
                              [this] { return cli::check(context_, inputs_); });
        check->add_option("LEVEL", inputs_, "The levels or projects to check")->required()->type_name("FILE");

        CLI::App* format = add("fmt", "Load and save a level or a project, as the editor does",
                               [this] { return cli::format(context_, input_, output_); });
        format->add_option("LEVEL", input_, "The level to load")->required()->type_name("FILE");
        add_output(*format, "-o,--output", "Save here, not over the level");

        CLI::App* test = add("test", "Play runs and check what they expect",
                             [this] { return cli::test(context_, inputs_, output_, jobs_); });
        test->add_option("PATH", inputs_, "Runs, or folders to search for *.run.yaml")
            ->required()
            ->type_name("PATH");
        add_output(*test, "--junit", "Write the results here, as JUnit XML");
        test->add_option("-j,--jobs", jobs_, "How many runs to play at once. By default, one on each core")
            ->check(CLI::Range(1U, most_jobs));

        add_solve();
        add_import();
        add_export();

        add_schema();

        add("reference", "Print every kind's fields and outputs, as Markdown", [this] {
            context_.out << cli::reference(context_.kinds);
            return Status::success;
        });
    }

    Status run(int argc, const char* const* argv) {
        try {
            app_.parse(argc, argv);
        } catch (const CLI::Success& request) {
            app_.exit(request, context_.out, context_.err);
            return Status::success;
        } catch (const CLI::ParseError& error) {
            return refuse(explain(error));
        }
        return app_.get_subcommands().empty() ? refuse("a command is needed: " + one_of(commands_)) : status_;
    }

private:
    CLI::App* add(const std::string& name, const std::string& help, const std::function<Status()>& command) {
        commands_.push_back(name);
        return app_.add_subcommand(name, help)->callback([this, command] { status_ = command(); });
    }

    void add_import() {
        CLI::App* command = add("import", "Make a level of a Tiled or LDtk map, or of a glTF scene", [this] {
            import_.map = input_;
            import_.output = output_;
            import_.mapping = mapping_;
            return cli::import_level(context_, import_);
        });
        command->add_option("MAP", input_, "A .tmx, .tmj, .json, .ldtk, .gltf or .glb file")
            ->required()
            ->type_name("FILE");
        add_output(*command, "-o,--output", "The level; or a folder, for a project of all the map's levels")
            ->required();
        command->add_option("--scale", import_.scale, "How many of the map's pixels, or units, make a metre");
        command->add_option("--as", import_.roles, "What a layer, a class or an object is, as in Walls=solid")
            ->type_name("NAME=ROLE")
            ->allow_extra_args(false);
        command->add_option("--mapping", mapping_, "A file with `scale` and `roles`")->type_name("FILE");
        command->add_option("--level", import_.level, "The level to take from an LDtk project")
            ->type_name("NAME");
        command->add_flag("--add", import_.add, "Add the map to a level that was not imported");
        command->add_flag("--prefer-map", import_.prefer_map,
                          "Where the map and the level have both changed, take the map's");
    }

    void add_schema() {
        CLI::App* command = add("schema", "Print a JSON Schema of a level, for text editors", [this] {
            context_.out << cli::json_schema(schema_of_, context_.kinds);
            return Status::success;
        });
        CLI::Option* project = command->add_flag_callback(
            "--project", [this] { schema_of_ = cli::SchemaOf::project; }, "Of a project instead");
        command
            ->add_flag_callback(
                "--run", [this] { schema_of_ = cli::SchemaOf::run; }, "Of a run instead")
            ->excludes(project);
    }

    void add_export() {
        CLI::App* command = add("export", "Write a project as a game that runs by itself",
                                [this] { return cli::export_project(context_, input_, output_, game_); });
        command->add_option("PROJECT", input_, "Its file, or its folder")->required()->type_name("PATH");
        add_output(*command, "-o,--output", "A folder that is new, empty, or an earlier export")
            ->required()
            ->type_name("DIR");
        command
            ->add_option("--game", game_, "The game's program. By default, the fulcrum-game beside this one")
            ->type_name("FILE");
    }

    void add_solve() {
        constexpr double a_day = 86'400;
        // CLI11's ranges let `nan` through.
        const auto is_a_number = [](const std::string& text) {
            return std::isnan(std::strtod(text.c_str(), nullptr)) ? text + " is not a number" : "";
        };
        CLI::App* solve = add("solve", "Search for a way to a level's goal",
                              [this] { return cli::solve(context_, input_, output_, solve_options_); });
        solve->add_option("LEVEL", input_, "The level to search")->required()->type_name("FILE");
        add_output(*solve, "-o,--output", "Write the way here, as a run");
        solve->add_option("--budget", solve_options_.budget, "The most seconds to search for")
            ->check(CLI::Range(0.001, a_day))
            ->check(is_a_number)
            ->capture_default_str();
        solve->add_option("--rate", solve_options_.rate, "Steps a second")
            ->check(CLI::Range(min_step_rate, max_step_rate))
            ->capture_default_str();
        solve->add_flag("--survey", solve_options_.survey,
                        "Also give each jump's slack, missed coins, and traps");
    }

    CLI::Option* add_output(CLI::App& command, const std::string& flags, const std::string& help) {
        const auto not_empty = [](const std::string& path) -> std::string {
            return path.empty() ? "the path is empty" : "";
        };
        return command.add_option(flags, output_, help)->type_name("FILE")->check(not_empty);
    }

    std::string explain(const CLI::ParseError& error) const {
        const std::vector<std::string> unused = app_.remaining();
        if (!app_.get_subcommands().empty() || unused.empty() || unused.front().starts_with('-')) {
            return error.what();
        }
        return "there is no command " + backticked(unused.front()) + did_you_mean(unused.front(), commands_);
    }

    Status refuse(const std::string& cause) const {
        context_.err << "fulcrum: error: " << printable(cause) << "\nSee `fulcrum --help`.\n";
        return Status::unusable;
    }

    const cli::Context& context_;
    CLI::App app_{"Checks, plays and tests Fulcrum's levels and runs, with no display.", "fulcrum"};
    std::vector<std::string> commands_;
    std::string input_;
    std::vector<std::string> inputs_;
    std::string output_;
    std::string game_;
    std::string mapping_;
    ImportRequest import_;
    SolveOptions solve_options_;
    unsigned jobs_ = core_count();
    cli::SchemaOf schema_of_ = cli::SchemaOf::level;
    Status status_ = Status::success;
};

}  // namespace

int run_cli(int argc, char** argv, const Kinds& kinds) {
    return run_cli(argc, argv, kinds, std::cout, std::cerr);
}

int run_cli(int argc, const char* const* argv, const Kinds& kinds, std::ostream& out, std::ostream& err) {
    const cli::Context context{kinds, out, err};
    Status status = Status::unusable;
    try {
        status = CommandLine(context).run(argc, argv);
    } catch (const FileError& error) {
        context.report(error.diagnostics());
    } catch (const std::exception& error) {
        err << "fulcrum: error: " << printable(error.what()) << '\n';
    }
    if (!out.flush()) {
        err << "fulcrum: error: cannot write to standard output\n";
        status = Status::unusable;
    }
    return static_cast<int>(status);
}

}  // namespace fulcrum
