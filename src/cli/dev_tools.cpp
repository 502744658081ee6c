#include "cli/dev_tools.hpp"

namespace ember {

DevTools open_dev_tools(const Options&, const Library&, Window&, EventQueue&, Machine&)
{
    return {};
}

} // namespace ember
