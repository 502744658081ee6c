#include "cli/setup.hpp"
#include "content/image_file.hpp"
#include "content/tiled/tiled.hpp"
#include "view/map_painter.hpp"

namespace ember {

int run_render_map(const Options& options)
{
    require_writable(options.output);
    save_png(*options.output, render_map(load_map(options.paths[0], find_assets(options.assets).reader())));
    return exit_status::fine;
}

} // namespace ember
