#pragma once

// From options to the things that subcommands work with. Each throws BadInput for an unusable option.

#include "cli/options.hpp"
#include "content/load_rules.hpp"
#include "engine/workers.hpp"
#include "game/recording.hpp"
#include "game/script.hpp"
#include "store/recording_reader.hpp"

namespace ember {

Library library_for(const Options& options);
Recipe recipe_for(const Options& options);

/// Makes a fresh pilot for each run, by its seed. Empty where `--input` is not given.
std::function<Pilot(std::uint32_t)> pilots_for(const Options& options);

int threads_for(const Options& options);

/// A machine, with the threads that it uses.
struct Engine {
    Engine(const Options& options, int threads)
        : workers(threads),
          machine{{threads > 1 ? &workers : nullptr, {}, {}},
                  static_cast<std::size_t>(options.history_mb) << 20}
    {
    }

    Workers workers;
    Machine machine;
};

Path user_folder_for(const Options& options);

/// Good while the options live.
ReadingOptions reading_for(const Options& options, bool to_be_drawn);

/// Logs it if the recording was cut short or made under other rules.
Recording open_recording(const Options& options, const Path& file, bool to_be_drawn);

/// Refuses at once a file that could not be written at the end of a long run.
void require_writable(const std::optional<Path>& file);

} // namespace ember
