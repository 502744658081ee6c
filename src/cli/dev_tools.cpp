#include "cli/dev_tools.hpp"

#include "devtools/panels/workshop_overlay.hpp"

namespace ember {

DevTools open_dev_tools(const Options& options, const Library& library, Window& window, EventQueue& queue,
                        Machine& machine)
{
    const auto workshop = std::make_shared<Workshop>(library, recipe_for(options), machine,
                                                     [&queue] { queue.push(ToolsCalled{}); });
    if (const auto pilots = pilots_for(options)) workshop->bench.pilot = pilots(options.seed.value_or(0));
    return {make_workshop_overlay(window, workshop), {workshop->middleware()}};
}

} // namespace ember
