#include "cli/options.hpp"

#include "game/controls.hpp"
#include "game/level.hpp"

#include <CLI/CLI.hpp>

#include <charconv>

namespace ember {
namespace {

/// CLI11 would read 010 as octal, and let -1 or an overflow into an unsigned option.
CLI::Validator whole_from(std::int64_t least, std::int64_t most)
{
    const std::string range = std::to_string(least) + " to " + std::to_string(most);
    const auto check = [=](std::string& text) {
        std::int64_t number = 0;
        const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
        if (error != std::errc{} || end != text.data() + text.size() || number < least || number > most) {
            return "must be a whole number from " + range + ", not '" + text + "'";
        }
        text = std::to_string(number);
        return std::string();
    };
    return {check, range};
}

/// Adds options to one subcommand.
struct Command {
    CLI::App* app;
    Options* options;

    Command& number(const std::string& name, auto& value, std::int64_t least, std::int64_t most,
                    const std::string& help)
    {
        app->add_option(name, value, help)->transform(whole_from(least, most))->type_name("N");
        return *this;
    }

    Command& text(const std::string& name, auto& value, const std::string& type, const std::string& help)
    {
        app->add_option(name, value, help)->type_name(type);
        return *this;
    }

    Command& flag(const std::string& name, bool& value, const std::string& help)
    {
        app->add_flag(name, value, help);
        return *this;
    }

    Command& files(const std::string& name, int least, int most, const std::string& help)
    {
        app->add_option(name, options->paths, help)
            ->expected(least, most)
            ->multi_option_policy(most < 0 ? CLI::MultiOptionPolicy::TakeAll : CLI::MultiOptionPolicy::Throw)
            ->required(least > 0)
            ->type_name("");
        return *this;
    }

    Command& what_to_play()
    {
        text("--level", options->level, "NAME|MAP", "A level's name, or a Tiled map");
        number("--horde", options->horde, 1, largest_horde, "A generated arena, kept at N bunnies");
        flag("--campaign", options->campaign, "The whole campaign");
        flag("--endless", options->endless, "Waves that grow until you fall");
        app->get_option("--horde")->excludes("--level");
        app->get_option("--campaign")->excludes("--level", "--horde");
        app->get_option("--endless")->excludes("--level", "--horde", "--campaign");
        text("--difficulty", options->difficulty, "NAME", "easy, normal or hard; default: normal");
        number("--region", options->region, 1, 1000, "Where the campaign begins; default: 1");
        app->get_option("--region")->needs("--campaign");
        number("--players", options->players, 1, most_players, "Default: 1");
        text("--skill", options->skill, "LEVEL",
             "How the bot plays: normal, no-rewind, clumsy, expert, or "
             "reaction=SECONDS,aim=DEGREES,rewind=BOOL");
        number("--seed", options->seed, 0, UINT32_MAX, "Default: 0 when headless, and random in a window");
        text("--input", options->input, "WHO",
             "idle, random, bot, no-rewind, clumsy, expert, or a scenario file");
        return overrides().text("--record", options->record, "FILE", "Writes a recording");
    }

    Command& overrides()
    {
        app->add_option("--set", options->settings, "Overrides a definition, as in fireball.damage.amount=30")
            ->type_name("PATH=VALUE")
            ->allow_extra_args(false)
            ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
        return *this;
    }

    Command& last_moment()
    {
        text("--dump", options->dump, "FILE", "Writes the last world as JSON");
        text("--screenshot", options->screenshot, "PNG", "Writes the last frame");
        return number("--zoom", options->zoom, 0, 4,
                      "Starts with the camera pulled back by so many halvings");
    }

