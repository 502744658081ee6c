#include "devtools/console.hpp"
#include "cli/setup.hpp"
#include "cli/summary.hpp"
#include "content/load_media.hpp"
#include "screens/headless.hpp"
#include "store/recorder.hpp"

#include <unistd.h>

#include <iostream>

namespace ember {
namespace {

void converse(Console& console)
{
    const bool is_typed = isatty(STDIN_FILENO) != 0;
    if (is_typed) std::cerr << "Type `help` for the commands, and Ctrl+D to leave.\n> ";
    bool is_first = true;
    for (std::string line; std::getline(std::cin, line); is_first = false) {
        if (is_first && line.starts_with("\xef\xbb\xbf")) line.erase(0, 3);
        // Flushed, as the other end of a pipe may wait for each answer.
        if (const std::optional<Console::Answer> answer = console.run(line))
            std::cout << answer->json << std::endl;
        console.bench->effects.clear();
        if (is_typed) std::cerr << "> ";
    }
}

} // namespace

int run_console(const Options& options)
{
    for (const auto& file : {options.record, options.dump, options.screenshot}) require_writable(file);
    const Library library = library_for(options);
    const Recipe recipe = recipe_for(options);
    const std::uint32_t seed = options.seed.value_or(0);
    const Engine engine(options, threads_for(options));
    Recorder recorder([&](const Session&) { return std::vector{*options.record}; });
    const AppFold::Update base = [&](App app, const Event& event) {
        return update(std::move(app), event, engine.machine);
    };

    Workbench bench(options.record ? recorder.middleware()(base) : base, engine.machine);
    const auto pilots = pilots_for(options);
    bench.pilot = pilots ? pilots(seed) : scripted_pilot({});
    bench.app = options.screenshot ? app_for(Audience::camera, load_media(library.assets))
                                   : app_for(Audience::none, nullptr);
    bench.take(RunLoaded{Mode::as_launched,
                         std::make_shared<const Session>(begin_session(load_rules(library, recipe), seed))});
    bench.app.decoration.camera.zoom = options.zoom;

    Console console(bench, library, recipe);
    converse(console);
    if (const std::string failure = recorder.finish(); !failure.empty()) throw BadInput(failure);
    save_last_moment(options, bench.app);
    return exit_status::fine;
}

} // namespace ember
