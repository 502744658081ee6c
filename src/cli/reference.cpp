#include "content/reference.hpp"

#include "cli/setup.hpp"
#include "content/tiled_project.hpp"

#include <fmt/core.h>

namespace ember {
namespace {

Rules sound_definitions(const Library& library)
{
    Problems problems;
    Rules rules = load_definitions(library, library.assets.kinds(), problems).rules;
    refuse_any(problems);
    return rules;
}

} // namespace

int run_reference(const Options& options)
{
    const Library library = library_for(options);
    fmt::print("{}", reference_page(*library.registry, sound_definitions(library).scene));
    return exit_status::fine;
}

int run_tiled_project(const Options& options)
{
    const Path& folder = options.paths[0];
    const Library library{find_assets(folder)};
    for (const auto& [name, contents] : tiled_project_files(sound_definitions(library))) {
        // A stranger's mod may hold a link of this name, which must not lead the writing elsewhere.
        std::filesystem::remove(folder / name);
        write_file(folder / name, contents);
    }
    return exit_status::fine;
}

} // namespace ember
