#include "engine/sort_keys.hpp"

#include <boost/sort/pdqsort/pdqsort.hpp>

namespace ember {

void sort_keys(std::span<std::uint64_t> keys)
{
    // Ids arrive in no order, so a sort that branches on each comparison takes twice as long.
    boost::sort::pdqsort_branchless(keys.data(), keys.data() + keys.size());
}

} // namespace ember
