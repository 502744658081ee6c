#include "cli/options.hpp"

#include <spdlog/sinks/stdout_color_sinks.h>
#include <spdlog/spdlog.h>

#include <cstdio>

int main(int count, char** arguments)
{
    using namespace ember;
    try {
        const std::variant<Options, int> parsed = parse_options(count, arguments);
        if (const int* status = std::get_if<int>(&parsed)) return *status;
        const auto& options = std::get<Options>(parsed);

        spdlog::set_default_logger(spdlog::stderr_color_mt("emberwarren"));
        spdlog::set_pattern("%^%l%$: %v");
        spdlog::set_level(spdlog::level::from_str(!options.log_level.empty()    ? options.log_level
                                                  : options.command == run_play ? "info"
                                                                                : "warn"));
        spdlog::info("Emberwarren {}", EMBER_VERSION);

        const int status = options.command(options);
        if (std::fflush(stdout) != 0) throw std::runtime_error("standard output cannot be written");
        return status;
    } catch (const std::exception& error) {
        // The cause of a failure is shown whatever the log level.
        spdlog::set_level(spdlog::level::err);
        spdlog::error("{}", error.what());
        return exit_status::unusable;
    }
}