    Command& windowed()
    {
        flag("--dev", options->dev, "Adds the designer's tools");
        return number("--frames", options->frames, 1, longest_run,
                      "Quits after N frames, and prints a summary");
    }
};

void add_everywhere_options(CLI::App& app, Options& options)
{
    Command{&app, &options}
        .text("--assets", options.assets, "DIR", "A folder of assets, laid over the game's own")
        .text("--user-dir", options.user_dir, "DIR", "Where settings, saves and recordings are kept")
        .number("--threads", options.threads, 1, 256, "Default: all of the machine's")
        .number("--history-mb", options.history_mb, 1, 1 << 20,
                "The memory for cached worlds of the past; default 512");
    app.add_option("--log-level", options.log_level, "Default: info in a window, and warn elsewhere")
        ->check(CLI::IsMember({"trace", "debug", "info", "warn", "warning", "error", "critical", "off"}));
}

void add_commands(CLI::App& app, Options& options)
{
    const auto command = [&](const std::string& name, int (*run)(const Options&), const std::string& help) {
        CLI::App* added =
            app.add_subcommand(name, help)->callback([&options, run] { options.command = run; });
        add_everywhere_options(*added, options);
        return Command{added, &options};
    };
    command("play", run_play, "Opens the game (the default)").what_to_play().last_moment().windowed();
    command("sim", run_sim, "Plays with no display or sound, as fast as it can, and prints a summary")
        .what_to_play()
        .last_moment()
        .number("--ticks", options.ticks, 0, longest_run,
                "Stops here if there is no outcome yet; default: two hours")
        .text("--seeds", options.seeds, "A..B", "Plays each of these seeds, on all cores")
        .text("--shard", options.shard, "I/N", "Takes the Ith of N shares of the seeds, from 1")
        .flag("--paranoid", options.paranoid,
              "Saves, reloads, shuffles and runs again every tick, and compares")
        .text("--failures", options.failures, "DIR",
              "Where --input random leaves a scenario that breaks an invariant");
    command("replay", run_replay, "Shows a recording")
        .files("FILE", 1, 1, "The recording")
        .last_moment()
        .windowed()
        .flag("--verify", options.verify, "Plays it headless, and checks every hash")
        .number("--seek", options.seek, 0, longest_run, "Goes to this tick headless, and prints a summary")
        .text("--video", options.video, "OUT", "Makes an .mp4 or a .gif, through ffmpeg")
        .number("--from", options.from, 0, longest_run, "The tick at which the video begins")
        .number("--until", options.until, 0, longest_run, "The tick at which the video ends");
    command("diff", run_diff, "Names the first tick, system, entity and field where two recordings part")
        .files("FILES", 2, 2, "Two recordings");
    command("test", run_test, "Runs scenario files")
        .files("PATH", 1, -1, "Scenarios, or folders of them")
        .overrides()
        .number("--seed", options.seed, 0, UINT32_MAX, "In place of each scenario's own")
        .text("--junit", options.junit, "FILE", "Writes a JUnit report")
        .text("--failures", options.failures, "DIR", "Where screenshots and recordings of failures go");
    command("console", run_console, "Answers each command on standard input with a line of JSON; try `help`")
        .what_to_play()
        .last_moment();
    command("cards", run_cards, "Shows a gallery of small live scenes")
        .text("-o,--output", options.output, "DIR", "Writes it as DIR/index.html, with no window");
    command("check", run_check, "Validates all assets, or the given files")
        .files("PATH", 0, -1, "Files or folders");
    command("describe", run_describe, "Prints what the game reads from a map or a sprite sheet")
        .files("FILE", 1, 1, "A map or a sheet");
    command("reference", run_reference, "Prints the reference page of components, events and systems");
    command("tiled-project", run_tiled_project, "Writes a Tiled project with a class for every kind")
        .files("DIR", 1, 1, "A mod, or the game's own assets");
    command("render-map", run_render_map, "Draws a map's tile and image layers")
        .files("MAP", 1, 1, "A Tiled map")
        .text("-o,--output", options.output, "PNG", "The picture to write")
        .app->get_option("--output")
        ->required();
}

} // namespace

std::variant<Options, int> parse_options(int count, const char* const* arguments)
{
    Options options;
    options.command = run_play;
    CLI::App app("Emberwarren: the bunnies multiply, and so do you.", "emberwarren");
    app.option_defaults()->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
    app.set_version_flag("--version", "emberwarren " EMBER_VERSION);
    app.require_subcommand(0, 1);
    add_everywhere_options(app, options);
    Command{&app, &options}.what_to_play().last_moment().windowed();
    add_commands(app, options);
    try {
        app.parse(count, arguments);
    } catch (const CLI::Success& done) {
        return app.exit(done);
    } catch (const CLI::ParseError& error) {
        std::cerr << "emberwarren: " << error.what() << " (see --help)\n";
        return exit_status::unusable;
    }
    return options;
}

} // namespace ember
